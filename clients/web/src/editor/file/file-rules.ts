import type { Scenario, Section } from "@proto/scenario";
import type { TomlTable } from "smol-toml";
import type { FileEntry } from "./entry";

/** What a rule set adds to the reading and changing of a scenario file. */
export interface FileRules {
  /** A new unit's keys, besides its name. */
  newUnitKeys: TomlTable;
  /** Gives a section that has just been drawn whatever it needs to be playable. */
  completeSection?(section: FileEntry): void;
  /** Joins two neighbours that were made by dividing one section. */
  joinSections?(section: FileEntry, next: FileEntry): void;
  /** The fields of a section that only this rule set draws. */
  sketchSection?(file: FileEntry, section: FileEntry): Partial<Omit<Section, "$typeName">>;
  /** The fields of an opening that only this rule set draws. */
  sketchOpening?(opening: FileEntry): Pick<Scenario["openings"][number], "kind">;
}
