// Keeping who may deploy, and who starts, in each section, while sections and their names change.
import { SIDES } from "../../model/sides";
import { sameValue } from "../toml/values";
import { listKey, type FileEntry } from "./entry";
import {
  armyOf,
  commandsOf,
  deploymentSections,
  entryNamed,
  includesEntry,
  sectionsCalled,
  unitsOf,
} from "./layout";

/** The armies, and the commands that have `sections` of their own (T15). */
const deployersOf = (file: FileEntry) => [
  ...SIDES.map((side) => armyOf(file, side)),
  ...commandsOf(file).filter((command) => command.has("sections")),
];

/** The names in a `sections` list that match none. They are kept, for the author to mend. */
const straysOf = (file: FileEntry, deployer: FileEntry) =>
  deployer.texts("sections").filter((name) => sectionsCalled(file, name).length === 0);

export const startingSection = (file: FileEntry, unit: FileEntry) =>
  unit.has("in") ? entryNamed(file.list("sections"), unit.text("in")) : undefined;

/**
 * Makes a change to sections or their names, and lets all troops still deploy or start where they
 * could. A unit whose section has gone is left for its player to deploy.
 */
export function keepingDeployment(
  file: FileEntry,
  change: () => void,
  successorsOf = (it: FileEntry) => [it],
) {
  const lists = deployersOf(file).map((deployer) => ({
    deployer,
    strays: straysOf(file, deployer),
    allowed: deploymentSections(file, deployer),
  }));
  const garrisons = unitsOf(file).map((unit) => ({ unit, section: startingSection(file, unit) }));
  change();
  for (const { deployer, strays, allowed } of lists) {
    const kept = new Set(allowed.flatMap(successorsOf).map(({ table }) => table));
    setDeploymentSections(file, deployer, ({ table }) => kept.has(table), strays);
  }
  for (const { unit, section } of garrisons) {
    if (!section || startingSection(file, unit)?.table === section.table) continue;
    unit.set("in", file.list("sections").find(({ table }) => table === section.table)?.name);
  }
}

/** Rewrites a `sections` list to mean the wanted ones, keeping each name that is still right. */
function setDeploymentSections(
  file: FileEntry,
  deployer: FileEntry,
  wanted: (it: FileEntry) => boolean,
  strays: string[],
) {
  const names = deployer.texts("sections").filter((name) => {
    const meant = sectionsCalled(file, name);
    return meant.length > 0 ? meant.every(wanted) : strays.includes(name);
  });
  const named = names.flatMap((name) => sectionsCalled(file, name));
  for (const section of file.list("sections").filter(wanted)) {
    if (includesEntry(named, section)) continue;
    names.push(section.name);
    named.push(...sectionsCalled(file, section.name));
  }
  if (sameValue(names, deployer.texts("sections"))) return;
  // Without its list, even an empty one, a command would have the army's.
  const needed = names.length > 0 || listKey(deployer.id) === "commands";
  deployer.set("sections", needed ? names : undefined);
}

/** Lets an army or a command deploy in a section, or stops it. */
export function allowDeployment(
  file: FileEntry,
  { id }: FileEntry,
  section: FileEntry,
  allowed: boolean,
): void {
  const deployer = file.findOrMake(id);
  const before = deploymentSections(file, deployer);
  const wanted = (it: FileEntry) => (it.id === section.id ? allowed : includesEntry(before, it));
  setDeploymentSections(file, deployer, wanted, straysOf(file, deployer));
}
