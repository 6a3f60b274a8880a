// The stock profiles, weapons and structures as a file would write them, so that a scenario's own
// can be laid over them.
import { Machine_Spread, Size, type Profile, type Weapon } from "@proto/skirmish";
import { FileEntry, inInches } from "../../../editor/file/entry";
import { entryNamed } from "../../../editor/file/layout";
import { sameName } from "../../../editor/file/names";
import type { EditorState } from "../../../editor/state/editor-state";
import type { TomlTable } from "../../../editor/toml/values";
import { enumWords } from "../../../model/format";

export type ArmouryList = (typeof ARMOURY)[number];

export const SIZES = [Size.MAN, Size.LARGE, Size.MONSTER].map((size) => enumWords(Size[size]));
export const SPREADS = [
  Machine_Spread.ONE_MODEL,
  Machine_Spread.ONE_A_RANK,
  Machine_Spread.BLAST,
].map((spread) => enumWords(Machine_Spread[spread]));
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
  size: enumWords(Size[profile.size]),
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
        spread: enumWords(Machine_Spread[machine.spread]),
        blast_die: machine.blastDie || 1,
        blast_strength: machine.blastStrength || 1,
      }
    : { move_or_shoot: weapon.moveOrShoot, piercing: weapon.piercing }),
});

function stockEntries({ catalogue }: EditorState, list: ArmouryList): TomlTable[] {
  if (list === "profiles") return catalogue.profiles.map(profileTable);
  if (list === "weapons") return catalogue.weapons.map(weaponTable);
  return catalogue.structures.map(({ name, toughness, damagePoints }) => ({
    name,
    toughness,
    damage_points: damagePoints,
  }));
}

/** The profile, weapon or structure that an entry is a variation of. */
export const baseEntryOf = (entry: FileEntry, known: FileEntry[]) =>
  (entry.has("like")
    ? entryNamed(known, entry.text("like"))
    : known.find(({ name }) => sameName(name, entry.name))) ??
  known[0] ??
  new FileEntry({});

/**
 * Every entry that a list offers, with all its keys filled in; or only those that precede `before`.
 */
export function knownEntries(
  editor: EditorState,
  list: ArmouryList,
  before?: FileEntry,
): FileEntry[] {
  const known = stockEntries(editor, list).map((table) => new FileEntry(table));
  for (const own of editor.file.list(list)) {
    if (own.id === before?.id) break;
    const whole = new FileEntry({ ...baseEntryOf(own, known).table });
    for (const [key, value] of Object.entries(own.table)) whole.set(key, value);
    const replaced = known.findIndex(({ name }) => sameName(name, own.name));
    known[replaced < 0 ? known.length : replaced] = whole;
  }
  return known;
}

export const namesIn = (editor: EditorState, list: ArmouryList) =>
  knownEntries(editor, list).map(({ name }) => name);

export const ARMOURY = ["profiles", "weapons", "structures"] as const;
