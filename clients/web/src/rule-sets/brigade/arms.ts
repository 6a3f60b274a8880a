import { BrigadeArm } from "@proto/brigade";
import type { Unit } from "@proto/scenario";
import type { IconName } from "../../ui/Icon";

/** How an arm (B17) is named and drawn. */
interface Arm {
  name: string;
  kind: "infantry" | "cavalry" | "battery";
  symbol?: IconName;
}

const ARMS: Partial<Record<BrigadeArm, Arm>> = {
  [BrigadeArm.LIGHT_CAVALRY]: { name: "light cavalry", kind: "cavalry", symbol: "sabre" },
  [BrigadeArm.HEAVY_CAVALRY]: { name: "heavy cavalry", kind: "cavalry", symbol: "cuirass" },
  [BrigadeArm.LANCERS]: { name: "lancers", kind: "cavalry", symbol: "lance" },
  [BrigadeArm.HORSE_BATTERY]: { name: "horse battery", kind: "battery", symbol: "horseshoe" },
};

export const rosterEntryOf = ({ rules }: Unit) =>
  rules.case === "brigade" ? rules.value : undefined;

/** A unit's arm or, for an arm of the scenario's own, the one that it is like. */
export function armOf(unit: Unit): Arm {
  const { arm = BrigadeArm.UNSPECIFIED, battery } = rosterEntryOf(unit) ?? {};
  const kind = battery ? "battery" : "infantry";
  return ARMS[arm] ?? { name: kind, kind };
}
