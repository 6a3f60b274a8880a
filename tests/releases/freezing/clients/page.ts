// What a person does on the page.
import type { Page } from "@playwright/test";
import { follow, press } from "../../support/browser";
import type { Clients } from "./clients";

export async function takeSeat(clients: Clients, link: string): Promise<Page> {
  const page = await clients.page(link);
  await page.getByLabel("Your name").fill("On the page");
  await press(page, "Take this seat");
  await page.locator(".prompt").waitFor();
  return page;
}

const ordersOn = (page: Page) => page.getByRole("region", { name: "Orders" });

export const giveOrder = (clients: Clients, page: Page, button: RegExp) =>
  clients.untilAccepted(button.source, () => press(ordersOn(page), button));

export async function say(clients: Clients, page: Page, line: string): Promise<void> {
  await page.getByRole("tab", { name: "Log" }).click();
  await page.getByLabel("Chat").fill(line);
  await clients.untilAccepted(line, () => press(page, "Send"));
}

/** Seats both sides, deploys them as suggested, and ends blue's first phase. */
export async function openPlay(clients: Clients, links: { red: string; blue: string }) {
  const red = await takeSeat(clients, links.red);
  const blue = await takeSeat(clients, links.blue);
  await giveOrder(clients, red, /^Ready/);
  await giveOrder(clients, blue, /^Ready/);
  await say(clients, red, "Bonne chance, général ⚔");
  await press(ordersOn(blue), /^End /);
  await giveOrder(clients, blue, /^Confirm/);
  return { red, blue };
}

/** Opens a file in the editor, from the front page, and starts a test of its balance. */
export async function testBalance(clients: Clients, page: Page, file: string): Promise<void> {
  await follow(page, "Make a scenario");
  await page.getByLabel("Open a file").setInputFiles(file);
  await press(page, "Test the balance");
  await press(page, "10 games");
  await clients.untilAnswered("testBalance", () => press(page, "Run"));
}
