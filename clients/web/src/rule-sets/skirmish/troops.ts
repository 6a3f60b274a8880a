import type { Part } from "@proto/position";
import type { Unit } from "@proto/scenario";
import { Size } from "@proto/skirmish";
import { counted, inches } from "../../model/format";
import { INCH } from "../../model/geometry";
import type { TroopFacts } from "../interface/rule-set";

export const skirmishOf = ({ rules }: Part) =>
  rules.case === "skirmish" ? rules.value : undefined;

export const profileOf = ({ rules }: Unit) => (rules.case === "skirmish" ? rules.value : undefined);

/** The length of a side of one model's base. */
export const baseSizeOf = (unit: Unit) => Math.max(profileOf(unit)?.size ?? 0, Size.MAN) * INCH;

export const isLoose = (part: Part) => skirmishOf(part)?.files === 0 || !!skirmishOf(part)?.fleeing;

const isMachine = (unit: Unit) => !!profileOf(unit)?.weapon?.machine;

export const SKIRMISH_TROOPS: TroopFacts = {
  countsModels: true,
  describeUnit(unit) {
    const { name, weapon, ram, skirmisher } = profileOf(unit) ?? {};
    const arms = weapon && `${weapon.name} ${inches(weapon.range)}`;
    return [name, arms, ram && "ram", skirmisher && "skirmishers"].filter(Boolean).join(", ");
  },
  partName(unit, { models }, name) {
    if (isMachine(unit)) return `${name} (${models}\u00a0crew)`;
    return unit.models > 1 ? `${models}\u00a0${name}` : name;
  },
  conditionOf(part) {
    const { fleeing, contacts, battering } = skirmishOf(part) ?? {};
    if (fleeing) return "fleeing";
    if (contacts?.length) return "fighting";
    return battering ? "battering" : "";
  },
  remarkOn(part) {
    const wounds = skirmishOf(part)?.wounds;
    return wounds ? counted(wounds, "wound") : "";
  },
  fullStrength: (_view, { models }) => models,
  roughFootprint(unit, models, files) {
    const across = Math.min(models, files === 0 ? Math.ceil(Math.sqrt(models)) : (files ?? 5));
    const base = baseSizeOf(unit);
    return { width: across * base, depth: Math.ceil(models / across) * base };
  },
  filesOf: (part) => skirmishOf(part)?.files,
  deploysLoose: (unit) => !!profileOf(unit)?.skirmisher,
  canReform: (unit) => !isMachine(unit),
};
