// A skirmish on scenarios/by-turns.toml, between players who come only when a notice calls them.
import type { Page } from "@playwright/test";
import { Side } from "@proto/basics";
import type { Event } from "@proto/event";
import { addWebhook, notificationIn, type Listener } from "../notices/listener";
import { expect, scenarioFile, type Visit } from "../support/fixtures";
import type { Server } from "../support/server";
import { newMatch, privateLink, type } from "../support/terminal";
import { Visitor } from "../support/visitor";

const DEPLOYMENTS = {
  blue: "deploy raiders at 7,9, cutthroats at 18,10, lookouts at 29,10, porters at 57,2",
  red: "deploy militia in cottage, archers at 18,17.5, reapers at 29,17.5, elders at 57,28",
};
/** The troops that charge whenever they can. */
const CHARGERS = ["Raiders", "Cutthroats", "Reapers"];

export const newMatchByTurns = (server: Server, ...options: string[]) =>
  newMatch(server, scenarioFile("by-turns"), "--deadline", "3d", ...options);

export function deploy(server: Server, links: Record<"red" | "blue", string>): void {
  for (const side of ["blue", "red"] as const) type(server, links[side], DEPLOYMENTS[side]);
}

async function declareCharge(player: Visitor, troops: string): Promise<void> {
  await player.press(new RegExp(troops), player.orders);
  await expect(player.orders.getByRole("heading", { level: 2 })).toContainText(troops);
  await expect(player.orders.locator(".scroll")).toHaveAttribute("aria-busy", "false");
  if (await player.orders.getByRole("button", { name: /^Charge/ }).count()) {
    await player.choose(/^Charge/);
    await player.confirm();
  } else await player.press("Deselect");
}

/** Charges, takes every suggested answer and ends every phase, until someone else is called. */
async function playWhileAwaited(player: Visitor, isRelieved: () => boolean) {
  const tried = new Set<string>();
  const offers = (name: string | RegExp) =>
    player.orders.getByRole("button", { name, disabled: false }).isVisible();
  const nextCharger = async () => {
    if (!(await player.prompt.innerText()).includes("to declare charges")) return undefined;
    for (const name of CHARGERS) if (!tried.has(name) && (await offers(name))) return name;
  };
  const step = async () => {
    if (await offers(/^Confirm/)) return player.confirm();
    if (!(await offers(/^End /))) return;
    const charger = await nextCharger();
    if (!charger) return player.endPhase();
    tried.add(charger);
    await declareCharge(player, charger);
  };
  await expect
    .poll(() => step().then(isRelieved), { intervals: [25], timeout: 120_000 })
    .toBe(true);
}

/**
 * Each player sets a webhook, and does whatever `prepare` adds. Returns the notice that began each
 * visit after deployment, and the events that the last visitor was told.
 */
export async function playByTurns(
  { server, listener, visit }: { server: Server; listener: Listener; visit: Visit },
  prepare: (player: Visitor) => Promise<void>,
) {
  const { links } = newMatchByTurns(server);
  const closedPages = new Map<string, Page>();
  for (const side of ["red", "blue"] as const) {
    const player = await visit({}, privateLink(server, links[side]));
    await player.press("Set up notices");
    await addWebhook(player, `${listener.origin}/${side}`);
    await expect(player.dialog).toContainText("The test was sent");
    await player.press("Close");
    await prepare(player);
    await player.page.close();
    closedPages.set(side, player.page);
  }
  deploy(server, links);

  const latest = () => listener.posts.map(({ body }) => notificationIn(body)).at(-1);
  await listener.post("/blue", 2);
  const calls = [];
  let events: Event[] = [];
  for (let call = latest(); call && call.kind !== "ended"; call = latest()) {
    const { role, url } = call;
    calls.push(call);
    await server.kill("SIGTERM");
    await server.start();
    const page = await closedPages.get(role)?.context().newPage();
    if (!page) throw new Error(`Nobody plays ${role}.`);
    const player = new Visitor(page, server.url, false);
    await page.goto(url);
    const isRelieved = () => latest()?.role !== role || latest()?.kind === "ended";
    await playWhileAwaited(player, isRelieved);
    await page.close();
    expect(player.faults).toEqual([]);
    events = player.frames.flatMap(({ kind }) => (kind.case === "update" ? kind.value.events : []));
  }
  return { calls, events };
}

/** "1 blue", "1 red", and so on. */
export function goesIn(events: Event[]): string[] {
  const phases = events.flatMap(({ kind, side }) =>
    kind.case === "phaseBegan" && kind.value.turn
      ? `${kind.value.turn} ${Side[side].toLowerCase()}`
      : [],
  );
  return [...new Set(phases)];
}
