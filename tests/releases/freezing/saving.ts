// Has each of the release's clients take a seat, and reads what it has saved.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { MatchCreatedJson } from "@released/wire";
import { follow, press, seatsLinkField } from "../support/browser";
import type { Saved } from "../support/release";
import type { Clients } from "./clients/clients";
import { giveOrder, takeSeat, testBalance } from "./clients/page";
import { scenarioFile } from "./scenarios/files";

const SCENARIO = scenarioFile("ford");

/** Makes a match in which red has deployed, and returns blue's link. */
async function linkToBlue(clients: Clients): Promise<string> {
  const { links } = JSON.parse(await clients.run("new", SCENARIO, "--json")) as MatchCreatedJson;
  await clients.type(links?.red ?? "", "deploy");
  return links?.blue ?? "";
}

async function saveInTerminal(clients: Clients): Promise<Saved["terminal"]> {
  const link = await linkToBlue(clients);
  await clients.type(link, "deploy");
  const claim = clients.proxy.answered.findLast(({ message }) => message.claim)?.message.claim;
  const seats = JSON.parse(await clients.run("seats", "--json")) as { link: string };
  const files = readdirSync(clients.folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(clients.folder, path)).isFile())
    .map((path) => [path, readFileSync(join(clients.folder, path), "utf8")] as const);
  return { files: Object.fromEntries(files), link, key: claim?.key ?? "", seatsLink: seats.link };
}

async function saveInBrowser(clients: Clients): Promise<Saved["browser"]> {
  const page = await takeSeat(clients, await linkToBlue(clients));
  await giveOrder(clients, page, /^Ready/);

  await follow(page, /front page/);
  await follow(page, "The link to my seats");
  await press(page, "Make my link");
  await page.getByText("This link is ready").waitFor();
  const seatsLink = await seatsLinkField(page).inputValue();

  await page.goto(`${clients.proxy.url}/#`);
  await testBalance(clients, page, SCENARIO);
  await page.getByText("10 of 10 games played").waitFor();
  return {
    localStorage: await page.evaluate(() =>
      Object.fromEntries<string>(Object.entries(localStorage)),
    ),
    title: "The ford",
    seatsLink,
    draft: readFileSync(SCENARIO, "utf8"),
  };
}

/** The clients must have saved nothing yet. */
export async function saveSeats(clients: Clients): Promise<Saved> {
  return { terminal: await saveInTerminal(clients), browser: await saveInBrowser(clients) };
}
