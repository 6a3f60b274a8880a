// The ideas that both lessons teach in the same way.
import { Moved_Manner } from "@proto/event";
import type { Section } from "@proto/scenario";
import { partName } from "../descriptions/troops";
import { INCH } from "../model/geometry";
import type { View } from "../model/view";
import { anyLeft, enemySection, eventsOf, isOwn, ownEvent, ownParts, sectionNamed } from "./facts";
import { endPhase, moveToward, workToward, type WantedOrder } from "./instructions";
import { COMPUTER, LEARNER, type Idea, type Situation } from "./lesson";

const NOBODY_LEFT = "You have no troops left who could do this.";

const hiddenPart = (view: View) => ownParts(view).find(({ section }) => section > 0);

/** The table as play began. */
const firstView = ({ entries }: Situation) => entries.find(({ view }) => !view.deploying)?.view;

export const hide = (unit: string, house: string): Idea => ({
  title: "Hide",
  shown(now) {
    const first = firstView(now);
    const part = first && !first.over ? hiddenPart(first) : undefined;
    if (!part) return undefined;
    const { name, shape } = now.view.section(part.section);
    const text = `The enemy cannot see your ${now.view.unit(part.unit).name} in the ${name}. Nor can you see into a house marked **?**.`;
    return { text, to: shape };
  },
  lost: ({ view }) =>
    view.deploying
      ? undefined
      : "You began with everyone in the open, where the enemy sees them. Troops who begin in a house are secret.",
  next({ view, selected, refused }) {
    const to = sectionNamed(view, house).shape;
    if (refused) {
      const text =
        "They cannot stand like that, and the panel says why. Move them, or press **Suggest another**.";
      return { text, control: "Suggest another" };
    }
    if (hiddenPart(view)) return { text: "They are inside. Press **Ready**.", control: "Ready" };
    const part = ownParts(view).find((each) => view.unit(each.unit).name === unit);
    if (selected && selected.id === part?.id) {
      const text = `Now pick the **${house}**, on the map or under **Place**.`;
      return { text, control: "Place", to };
    }
    const text = `Troops who begin in a house are secret. Drag the **${unit}** into the **${house}**, or pick them first.`;
    return { text, control: part && partName(view, part), from: part?.footprint, to };
  },
});

/** `goal` is in inches. */
export const move = (units: string[], goal: [x: number, y: number], waiting: string): Idea => ({
  title: "Move",
  shown(now) {
    const marched = eventsOf(now).some(
      ({ kind, side }) =>
        side === LEARNER.side && kind.case === "moved" && kind.value.manner === Moved_Manner.MARCH,
    );
    const text =
      "Every order goes like that: pick troops, say what to do, confirm. Those with a gold outline have yet to act.";
    return marched ? { text } : undefined;
  },
  lost: ({ view }) => (anyLeft(view, units) ? undefined : NOBODY_LEFT),
  next: (now) =>
    moveToward(now, units, { x: goal[0] * INCH, y: goal[1] * INCH }, "Start for the Mill.") ??
    endPhase(now, waiting),
});

/** How a rule set's troops go into a house, and which of them might. */
type Entering = Pick<WantedOrder, "kind" | "units" | "waiting">;

const isStanding = (view: View, { id }: Section) => !view.damage(id)?.fallen;

export const enter = (house: string, entering: Entering, afterwards: string): Idea => ({
  title: "Enter",
  shown(now) {
    const event = ownEvent(now, "entered");
    if (event?.kind.case !== "entered") return undefined;
    const { name, shape } = now.view.section(event.kind.value.sections[0] ?? 0);
    return { text: `The ${name} was empty, and now it is yours. ${afterwards}`, to: shape };
  },
  lost({ view }) {
    if (enemySection(view)?.name === house) return `The enemy got into the ${house} first.`;
    return anyLeft(view, entering.units) ? undefined : NOBODY_LEFT;
  },
  next: (now) =>
    workToward(now, {
      ...entering,
      section: sectionNamed(now.view, house).id,
      reason: `A house with a ★ scores if you hold it at the end. Take the ${house}.`,
      preview: "The panel says what the order will do.",
    }),
});

/** The first of some houses that nobody has looked into. */
const suspect = (view: View, houses: string[]) =>
  houses
    .map((name) => sectionNamed(view, name))
    .find(
      (each) => isStanding(view, each) && !isOwn(view, each) && !view.sighting(each.id, COMPUTER),
    );

/** `houses` are those that the enemy may be in, the likeliest first. */
export const surprise = (houses: string[], entering: Entering): Idea => ({
  title: "A quiet house",
  shown(now) {
    const found = now.entries.find(({ view }) => !view.over && enemySection(view));
    const section = found && enemySection(found.view);
    if (!section) return undefined;
    const how = ownEvent(now, "halted") ? "Your troops stopped at the wall." : "Now you know.";
    const text = `**The ${section.name} was not empty!** ${how} Its label shows what you last saw there, which may not stay true.`;
    return { text, to: section.shape };
  },
  lost({ view }) {
    if (!suspect(view, houses))
      return "The houses that you tried were empty. Any house marked **?** might not have been.";
    return anyLeft(view, entering.units) ? undefined : NOBODY_LEFT;
  },
  next(now) {
    const { id, name } = suspect(now.view, houses) ?? now.view.section(0);
    return workToward(now, {
      ...entering,
      section: id,
      reason: `Nothing stirs in the ${name}. Walk in and take it.`,
      preview: "The panel can go only by what you know.",
    });
  },
});

/** Why there can be no attack by some units on the enemy's house, if so. */
export function nothingToAttack({ view }: Situation, units: string[]): string | undefined {
  if (!enemySection(view))
    return "You know of no house that the enemy holds, so there is none to attack.";
  return anyLeft(view, units) ? undefined : NOBODY_LEFT;
}
