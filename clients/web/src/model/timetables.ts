// Where troops may start, and what is yet to come (T15 to T17).
import type { Side } from "@proto/basics";
import type { Reinforcement, Unit } from "@proto/scenario";
import type { Box } from "./geometry";
import type { View } from "./view";

/** The same for boxes that cover the same ground. */
export const keyOf = ({ centre, width, depth, facing }: Box) =>
  [centre?.x, centre?.y, width, depth, facing].join();

/** The zones and sections that a unit may deploy in: its command's, or else its army's. */
export function startingPlaces(view: View, { command, side }: Unit) {
  const { zones = [], sections = [] } = view.command(command) ?? view.army(side) ?? {};
  return { zones, sections };
}

/** A side's reinforcements that are still off the table, the earliest first. */
export const awaitedBy = (view: View, side: Side): Reinforcement[] =>
  (view.timetable(side)?.reinforcements ?? [])
    .filter(({ toCome }) => toCome.length > 0)
    .sort((a, b) => a.turn - b.turn);
