import { BrigadeClass, Formation, Morale } from "@proto/brigade";
import type { Part } from "@proto/position";
import type { Unit } from "@proto/scenario";
import { counted, enumWords } from "../../model/format";
import { INCH } from "../../model/geometry";
import type { IconName } from "../../ui/Icon";
import type { TroopFacts } from "../interface/rule-set";
import { armOf, rosterEntryOf } from "./arms";

export const brigadeOf = ({ rules }: Part) => (rules.case === "brigade" ? rules.value : undefined);

const isBattery = (unit: Unit) => armOf(unit).kind === "battery";

export const isRouting = (part: Part) => brigadeOf(part)?.morale === Morale.ROUTING;

export const formationOf = (part?: Part) =>
  (part && brigadeOf(part)?.formation) ?? Formation.UNSPECIFIED;

export const FORMATIONS = [Formation.COLUMN, Formation.LINE, Formation.SQUARE];

export const FORMATION_ICONS: Partial<Record<Formation, IconName>> = {
  [Formation.COLUMN]: "column",
  [Formation.LINE]: "line",
  [Formation.SQUARE]: "square",
};

export const BRIGADE_TROOPS: TroopFacts = {
  countsModels: false,
  describeUnit(unit) {
    const { grade, changes } = rosterEntryOf(unit) ?? {};
    const { name } = armOf(unit);
    const arm = changes?.name ? `${changes.name}, like ${name}` : name;
    return `class ${grade ? BrigadeClass[grade] : ""} ${arm}`;
  },
  describeStart(unit) {
    const { casualties = 0, morale = Morale.FORMED } = rosterEntryOf(unit) ?? {};
    const facts = [
      morale > Morale.FORMED && enumWords(Morale[morale]),
      casualties > 0 && `with ${counted(casualties, "casualty", "casualties")}`,
    ].filter(Boolean);
    return facts.length > 0 ? `starts ${facts.join(", ")}` : "";
  },
  startingCasualties: (unit) => rosterEntryOf(unit)?.casualties ?? 0,
  symbolOf(unit, part) {
    const formation = formationOf(part);
    return formation > Formation.COLUMN ? FORMATION_ICONS[formation] : armOf(unit).symbol;
  },
  isUnordered: (part) => !brigadeOf(part)?.ordered && !isRouting(part),
  partName: (_unit, _part, name) => name,
  conditionOf(part) {
    const morale = brigadeOf(part)?.morale ?? Morale.FORMED;
    return morale > Morale.FORMED ? enumWords(Morale[morale]) : "";
  },
  remarkOn(part) {
    if (brigadeOf(part)?.established) return "established";
    return formationOf(part) ? `in ${enumWords(Formation[formationOf(part)])}` : "";
  },
  fullStrength: (view, unit) =>
    rosterEntryOf(unit)?.changes?.breaksAt ??
    view.houseRule(`${armOf(unit).kind}_casualty_limit`) ??
    1,
  roughFootprint: (unit) => ({ width: (isBattery(unit) ? 1 : 3) * INCH, depth: INCH }),
};
