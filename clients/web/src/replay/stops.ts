import type { LogEntry } from "../log/match-log";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";

/** Whether a replay stops at an entry, which follows `before`. */
type Stop = (entry: LogEntry, before: LogEntry) => boolean;

const isBlow = ({ event, view }: LogEntry) => !!event && ruleSetOf(view).events.isBlow(event);

const beginsPhase = ({ event }: LogEntry) => event?.kind.case === "phaseBegan";

function showsAGarrison(before: View, after: View): boolean {
  return after.all("sighting").some(({ section, of, held, units }) => {
    const was = before.sighting(section, of);
    const known = new Set(was?.units.map(({ unit }) => unit));
    return held && (!was?.held || units.some(({ unit }) => !known.has(unit)));
  });
}

/** Troops who are seen to go in were never hidden, and going back finds nothing out. */
function isReveal({ event, view, startsAfresh }: LogEntry, before: LogEntry): boolean {
  const kind = event?.kind.case;
  if (startsAfresh || kind === "entered" || kind === "advanced") return false;
  return kind === "foundEmpty" || showsAGarrison(before.view, view);
}

const beginsTurn: Stop = (entry, before) =>
  beginsPhase(entry) && entry.view.status.turn !== before.view.status.turn;

const beginsGo: Stop = (entry, before) =>
  beginsTurn(entry, before) ||
  (beginsPhase(entry) && entry.view.status.side !== before.view.status.side);

/** What a replay can jump to, each with its key. An order's stop is its end, where play can start. */
export const STOPS = {
  turn: { key: "t", isAt: beginsTurn },
  go: { key: "g", isAt: beginsGo },
  order: { key: "o", isAt: ({ event, endsUpdate }) => !!event && endsUpdate },
  fight: { key: "f", isAt: (entry, before) => isBlow(entry) && !isBlow(before) },
  reveal: { key: "v", isAt: isReveal },
} satisfies Record<string, { key: string; isAt: Stop }>;

export type StopName = keyof typeof STOPS;
export const STOP_NAMES = Object.keys(STOPS) as StopName[];
