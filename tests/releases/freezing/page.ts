// What a person does on the page.
import type { Page } from "@playwright/test";
import type { Clients } from "./clients";

export const press = (within: Pick<Page, "getByRole">, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).first().click();

export async function takeSeat(clients: Clients, link: string): Promise<Page> {
  const page = await clients.page(link);
  await page.getByLabel("Your name").fill("On the page");
  await press(page, "Take this seat");
  await page.locator(".prompt").waitFor();
  return page;
}

export const giveOrder = (clients: Clients, page: Page, button: RegExp) =>
  clients.untilAccepted(button.source, () =>
    press(page.getByRole("region", { name: "Orders" }), button),
  );

export async function say(clients: Clients, page: Page, line: string): Promise<void> {
  await page.getByRole("tab", { name: "Log" }).click();
  await page.getByLabel("Chat").fill(line);
  await clients.untilAccepted(line, () => press(page, "Send"));
}

/** Seats both sides, deploys them as suggested, and ends blue's first phase. */
export async function openPlay(clients: Clients, links: { red?: string; blue?: string }) {
  const red = await takeSeat(clients, links.red ?? "");
  const blue = await takeSeat(clients, links.blue ?? "");
  await giveOrder(clients, red, /^Ready/);
  await giveOrder(clients, blue, /^Ready/);
  await say(clients, red, "Bonne chance, général ⚔");
  await giveOrder(clients, blue, /^End /);
  return { red, blue };
}
