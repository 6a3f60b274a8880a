// Between a file's text and its tables. The library parses TOML and writes each key and value; the
// arrangement of lines is ours, so that a saved file looks like one written by hand.
import { parse, stringify, TomlError, type TomlTable, type TomlValue } from "smol-toml";
import { childId, FileEntry, isTable } from "./entry";

export interface TomlLine {
  text: string;
  /** The id of the entry that the line belongs to. */
  owner: string;
}

/** Parses a file's text, or throws an error that names the line. */
export function readToml(text: string): FileEntry {
  try {
    return new FileEntry(parse(text, { integersAsBigInt: "asNeeded" }));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace(/^[^:]*: /, "") ?? "";
    throw new Error(`Line ${error.line} is not TOML: ${cause}.`, { cause: error });
  }
}

const quotedKey = (key: string) => stringify({ [key]: 0 }).replace(/ = 0\s*$/, "");

function inlineValue(value: TomlValue): string {
  if (Array.isArray(value)) return `[${value.map(inlineValue).join(", ")}]`;
  if (!isTable(value)) return stringify({ v: value }).slice("v = ".length).trimEnd();
  const pairs = Object.entries(value).map(
    ([key, item]) => `${quotedKey(key)} = ${inlineValue(item)}`,
  );
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

/** Long text as a TOML multi-line string, in which a backslash joins a line to the next. */
function multilineString(text: string): string {
  const wrap = (line: string) => line.replace(/(?=.{101})(.{1,99} )(?=\S)/gy, "$1\\\n");
  const lines = text.split("\n").map((line) => wrap(inlineValue(line).slice(1, -1)));
  return `"""\n${lines.join("\n")}"""`;
}

const isRows = (value: TomlValue): value is TomlTable[] =>
  Array.isArray(value) && value.length > 0 && value.every(isTable);

function pairLines(owner: string, key: string, value: TomlValue): TomlLine[] {
  const start = `${quotedKey(key)} = `;
  if (isRows(value)) {
    const rows = value.map((row, index) => ({
      text: `  ${inlineValue(row)},`,
      owner: childId(owner, key, index),
    }));
    return [{ text: `${start}[`, owner }, ...rows, { text: "]", owner }];
  }
  if (isTable(value)) return [{ text: start + inlineValue(value), owner: childId(owner, key, 0) }];
  const prose = typeof value === "string" && (value.length > 100 || value.includes("\n"));
  return (start + (prose ? multilineString(value) : inlineValue(value)))
    .split("\n")
    .map((text) => ({ text, owner }));
}

/** A value's lines under `[heading]`s; none if the value is better written as a plain pair. */
function headedLines(key: string, value: TomlValue): TomlLine[] {
  const under = (heading: string, table: TomlTable, index: number) => {
    const owner = childId("", key, index);
    const pairs = Object.entries(table).flatMap((pair) => pairLines(owner, ...pair));
    return [{ text: "", owner }, { text: heading, owner }, ...pairs];
  };
  if (isTable(value)) return under(`[${quotedKey(key)}]`, value, 0);
  if (!isRows(value) || !value.some((table) => Object.values(table).some(isRows))) return [];
  return value.flatMap((table, index) => under(`[[${quotedKey(key)}]]`, table, index));
}

export function linesOf(file: FileEntry): TomlLine[] {
  const pairs: TomlLine[] = [];
  const headed: TomlLine[] = [];
  for (const [key, value] of Object.entries(file.table)) {
    const lines = headedLines(key, value);
    if (lines.length > 0) headed.push(...lines);
    else pairs.push(...pairLines("", key, value));
  }
  return [...pairs, ...headed];
}

export const writeToml = (file: FileEntry) =>
  linesOf(file)
    .map(({ text }) => `${text}\n`)
    .join("");

/** Whether a file has a "#" anywhere but in a string. */
export const hasComments = (text: string) =>
  text.split("#").length > writeToml(readToml(text)).split("#").length;
