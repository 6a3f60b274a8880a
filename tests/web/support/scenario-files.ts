// Scenario files for the editor's tests, and the real program's reading of them.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromJsonString } from "@bufbuild/protobuf";
import type { Scenario } from "@proto/scenario";
import { ScenarioCheckedSchema } from "@proto/wire";
import { FileEntry } from "../../../clients/web/src/editor/file/entry";
import { TomlText } from "../../../clients/web/src/editor/toml/document";
import { patchFile } from "../../../clients/web/src/editor/toml/patch-file";
import { PROGRAM } from "./server";

const STOCK = new URL("../../../rules/scenario/stock/", import.meta.url);

export const STOCK_FILES = readdirSync(STOCK).map((name) => ({
  name,
  text: readFileSync(new URL(name, STOCK), "utf8"),
}));

const ownFile = (name: string) =>
  readFileSync(new URL(`../scenarios/${name}.toml`, import.meta.url), "utf8");

export const COMMENTED = ownFile("commented");
export const BATTLE = ownFile("commented-battle");

export const fromNotepad = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

export const fileOf = (text: string) => new FileEntry(new TomlText(text).table);

export const edited = (text: string, edit: (file: FileEntry) => unknown) =>
  patchFile(new TomlText(text), (table) => edit(new FileEntry(table))).text;

/** A text with each piece replaced. Each must occur exactly once. */
export function replaced(text: string, ...changes: [old: string, now: string][]): string {
  return changes.reduce((result, [old, now]) => {
    const pieces = result.split(old);
    if (pieces.length !== 2) throw new Error(`"${old}" occurs ${pieces.length - 1} times.`);
    return pieces.join(now);
  }, text);
}

export function checked(text: string) {
  const folder = mkdtempSync(join(tmpdir(), "garrison-editor-"));
  const path = join(folder, "draft.toml");
  writeFileSync(path, text);
  const { stdout } = spawnSync(PROGRAM, ["check", "--json", path], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  return fromJsonString(ScenarioCheckedSchema, stdout);
}

export function understood(text: string): Scenario {
  const { scenario, problems } = checked(text);
  if (!scenario) throw new Error(problems.map((problem) => problem.text).join("\n"));
  return scenario;
}
