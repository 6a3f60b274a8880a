// The troops and sections that a ruling can land on: what is on offer, how each stands, and which
// one a touch of the map means.
import type { Part } from "@proto/position";
import { generalName } from "../descriptions/generals";
import { describeState, partName } from "../descriptions/troops";
import { touchedId, type MapTouch } from "../drawing/gestures";
import { counted, inches } from "../model/format";
import { centreOf, ORIGIN } from "../model/geometry";
import type { View } from "../model/view";
import type { Choices, TargetState } from "../rule-sets/interface/ruling-form";

export const partChoices = (view: View, parts: Part[]): Choices =>
  parts.map((part) => [
    part.id,
    `${partName(view, part)} in ${part.section ? view.section(part.section).name : "the open"}`,
  ]);

export const sectionChoices = (view: View): Choices =>
  view.scenario.sections
    .filter(({ id, plain }) => !plain && !view.damage(id)?.fallen)
    .map(({ id, name }) => [id, name]);

/** A part's id may pass to other troops of its unit, so their place is part of their state. */
export function partState(view: View, id: number): TargetState {
  const part = view.part(id);
  if (!part) return { words: "" };
  const { footprint } = part;
  const { x, y } = centreOf(footprint);
  const place = footprint ? ` · at ${inches(x)}, ${inches(y)}, facing ${footprint.facing}°` : "";
  return {
    words: `${partName(view, part)} · ${describeState(view, part)}${place}`,
    detail: `${x},${y}`,
  };
}

export function sectionState(view: View, id: number): TargetState {
  if (!id) return { words: "" };
  const garrison = view.parts.filter(({ section }) => section === id);
  const damage = view.damage(id)?.pointsLost;
  const inside = garrison.map((part) => partName(view, part)).join(", ") || "empty";
  return { words: `${view.section(id).name} · ${inside}${damage ? ` · damage ${damage}` : ""}` };
}

export const generalChoices = (view: View): Choices =>
  view
    .all("general")
    .map(({ command }) => [
      command,
      `${generalName(view, command)}, ${view.command(command)?.name ?? ""}`,
    ]);

export function generalState(view: View, command: number): TargetState {
  const { x, y } = view.general(command)?.at ?? ORIGIN;
  const left = view.commandPoints(command)?.left;
  const points = left === undefined ? "" : ` · ${counted(left, "point")} left`;
  return { words: `${generalName(view, command)} · at ${inches(x)}, ${inches(y)}${points}` };
}

export function touchedSection(view: View, touch: MapTouch): number | undefined {
  const part = view.part(touchedId(touch, "part") ?? 0);
  if (part?.section) return part.section;
  return touchedId(touch, "section") ?? view.sectionAt(touch.spot)?.id;
}

/** A touch of a section means its garrison, if that is one part. */
export function touchedPart(view: View, touch: MapTouch): number | undefined {
  const section = touchedSection(view, touch);
  const garrison = view.parts.filter((part) => part.section === section);
  return touchedId(touch, "part") ?? (garrison.length === 1 ? garrison[0]?.id : undefined);
}
