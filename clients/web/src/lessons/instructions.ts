// Leads the learner to an order, one press at a time. Whether an order can be given is always taken
// from the server's options.
import type { Option } from "@proto/advice";
import type { Order } from "@proto/order";
import type { Part } from "@proto/position";
import { partName } from "../descriptions/troops";
import {
  ahead,
  bearing,
  boxAt,
  centreOf,
  distance,
  INCH,
  nearest,
  type Box,
  type Spot,
} from "../model/geometry";
import { endsPhase, moveOf, sameTarget, type DraftOrder } from "../model/orders";
import { withinReach } from "../orders/map/reach";
import { spotOfOption } from "../orders/targeting";
import type { Instruction, Situation } from "./lesson";

const RING = 2 * INCH;
const ENDING = "Troops without an order will stay as they are.";

/** An order that an idea needs. */
export interface WantedOrder {
  kind: Order["kind"]["case"];
  /** The units that might give it, the best first. */
  units: string[];
  /** The section that it is aimed at, if only one will do. */
  section?: number;
  /** What to ring, if the option names no target. */
  at?: Box;
  /** Why to give it. */
  reason: string;
  /** What to notice in its preview. */
  preview: string;
  /** Why to end the phase, when it is not on offer. */
  waiting: string;
  /** Which of several options to suggest, if not the nearest. */
  best?: (options: Option[]) => Option | undefined;
}

/** The parts of some units that have yet to act, in the order of the units. */
const readyAmong = ({ ready, view }: Situation, units: string[]) =>
  units.flatMap((name) => ready.filter(({ part }) => view.unit(part.unit).name === name));

/** The selected troops if they will do, or else the first that will. */
const chosenOf = <Each extends { part: Part }>({ selected }: Situation, able: Each[]) =>
  able.find(({ part }) => part.id === selected?.id) ?? able[0];

/** What to say of a draft. `preview` is absent if it is not the order that was asked for. */
function aboutDraft({ refused }: Situation, preview?: string): Instruction {
  if (refused) {
    const text =
      "That order cannot be given, and the panel says why. Change it, or press **Back**.";
    return { text, control: "Back" };
  }
  if (preview !== undefined) return { text: `${preview} Press **Confirm**.`, control: "Confirm" };
  const text = "That is not what the lesson asked for. Confirm it if you like, or press **Back**.";
  return { text, control: "Back" };
}

/** The control that leads to selecting some troops. */
const toSelect = ({ selected, view }: Situation, part: Part) =>
  selected ? "Deselect" : partName(view, part);

export function endPhase(now: Situation, reason: string): Instruction {
  const { draft, sideOptions } = now;
  if (draft) return aboutDraft(now, draft.option && endsPhase(draft.option) ? ENDING : undefined);
  const label = sideOptions.find(endsPhase)?.label ?? "End";
  return { text: `${reason} Press **${label}**.`, control: label };
}

function arrowKeys(from: Spot, to: Spot): string | undefined {
  const presses = (length: number, more: string, less: string) => {
    const count = Math.trunc(Math.abs(length) / INCH);
    return count > 0 ? [`${count} ${length > 0 ? more : less}`] : [];
  };
  const both = [
    ...presses(to.y - from.y, "up", "down"),
    ...presses(to.x - from.x, "right", "left"),
  ];
  return both.length > 0 ? `Arrow keys: ${both.join(", ")}.` : undefined;
}

