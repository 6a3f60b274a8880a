import type { Part } from "@proto/position";
import type { Section } from "@proto/scenario";
import { Size } from "@proto/skirmish";
import { enumWords } from "../../model/format";
import { centreOf, type Spot } from "../../model/geometry";
import type { View } from "../../model/view";
import type { SectionFacts } from "../interface/rule-set";
import { profileOf } from "./troops";

function roomTaken(view: View, parts: Part[]): number {
  const room = ({ unit }: Part) => {
    const size = profileOf(view.unit(unit))?.size;
    if (size === Size.LARGE) return view.houseRule("large_counts_as") ?? 2;
    return size === Size.MONSTER ? (view.houseRule("monster_counts_as") ?? 6) : 1;
  };
  return parts.reduce((sum, part) => sum + part.models * room(part), 0);
}

function describe(view: View, { id, skirmish }: Section): string {
  const damage = view.damage(id);
  if (!skirmish?.structure) return "";
  const { toughness, damagePoints } = skirmish.structure;
  const fits = skirmish.largest > Size.MAN ? `, ${enumWords(Size[skirmish.largest])} too` : "";
  return `holds ${skirmish.capacity}${fits} · T${toughness}, damage ${damage?.pointsLost ?? 0}/${damagePoints}`;
}

export const barrierAt = (view: View, opening: number) =>
  view.all("barrier").find((barrier) => barrier.opening === opening);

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
  isAssaulted: (view, { id }) => !!assaultOn(view, id),
};
