// Changes that touch more than one key. Those that make something return it, to be selected.
import { Side } from "@proto/basics";
import type { TomlTable } from "smol-toml";
import { ahead, centreOf, INCH, whole, type Box } from "../../model/geometry";
import { sideClass, SIDES } from "../../model/sides";
import { Entry, folded, listKey, parentId, same } from "./entry";
import { answersTo, armyOf, isSkirmish, mayDeployIn, pointsOf, unitsOf } from "./layout";
import { boxOf, faceOf, postNear, postOf, postSpot, setBox, setPost } from "./places";
import { readText, writeText } from "./text";

export const ARMOURY = ["profiles", "weapons", "structures"] as const;

export const copyOf = ({ table }: Entry): TomlTable => readText(writeText(new Entry(table))).table;

/** "House", or else "House 2", "House 3" and so on. */
export function freeName(file: Entry, wanted: string, alsoTaken: string[] = []): string {
  const named = [...["sections", ...ARMOURY].flatMap((key) => file.list(key)), ...unitsOf(file)];
  const taken = new Set([...named.map(({ name }) => name), ...alsoTaken].map(folded));
  const stem = wanted.replace(/ \d+$/, "");
  let name = wanted;
  for (let number = 2; taken.has(folded(name)); number++) name = `${stem} ${number}`;
  return name;
}

export function addSection(file: Entry, box: Box): Entry {
  const section = file.add("sections", { name: freeName(file, "House") });
  setBox(section, box);
  if (isSkirmish(file)) section.add("openings", { kind: "door", wall: "south" });
  return section;
}

/** Openings stay on their walls, even those that the file places by the compass. */
export function reshape(entry: Entry, box: Box): void {
  const old = boxOf(entry);
  const onWalls = entry.list("openings").filter((opening) => opening.has("wall"));
  for (const opening of onWalls) {
    if (!old) break;
    const post = postOf(opening, entry, old);
    const resized = old.width !== box.width || old.depth !== box.depth;
    if (faceOf(opening, box) !== post.face || (resized && opening.has("offset"))) {
      setPost(opening, box, resized ? postNear(box, postSpot(box, post), [post.face]) : post);
    }
  }
  setBox(entry, box);
}

export const doorwaysTo = (file: Entry, name: string) =>
  file
    .list("sections")
    .flatMap((section) => section.list("openings"))
    .filter((opening) => opening.has("to") && same(opening.text("to"), name));

/** Makes a change to sections or their names, after which each side may deploy where it could. */
export function keepingBillets(file: Entry, change: () => void, heirsOf = (it: Entry) => [it]) {
  const before = SIDES.map((side) => {
    const army = armyOf(file, side);
    const sections = file.list("sections");
    // A name that never meant anything is a mistake for the author to see, not for us to hide.
    const strays = army
      .texts("sections")
      .filter((name) => !sections.some((it) => answersTo(it, name)));
    return { army, strays, billets: sections.filter((section) => mayDeployIn(army, section)) };
  });
  change();
  for (const { army, strays, billets } of before) {
    const kept = new Set(billets.flatMap(heirsOf).map(({ table }) => table));
    setBillets(file, army, ({ table }) => kept.has(table), strays);
  }
}

/** Keeps each name in the army's list that still means only sections which are wanted. */
function setBillets(
  file: Entry,
  army: Entry,
  wanted: (it: Entry) => boolean,
  strays: string[] = [],
) {
  const sections = file.list("sections");
  const names = army.texts("sections").filter((name) => {
    const meant = sections.filter((section) => answersTo(section, name));
    return meant.length > 0 ? meant.every(wanted) : strays.includes(name);
  });
  for (const section of sections.filter(wanted)) {
    if (!names.some((name) => answersTo(section, name))) names.push(section.name);
  }
  army.set("sections", names.length > 0 ? names : undefined);
}

export function allowDeployment(file: Entry, side: Side, section: Entry, allowed: boolean): void {
  const army = file.reach(armyOf(file, side).id);
  const billets = file.list("sections").filter((it) => mayDeployIn(army, it));
  setBillets(file, army, ({ id }) =>
    id === section.id ? allowed : billets.some((it) => it.id === id),
  );
}

export function setPoints(section: Entry, pointsFor: (side: Side) => number): void {
  const [red, blue] = [pointsFor(Side.RED), pointsFor(Side.BLUE)];
  const bySide = { [sideClass(Side.RED)]: red, [sideClass(Side.BLUE)]: blue };
  section.set("points", red === blue ? red || undefined : bySide);
}

export const raisePoints = (section: Entry) =>
  setPoints(section, (side) => pointsOf(section, side) + 1);

/** The keys that may name an entry, and the entries that have them. */
function mentionsOf(file: Entry, entry: Entry): [Entry, string][] {
  const list = listKey(entry.id);
  if (list === "sections") return doorwaysTo(file, entry.name).map((it) => [it, "to"]);
  if (!ARMOURY.some((key) => key === list)) return [];
  const users = list === "structures" ? file.list("sections") : unitsOf(file);
  const mentions = [
    ...users.map((user): [Entry, string] => [user, list.slice(0, -1)]),
    ...file
      .list(list)
      .flatMap((it): [Entry, string][] => (it.id === entry.id ? [] : [[it, "like"]])),
  ];
  return mentions.filter(([user, key]) => user.has(key) && same(user.text(key), entry.name));
}

/** Whatever named it goes on naming it. */
export function rename(file: Entry, entry: Entry, name: string): void {
  keepingBillets(file, () => {
    for (const [user, key] of mentionsOf(file, entry)) user.set(key, name);
    entry.set("name", name);
  });
}

export function remove(file: Entry, entry: Entry): void {
  const takeOut = (it: Entry) => file.reach(parentId(it.id)).replace(listKey(it.id), it);
  keepingBillets(file, () => {
    if (listKey(entry.id) === "sections") doorwaysTo(file, entry.name).reverse().forEach(takeOut);
    takeOut(entry);
  });
}

/** A copy that has a place goes beside the original. */
export function duplicate(file: Entry, entry: Entry): Entry {
  const list = listKey(entry.id);
  const copy = file.reach(parentId(entry.id)).add(list, copyOf(entry));
  if (copy.name && list !== "terrain") copy.set("name", freeName(file, copy.name));
  for (const opening of copy.list("openings")) {
    if (opening.has("to")) copy.replace("openings", opening);
  }
  const box = boxOf(copy);
  if (box) {
    const centre = whole(ahead(centreOf(box), box.facing + 90, box.width + INCH));
    setBox(copy, { ...box, centre });
  }
  return copy;
}
