// Renaming an entry or a building.
import { keepingDeployment } from "./deployment";
import type { FileEntry } from "./entry";
import type { FileRules } from "./file-rules";
import { sameName } from "./names";
import {
  BUILDING_NAME,
  holdersOf,
  inArmyOf,
  nameKeyOf,
  renameEverywhere,
  SECTION_NAME,
  SHARED_REFERENCES,
  type KeyPath,
} from "./references";

/** Orders call these by name, so no two of them may share one. */
const ORDERED_BY_NAME = [SECTION_NAME, "objectives/name", "army/units/name"];

const referencesOf = (rules: FileRules) => [...SHARED_REFERENCES, ...(rules.references ?? [])];

/** A section that names no building is a building of its own name. */
export const buildingOf = (section: FileEntry) => section.text("building") || section.name;

export const sectionsOfBuilding = (file: FileEntry, building: string) =>
  file.list("sections").filter((section) => sameName(buildingOf(section), building));

/** Whether another entry has a name, so that its mentions and this entry's would be confused. */
export function isNameTaken(file: FileEntry, entry: FileEntry, name: string): boolean {
  const own = nameKeyOf(entry);
  return (ORDERED_BY_NAME.includes(own) ? ORDERED_BY_NAME : [inArmyOf(entry, own)])
    .flatMap((path) => holdersOf(file, path))
    .some((other) => other.entry.id !== entry.id && sameName(other.entry.name, name));
}

const giver = (path: KeyPath) => (entry: FileEntry) => ({
  entry,
  path,
  key: path.split("/").at(-1) ?? "",
});

/** Renames an entry and every mention of it, with any building that is named after it. */
export function renameEntry(file: FileEntry, entry: FileEntry, name: string, rules: FileRules) {
  const path = nameKeyOf(entry);
  const annexes =
    path === SECTION_NAME && !entry.has("building")
      ? sectionsOfBuilding(file, entry.name).filter((section) => section.has("building"))
      : [];
  const givers = [giver(path)(entry), ...annexes.map(giver(BUILDING_NAME))];
  keepingDeployment(file, () => renameEverywhere(file, referencesOf(rules), givers, name));
}

export function renameBuilding(file: FileEntry, building: string, name: string, rules: FileRules) {
  const sections = sectionsOfBuilding(file, building);
  keepingDeployment(file, () => {
    for (const section of sections) section.set("building", buildingOf(section));
    renameEverywhere(file, referencesOf(rules), sections.map(giver(BUILDING_NAME)), name);
  });
}

/** Makes a section part of a building. If it was the whole of its last, that is only renamed. */
export function setBuilding(
  file: FileEntry,
  section: FileEntry,
  name: string | undefined,
  rules: FileRules,
): void {
  const alone = sectionsOfBuilding(file, buildingOf(section)).length === 1;
  if (name && alone && section.has("building") && sectionsOfBuilding(file, name).length === 0) {
    renameBuilding(file, buildingOf(section), name, rules);
  } else {
    keepingDeployment(file, () => section.set("building", name));
  }
}
