import { TomlText } from "../toml/document";
import { patchFile } from "../toml/patch-file";
import { FileEntry } from "./entry";
import type { FileRules } from "./file-rules";
import { unitsOf } from "./layout";

const blankText = (rules: string) => `title = "New scenario"
rules = "${rules}"
table = [36, 24]
turns = 6

[red]
home = "north"
zone = { from = [0, 20], to = [36, 24] }
units = [
  { name = "Defenders" },
]

[blue]
home = "south"
zone = { from = [0, 0], to = [36, 4] }
units = [
  { name = "Attackers" },
]
`;

/** An empty table that can be played at once, so that every problem comes from a later change. */
export function blankScenario(rules: string, { newUnitKeys }: FileRules): string {
  return patchFile(new TomlText(blankText(rules)), (table) => {
    for (const unit of unitsOf(new FileEntry(table))) Object.assign(unit.table, newUnitKeys);
  }).text;
}
