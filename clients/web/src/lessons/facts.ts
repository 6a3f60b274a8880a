// What lessons look up in the view and the log.
import type { Event } from "@proto/event";
import type { Section } from "@proto/scenario";
import type { View } from "../model/view";
import { COMPUTER, LEARNER, type Situation } from "./lesson";

export function sectionNamed(view: View, name: string): Section {
  return view.section(view.scenario.sections.find((section) => section.name === name)?.id ?? 0);
}

export const ownParts = (view: View) => view.parts.filter(({ side }) => side === LEARNER.side);

/** Whether any of some units of the learner's is still on the table. */
export const anyLeft = (view: View, units: string[]) =>
  ownParts(view).some(({ unit }) => units.includes(view.unit(unit).name));

export const isOwn = (view: View, { id }: Section) =>
  ownParts(view).some(({ section }) => section === id);

/** The section that the enemy was last seen to hold, unless it has since been found empty. */
export const enemySection = (view: View) =>
  view.scenario.sections.find(({ id }) => view.sighting(id, COMPUTER)?.held);

export const eventsOf = ({ entries }: Situation) => entries.flatMap(({ event }) => event ?? []);

/** The learner's first event of a kind. */
export const ownEvent = (now: Situation, kind: Event["kind"]["case"]) =>
  eventsOf(now).find((event) => event.kind.case === kind && event.side === LEARNER.side);