/** Has one of some units move toward a spot. Nothing if none of them can move now. */
export function moveToward(now: Situation, units: string[], goal: Spot, reason: string) {
  const able = readyAmong(now, units).filter(({ advice }) => advice.reach.length > 0);
  const chosen = chosenOf(now, able);
  if (!chosen) return undefined;
  const { part, advice } = chosen;
  const spot = withinReach(advice.reach, goal, Infinity);
  const [from, to] = [now.view.boxOf(part), boxAt(spot, RING)];
  if (now.draft) {
    const move = moveOf(now.draft.order);
    const keys = move?.to && arrowKeys(move.to, spot);
    return { ...aboutDraft(now, move && "Nothing happens until you confirm."), keys, to };
  }
  if (part.id === now.selected?.id) {
    const text = "The pale ground is as far as they can go. Pick the spot in the ring.";
    return { text, keys: arrowKeys(centreOf(from), spot), to, spot };
  }
  const text = `${reason} Drag the **${now.view.unit(part.unit).name}** to the ring, or pick them first.`;
  return { text, control: toSelect(now, part), from, to };
}

function suits({ kind, section }: WantedOrder, { order, option }: Partial<DraftOrder>): boolean {
  const target = option?.target?.kind;
  const onTarget = !section || !option || (target?.case === "section" && target.value === section);
  return order?.kind.case === kind && onTarget;
}

/** Has the learner give an order. Nothing if the server does not offer it now. */
export function giveOrder(now: Situation, wanted: WantedOrder): Instruction | undefined {
  const { view, draft, selected } = now;
  if (draft && suits(wanted, draft)) return aboutDraft(now, wanted.preview);
  const able = readyAmong(now, wanted.units).flatMap(({ part, advice }) => {
    const suitable = advice.options.filter((option) => suits(wanted, { ...option, option }));
    const here = view.spotOf(part);
    const option =
      wanted.best?.(suitable) ??
      nearest(suitable, here, (each) => spotOfOption(view, each) ?? here);
    if (!option) return [];
    // A gesture at a target means the server's first option for it.
    const meant = advice.options.find(({ target }) => sameTarget(target, option.target));
    return [
      {
        part,
        option,
        byGesture: !wanted.best && !!wanted.section && meant?.order?.kind.case === wanted.kind,
      },
    ];
  });
  const chosen = chosenOf(now, able);
  if (!chosen) return undefined;
  if (draft) return aboutDraft(now);
  const { part, option, byGesture } = chosen;
  const to = (option.target && view.targetBox(option.target)) ?? wanted.at;
  if (part.id === selected?.id) {
    const onMap = byGesture
      ? `pick the **${view.section(wanted.section ?? 0).name}** on the map, or `
      : "";
    return {
      text: `Now ${onMap}choose **${option.label}** from the list.`,
      control: option.label,
      to,
    };
  }
  const troops = `the **${view.unit(part.unit).name}**`;
  const text = `${wanted.reason} ${byGesture ? `Drag ${troops} on to it, or pick them first` : `Pick ${troops}`}.`;
  return { text, control: toSelect(now, part), from: view.boxOf(part), to };
}

/** Brings troops nearer to a place, if none of them is within a move of it. */
function approach(now: Situation, units: string[], place: Box): Instruction | undefined {
  const gapOf = (part: Part) => distance(now.view.spotOf(part), centreOf(place));
  const nearest = Math.min(
    ...now.view.parts.filter(({ unit }) => units.includes(now.view.unit(unit).name)).map(gapOf),
  );
  const lagging = readyAmong(now, units).filter(({ advice }) => nearest > advice.allowance);
  const names = lagging.map(({ part }) => now.view.unit(part.unit).name);
  const [first] = lagging;
  if (!first) return undefined;
  // The goal stands off the walls, where troops have room.
  const toTroops = bearing(centreOf(place), now.view.spotOf(first.part));
  const goal = ahead(centreOf(place), toTroops, Math.max(place.width, place.depth));
  return moveToward(now, names, goal, "Nobody is near enough yet.");
}

/** Has the learner give an order or, if it is not on offer, come nearer to it in place or time. */
export function workToward(now: Situation, wanted: WantedOrder): Instruction {
  const place = wanted.section ? now.view.section(wanted.section).shape : undefined;
  return (
    giveOrder(now, wanted) ??
    (place && approach(now, wanted.units, place)) ??
    endPhase(now, wanted.waiting)
  );
}
