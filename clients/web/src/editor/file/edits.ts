// Edits that touch more than one key. An edit that makes an entry returns it, to be selected.
import { Side } from "@proto/basics";
import { ahead, centreOf, INCH, roundedSpot, type Box } from "../../model/geometry";
import { sideClass, SIDES } from "../../model/sides";
import { copyOfTable, sameValue } from "../toml/values";
import {
  boxOf,
  faceOf,
  setBox,
  setWallPlace,
  wallPlaceNear,
  wallPlaceOf,
  wallSpot,
} from "./boxes-and-walls";
import { FileEntry, listKey, parentId } from "./entry";
import type { FileRules } from "./file-rules";
import {
  armyOf,
  deploymentSections,
  includesEntry,
  pointsOf,
  sectionsCalled,
  unitsOf,
} from "./layout";
import { looseForm, refersTo } from "./names";

export const copyOf = ({ table }: FileEntry) => copyOfTable(table);

/** The keys of the lists whose entries are referred to by name: sections, and a rule set's own. */
const namedLists = (file: FileEntry) =>
  Object.keys(file.table)
    .map(looseForm)
    .filter((key) => !["terrain", ...SIDES.map(sideClass)].includes(key));

/** A name that the file does not use yet: "House", or else "House 2", "House 3" and so on. */
export function freeName(file: FileEntry, wanted: string, alsoTaken: string[] = []): string {
  const named = [...namedLists(file).flatMap((key) => file.list(key)), ...unitsOf(file)];
  const taken = new Set([...named.map(({ name }) => name), ...alsoTaken].map(looseForm));
  const stem = wanted.replace(/ \d+$/, "");
  let name = wanted;
  for (let number = 2; taken.has(looseForm(name)); number++) name = `${stem} ${number}`;
  return name;
}

export function addSection(file: FileEntry, box: Box, rules: FileRules): FileEntry {
  const section = file.add("sections", { name: freeName(file, "House") });
  setBox(section, box);
  rules.completeSection?.(section);
  return section;
}

/** Moves, turns or resizes an entry. Its openings stay on their walls, even compass-named ones. */
export function reshape(entry: FileEntry, box: Box): void {
  const old = boxOf(entry);
  const onWalls = entry.list("openings").filter((opening) => opening.has("wall"));
  for (const opening of onWalls) {
    if (!old) break;
    const place = wallPlaceOf(opening, entry, old);
    const resized = old.width !== box.width || old.depth !== box.depth;
    if (faceOf(opening, box) !== place.face || (resized && opening.has("offset"))) {
      setWallPlace(
        opening,
        box,
        resized ? wallPlaceNear(box, wallSpot(box, place), [place.face]) : place,
      );
    }
  }
  setBox(entry, box);
}

const namesIn = (file: FileEntry, list: string) => file.list(list).map(({ name }) => name);

export const doorwaysTo = (file: FileEntry, name: string) =>
  file
    .list("sections")
    .flatMap((section) => section.list("openings"))
    .filter(
      (opening) =>
        opening.has("to") && refersTo(opening.text("to"), name, namesIn(file, "sections")),
    );

/** The names in an army's `sections` that match none. They are kept, for the author to mend. */
const straysOf = (file: FileEntry, army: FileEntry) =>
  army.texts("sections").filter((name) => sectionsCalled(file, name).length === 0);

/** Makes a change to sections or their names, and lets each side still deploy where it could. */
export function keepingDeployment(
  file: FileEntry,
  change: () => void,
  successorsOf = (it: FileEntry) => [it],
) {
  const before = SIDES.map((side) => {
    const army = armyOf(file, side);
    return { army, strays: straysOf(file, army), allowed: deploymentSections(file, army) };
  });
  change();
  for (const { army, strays, allowed } of before) {
    const kept = new Set(allowed.flatMap(successorsOf).map(({ table }) => table));
    setDeploymentSections(file, army, ({ table }) => kept.has(table), strays);
  }
}

/** Rewrites an army's `sections` to mean the wanted ones, keeping each name that is still right. */
function setDeploymentSections(
  file: FileEntry,
  army: FileEntry,
  wanted: (it: FileEntry) => boolean,
  strays: string[],
) {
  const names = army.texts("sections").filter((name) => {
    const meant = sectionsCalled(file, name);
    return meant.length > 0 ? meant.every(wanted) : strays.includes(name);
  });
  const named = names.flatMap((name) => sectionsCalled(file, name));
  for (const section of file.list("sections").filter(wanted)) {
    if (includesEntry(named, section)) continue;
    names.push(section.name);
    named.push(...sectionsCalled(file, section.name));
  }
  if (sameValue(names, army.texts("sections"))) return;
  army.set("sections", names.length > 0 ? names : undefined);
}

export function allowDeployment(
  file: FileEntry,
  side: Side,
  section: FileEntry,
  allowed: boolean,
): void {
  const army = file.findOrMake(armyOf(file, side).id);
  const before = deploymentSections(file, army);
  const wanted = (it: FileEntry) => (it.id === section.id ? allowed : includesEntry(before, it));
  setDeploymentSections(file, army, wanted, straysOf(file, army));
}

export function setPoints(section: FileEntry, pointsFor: (side: Side) => number): void {
  const [red, blue] = [pointsFor(Side.RED), pointsFor(Side.BLUE)];
  const [bySide] = section.list("points");
  if (bySide) {
    const changed = SIDES.filter((side) => pointsFor(side) !== pointsOf(section, side));
    for (const side of changed) bySide.set(sideClass(side), pointsFor(side));
  } else {
    section.set("points", red === blue ? red || undefined : { red, blue });
  }
}

export const raisePoints = (section: FileEntry) =>
  setPoints(section, (side) => pointsOf(section, side) + 1);

export function removeEntry(file: FileEntry, entry: FileEntry): void {
  const takeOut = (it: FileEntry) => file.findOrMake(parentId(it.id)).replace(listKey(it.id), it);
  keepingDeployment(file, () => {
    if (listKey(entry.id) === "sections") doorwaysTo(file, entry.name).reverse().forEach(takeOut);
    takeOut(entry);
  });
}

/** Adds a copy of an entry. A copy that has a place on the map goes beside the original. */
export function duplicateEntry(file: FileEntry, entry: FileEntry): FileEntry {
  const list = listKey(entry.id);
  const copy = file.findOrMake(parentId(entry.id)).add(list, copyOf(entry));
  if (copy.name && list !== "terrain") copy.set("name", freeName(file, copy.name));
  for (const opening of copy.list("openings")) {
    if (opening.has("to")) copy.replace("openings", opening);
  }
  const box = boxOf(copy);
  if (box) {
    const centre = roundedSpot(ahead(centreOf(box), box.facing + 90, box.width + INCH));
    setBox(copy, { ...box, centre });
  }
  return copy;
}
