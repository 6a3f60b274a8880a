import type { Part } from "@proto/position";
import type { Unit } from "@proto/scenario";
import type { FunctionComponent } from "preact";
import type { Box } from "../../model/geometry";
import { fileOfText, type FileEntry } from "../file/entry";
import type { FileRules } from "../file/file-rules";
import { layoutOf } from "../file/layout";
import { sketchOf } from "../file/sketch";
import type { DrawTool } from "./draw-tool";
import type { EditorState } from "./editor-state";

/** As much of a unit as the map needs in order to draw it where it is set up. */
export interface UnitSketch {
  unit: Unit;
  part: Part["rules"];
  base: Pick<Box, "width" | "depth">;
}

/** All that the editor does differently from one rule set to the next. */
export interface EditorRuleSet {
  /** The value of a scenario's `rules`. */
  name: string;
  file: FileRules;
  /** What a new unit is called until it is renamed. */
  newUnitName: string;
  /** A unit's line in the roster, without its name and points. */
  summariseUnit(editor: EditorState, unit: FileEntry): string;
  sketchUnit(editor: EditorState, unit: FileEntry): UnitSketch;
  UnitFields: FunctionComponent<{ unit: FileEntry; army: FileEntry }>;
  SectionFields: FunctionComponent<{ section: FileEntry }>;
  ScenarioFields?: FunctionComponent;
  ArmyFields?: FunctionComponent<{ army: FileEntry }>;
  CommandFields?: FunctionComponent<{ command: FileEntry }>;
  OpeningFields?: FunctionComponent<{ opening: FileEntry }>;
  RampartFields?: FunctionComponent<{ rampart: FileEntry }>;
  GateFields?: FunctionComponent<{ gate: FileEntry }>;
  /** Tools beyond those that every rule set has. */
  drawTools?: DrawTool[];
  /** A tab of the rule set's own, and the keys of the file's lists that are changed in it. */
  tab?: { title: string; lists: readonly string[]; Panel: FunctionComponent };
}

export type EditorRuleSets = [EditorRuleSet, ...EditorRuleSet[]];

/** A draft whose `rules` is missing or misspelt is edited under the first rule set. */
export const ruleSetNamed = (ruleSets: EditorRuleSets, rules: string) =>
  ruleSets.find(({ name }) => name === rules) ?? ruleSets[0];

/** Enough of a file's scenario to make a picture of it. */
export function sketchOfText(ruleSets: EditorRuleSets, text: string) {
  const file = fileOfText(text);
  return sketchOf(file, layoutOf(file), ruleSetNamed(ruleSets, file.word("rules")).file);
}
