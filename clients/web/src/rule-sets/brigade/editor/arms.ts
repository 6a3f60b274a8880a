// The six arms (B17), and a scenario's own that are like them.
import { BrigadeArm } from "@proto/brigade";
import type { FileEntry } from "../../../editor/file/entry";
import type { FileRules } from "../../../editor/file/file-rules";
import { entryNamed, unitsOf } from "../../../editor/file/layout";
import { nameMeant } from "../../../editor/file/names";

interface StockArm {
  name: string;
  arm?: BrigadeArm;
  battery?: boolean;
  /** The keys that an arm like it may have, each with any house rule that it stands in for. */
  keys: Record<string, string>;
}

const ON_FOOT = { retires: "retire_distance", runs: "run_distance" };
const MOUNTED = { retires: "mounted_retire_distance", runs: "mounted_run_distance" };
const GUNS = {
  breaks_at: "battery_casualty_limit",
  range: "battery_short_range",
  needs: "battery_short_needs",
  long_range: "battery_long_range",
  long_needs: "battery_long_needs",
};

function cavalry(name: string, arm: BrigadeArm, bonus = ""): StockArm {
  const prefix = name.replace("-", "_");
  const keys = {
    move: `${prefix}_move`,
    ...MOUNTED,
    breaks_at: "cavalry_casualty_limit",
    charge_bonus: `${prefix}_charge_bonus`,
    cavalry_bonus: bonus,
  };
  return { name, arm, keys };
}

const INFANTRY: StockArm = {
  name: "infantry",
  keys: {
    move: "infantry_move",
    ...ON_FOOT,
    breaks_at: "infantry_casualty_limit",
    range: "infantry_range",
    needs: "infantry_needs",
  },
};

const STOCK_ARMS: StockArm[] = [
  INFANTRY,
  cavalry("light-cavalry", BrigadeArm.LIGHT_CAVALRY),
  cavalry("heavy-cavalry", BrigadeArm.HEAVY_CAVALRY, "heavy_cavalry_bonus"),
  cavalry("lancers", BrigadeArm.LANCERS),
  { name: "battery", battery: true, keys: { move: "battery_move", ...ON_FOOT, ...GUNS } },
  {
    name: "horse-battery",
    arm: BrigadeArm.HORSE_BATTERY,
    battery: true,
    keys: { move: "horse_battery_move", ...MOUNTED, ...GUNS },
  },
];

export const STOCK_ARM_NAMES = STOCK_ARMS.map(({ name }) => name);

/** One that is misspelt is taken for infantry. */
export const stockArmNamed = (typed: string) =>
  STOCK_ARMS.find(({ name }) => name === nameMeant(typed, STOCK_ARM_NAMES)) ?? INFANTRY;

export const armNameOf = (unit: FileEntry) =>
  unit.text("arm") || (unit.flag("battery") ? "battery" : INFANTRY.name);

const ownArmOf = (file: FileEntry, unit: FileEntry) =>
  unit.has("arm") ? entryNamed(file.list("arms"), unit.text("arm")) : undefined;

/** The stock arm that a unit is of, or that its arm is like. */
export const stockArmOf = (file: FileEntry, unit: FileEntry) =>
  stockArmNamed(ownArmOf(file, unit)?.text("like") ?? armNameOf(unit));

/** Infantry and batteries are written as the first release reads them. */
export function setArm(unit: FileEntry, name: string): void {
  const isBattery = name === "battery";
  unit.set("battery", isBattery || undefined);
  unit.set("arm", isBattery || name === INFANTRY.name ? undefined : name);
}

/** Changes what an arm is `like`, and drops the keys that no longer apply. */
export function setLike(arm: FileEntry, like: string): void {
  const [old, now] = [stockArmNamed(arm.text("like")).keys, stockArmNamed(like).keys];
  arm.set("like", like);
  for (const key of Object.keys(old)) if (!(key in now)) arm.set(key);
}

export const BRIGADE_FILE_RULES: FileRules = {
  newUnitKeys: {},
  references: [{ from: "army/units/arm", to: ["arms/name"] }],

  /** The units of an arm that is removed become what it was like. */
  beforeRemoving(file, entry) {
    for (const unit of unitsOf(file)) {
      if (ownArmOf(file, unit)?.id === entry.id) setArm(unit, stockArmOf(file, unit).name);
    }
  },
};
