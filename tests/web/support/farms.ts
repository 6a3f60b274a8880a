// The opening of a match on scenarios/two-farms.toml.
import type { BrowserContextOptions } from "@playwright/test";
import { expect, host } from "./fixtures";
import type { Visitor } from "./visitor";

type Visit = (options?: BrowserContextOptions) => Promise<Visitor>;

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
