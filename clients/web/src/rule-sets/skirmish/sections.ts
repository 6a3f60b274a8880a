import type { Part } from "@proto/position";
import type { Section } from "@proto/scenario";
import { Opening_Kind, Size } from "@proto/skirmish";
import { counted, enumWords } from "../../model/format";
import { centreOf, type Spot } from "../../model/geometry";
import type { View } from "../../model/view";
import type { SectionFacts } from "../interface/rule-set";
import { isWarded, profileOf } from "./troops";

function roomTaken(view: View, parts: Pick<Part, "unit" | "models">[]): number {
  const room = (unit: number) => {
    const size = profileOf(view.unit(unit))?.size;
    if (size === Size.LARGE) return view.houseRule("large_counts_as") ?? 2;
    return size === Size.MONSTER ? (view.houseRule("monster_counts_as") ?? 6) : 1;
  };
  return parts.reduce((sum, part) => sum + part.models * room(part.unit), 0);
}

function describe(view: View, { id, skirmish }: Section): string {
  const damage = view.damage(id);
  if (!skirmish?.structure) return "";
  const { toughness, damagePoints } = skirmish.structure;
  const fits = skirmish.largest > Size.MAN ? `, ${enumWords(Size[skirmish.largest])} too` : "";
  return [
    `holds ${skirmish.capacity}${fits}`,
    `T${toughness}, damage ${damage?.pointsLost ?? 0}/${damagePoints}`,
    ...describeSiege(view, id),
  ].join(" · ");
}

/** A section's fires, ward, gate and ladders. */
function describeSiege(view: View, id: number): string[] {
  const { skirmish, gateway } = view.section(id);
  const openings = skirmish?.openings ?? [];
  const gate = view.opening(gateway?.gate ?? 0);
  const { broken, pointsLost = 0, owner = gate?.owner ?? 0 } = barrierAt(view, gate?.id ?? 0) ?? {};
  const shut = `held by ${view.armyName(owner)}, damage ${pointsLost}/${gate?.barred?.damagePoints}`;
  const ladders = openings.filter((opening) => ladderAt(view, opening)).length;
  const facts = [
    isBurning(view, "walls", id) && "on fire",
    isWarded(view, "section", id) && "warded",
    gate && `${gate.name} ${broken ? "broken" : shut}`,
    ...openings.map((it) => isBurning(view, "barrier", it) && `${view.opening(it)?.name} on fire`),
    ladders > 0 && `${counted(ladders, "ladder")} set`,
  ];
  return facts.filter((fact) => typeof fact === "string");
}

export const isBurning = (view: View, kind: "walls" | "barrier", id: number) =>
  view.all("burning").some(({ aim }) => aim?.kind.case === kind && aim.kind.value === id);

export const ladderAt = (view: View, opening: number) =>
  view.all("ladder").find((ladder) => ladder.opening === opening);

export const barrierAt = (view: View, opening: number) =>
  view.all("barrier").find((barrier) => barrier.opening === opening);

/** Whether an opening is a way into its section or out of it, for troops who fly or who do not. */
export function isPassable(view: View, id: number, flies = false): boolean {
  const { kind, passes } = view.opening(id) ?? {};
  if (kind === Opening_Kind.GATEWAY) return false;
  return !!passes || !!ladderAt(view, id) || (flies && kind === Opening_Kind.PARAPET);
}

export const assaultOn = (view: View, section: number) =>
  view.all("assault").find((assault) => assault.section === section);

/** Where models stand to shoot or fight: at an opening or, for opening 0, on the parapet. */
export const postSpot = (view: View, section: number, opening: number): Spot =>
  view.opening(opening)?.at ?? centreOf(view.section(section).shape);

export const SKIRMISH_SECTIONS: SectionFacts = {
  describe,
  capacityOf: ({ skirmish }) => skirmish?.capacity,
  roomTaken,
  damagePointsOf: ({ skirmish }) => skirmish?.structure?.damagePoints,
  isBreached: ({ skirmish }) => !!skirmish?.breach,
  isAssaulted: (view, { id }) => !!assaultOn(view, id),
};
