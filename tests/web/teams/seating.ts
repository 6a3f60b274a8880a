// Matches with teams, which the terminal client makes.
import type { BrowserContextOptions } from "@playwright/test";
import { scenarioFile, type Visit } from "../support/fixtures";
import type { Server } from "../support/server";
import { newMatch } from "../support/terminal";
import type { Visitor } from "../support/visitor";

/** The umpire's link and each side's, its commander's first. */
export function teamMatch(server: Server, scenario: string, red: number, blue: number) {
  const players = ["--red-players", String(red), "--blue-players", String(blue)];
  const { links, seats } = newMatch(server, scenarioFile(scenario), ...players);
  const linksOf = (side: string) => seats.filter((it) => it.side === side).map((it) => it.link);
  return { umpire: links.umpire, red: linksOf("red"), blue: linksOf("blue") };
}

export async function seat(visit: Visit, name: string, link = "", device?: BrowserContextOptions) {
  const visitor = await visit(device);
  await visitor.takeSeat(link, name);
  return visitor;
}

export const wholeSide = ({ orders }: Visitor) => orders.getByLabel("Act for the whole side");

export async function handOut(commander: Visitor, troops: string, to: string): Promise<void> {
  await commander.openTab("Troops");
  await commander.page.getByLabel(`Who has ${troops}`).selectOption({ label: to });
}

export async function sayReady(player: Visitor): Promise<void> {
  await player.press(/^Ready/, player.orders);
  await player.confirm();
}
