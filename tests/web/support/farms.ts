// The opening of a match on scenarios/two-farms.toml.
import type { BrowserContextOptions } from "@playwright/test";
import { expect, host, type Visit } from "./fixtures";
import type { Server } from "./server";
import { deployedPlayers } from "./terminal";
import type { Visitor } from "./visitor";

export async function seatAtFarms(
  visit: Visit,
  blueDevice?: BrowserContextOptions,
  redDevice?: BrowserContextOptions,
) {
  const [red, blue] = [await visit(redDevice), await visit(blueDevice)];
  const links = await host(red, "two-farms", "Red player");
  await blue.takeSeat(links.blue, "Blue player");
  return { red, blue, links };
}

/** The Grenzers hide in West Farm, with the Guard facing it and the Fusiliers facing East Farm. */
export async function deployAtFarms(red: Visitor, blue: Visitor): Promise<void> {
  await red.place("Guns", [15, 21]);
  await red.place("Grenzers", [6.5, 9.5]);
  await red.ready();
  await blue.place("Guard", [4, 1]);
  await blue.place("Fusiliers", [26, 1]);
  await blue.place("Reserve", [15, 2]);
  await blue.place("Guard", [8, 5]);
  await blue.place("Fusiliers", [22, 5]);
  await blue.ready();
  await expect(blue.prompt).toContainText("Your turn");
}

/** The same position, reached far sooner from the terminal, for tests of what comes after it. */
export async function playingAtFarms(
  server: Server,
  visit: Visit,
  blueDevice?: BrowserContextOptions,
  redDevice?: BrowserContextOptions,
) {
  const links = deployedPlayers(server, "two-farms");
  const [red, blue] = [await visit(redDevice, links.red), await visit(blueDevice, links.blue)];
  await expect(red.prompt).toBeVisible();
  await expect(blue.orders.getByRole("button", { name: "Guard" })).toBeEnabled();
  return { red, blue, links };
}
