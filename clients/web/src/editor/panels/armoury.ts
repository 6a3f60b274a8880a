// The stock profiles, weapons and structures, put as a file would put them, so that a scenario's own
// can be laid over them.
import { Machine_Spread, Size, type Profile, type Weapon } from "@proto/skirmish";
import type { TomlTable } from "smol-toml";
import { spoken } from "../../model/words";
import type { Bench } from "../bench";
import type { ARMOURY } from "../file/edits";
import { Entry, folded, inInches, same } from "../file/entry";

export type Shelf = (typeof ARMOURY)[number];

export const SIZES = [Size.MAN, Size.LARGE, Size.MONSTER].map((size) => spoken(Size[size]));
export const SPREADS = [
  Machine_Spread.ONE_MODEL,
  Machine_Spread.ONE_A_RANK,
  Machine_Spread.BLAST,
].map((spread) => spoken(Machine_Spread[spread]));
export const CHARACTERISTICS = ["m", "ws", "bs", "s", "t", "w", "i", "a", "ld"];

const profileTable = (profile: Profile): TomlTable => ({
  name: profile.name,
  m: profile.movement,
  ws: profile.weaponSkill,
  bs: profile.ballisticSkill,
  s: profile.strength,
  t: profile.toughness,
  w: profile.wounds,
  i: profile.initiative,
  a: profile.attacks,
  ld: profile.leadership,
  save: profile.save,
  size: spoken(Size[profile.size]),
});

const weaponTable = ({ machine, ...weapon }: Weapon): TomlTable => ({
  name: weapon.name,
  range: inInches(weapon.range),
  least_range: inInches(weapon.leastRange),
  strength: weapon.strength,
  ...(machine
    ? {
        damage_die: machine.damageDie,
        misfires: machine.misfires,
        hits_structures_on: machine.hitsStructuresOn,
        hits_troops_on: machine.hitsTroopsOn,
        spread: spoken(Machine_Spread[machine.spread]),
        blast_die: machine.blastDie || 1,
        blast_strength: machine.blastStrength || 1,
      }
    : { move_or_shoot: weapon.moveOrShoot, piercing: weapon.piercing }),
});

function stockOn({ catalogue }: Bench, shelf: Shelf): TomlTable[] {
  if (shelf === "profiles") return catalogue.profiles.map(profileTable);
  if (shelf === "weapons") return catalogue.weapons.map(weaponTable);
  return catalogue.structures.map(({ name, toughness, damagePoints }) => ({
    name,
    toughness,
    damage_points: damagePoints,
  }));
}

export const named = (entries: Entry[], name: string) => entries.find((it) => same(it.name, name));

/** The one that an entry starts from. */
export const baseOf = (entry: Entry, known: Entry[]) =>
  named(known, entry.text("like") || entry.name) ?? known[0] ?? new Entry({});

/** All that can be named, each with every key filled in; or only those that `before` can name. */
export function shelved(bench: Bench, shelf: Shelf, before?: Entry): Entry[] {
  const known = stockOn(bench, shelf).map((table) => new Entry(table));
  for (const own of bench.file.list(shelf)) {
    if (own.id === before?.id) break;
    const whole = new Entry({ ...baseOf(own, known).table });
    for (const [key, value] of Object.entries(own.table)) whole.set(key, value);
    const replaced = known.findIndex(({ name }) => folded(name) === folded(own.name));
    known[replaced < 0 ? known.length : replaced] = whole;
  }
  return known;
}

export const namesIn = (bench: Bench, shelf: Shelf) =>
  shelved(bench, shelf).map(({ name }) => name);
