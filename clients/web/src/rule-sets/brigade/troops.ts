import { BrigadeClass, Morale } from "@proto/brigade";
import type { Part } from "@proto/position";
import type { Unit } from "@proto/scenario";
import { enumWords } from "../../model/format";
import { INCH } from "../../model/geometry";
import type { TroopFacts } from "../interface/rule-set";

export const brigadeOf = ({ rules }: Part) => (rules.case === "brigade" ? rules.value : undefined);

export const isBattery = ({ rules }: Unit) => rules.case === "brigade" && rules.value.battery;

export const isRouting = (part: Part) => brigadeOf(part)?.morale === Morale.ROUTING;

export const BRIGADE_TROOPS: TroopFacts = {
  countsModels: false,
  describeUnit(unit) {
    const grade = unit.rules.case === "brigade" ? BrigadeClass[unit.rules.value.grade] : "";
    return `class ${grade} ${isBattery(unit) ? "battery" : "infantry"}`;
  },
  partName: (_unit, _part, name) => name,
  conditionOf(part) {
    const morale = brigadeOf(part)?.morale ?? Morale.FORMED;
    return morale > Morale.FORMED ? enumWords(Morale[morale]) : "";
  },
  isRunning: isRouting,
  remarkOn: (part) => (brigadeOf(part)?.established ? "established" : ""),
  fullStrength: (view, unit) =>
    view.houseRule(isBattery(unit) ? "battery_casualty_limit" : "infantry_casualty_limit") ?? 1,
  roughFootprint: (unit) => ({ width: (isBattery(unit) ? 1 : 3) * INCH, depth: INCH }),
};
