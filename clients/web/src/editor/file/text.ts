// Between a file's bytes and its tables. The library reads TOML and spells each key and value; the
// layout is ours, so that a saved file looks like one written by hand.
import { parse, stringify, TomlError, type TomlTable, type TomlValue } from "smol-toml";
import { childId, Entry, isTable } from "./entry";

export interface Line {
  text: string;
  /** The id of the entry that it belongs to. */
  owner: string;
}

export function decode(bytes: Uint8Array): string {
  const mark = `${bytes[0]},${bytes[1]}`;
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Throws an error that names the line. */
export function readText(text: string): Entry {
  const plain = text.replace(/\r\n?/g, "\n").replaceAll("\uFEFF", "").replaceAll("\u00A0", " ");
  try {
    return new Entry(parse(plain, { integersAsBigInt: "asNeeded" }));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace(/^[^:]*: /, "") ?? "";
    throw new Error(`Line ${error.line} is not TOML: ${cause}.`, { cause: error });
  }
}

const spellKey = (key: string) => stringify({ [key]: 0 }).replace(/ = 0\s*$/, "");

function spell(value: TomlValue): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  if (!isTable(value)) return stringify({ v: value }).slice("v = ".length).trimEnd();
  const pairs = Object.entries(value).map(([key, item]) => `${spellKey(key)} = ${spell(item)}`);
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

/** A backslash at the end of a line joins it to the next. */
function spellProse(text: string): string {
  const wrap = (line: string) => line.replace(/(?=.{101})(.{1,99} )(?=\S)/gy, "$1\\\n");
  const lines = text.split("\n").map((line) => wrap(spell(line).slice(1, -1)));
  return `"""\n${lines.join("\n")}"""`;
}

const isRows = (value: TomlValue): value is TomlTable[] =>
  Array.isArray(value) && value.length > 0 && value.every(isTable);

function pairLines(owner: string, key: string, value: TomlValue): Line[] {
  const start = `${spellKey(key)} = `;
  if (isRows(value)) {
    const rows = value.map((row, index) => ({
      text: `  ${spell(row)},`,
      owner: childId(owner, key, index),
    }));
    return [{ text: `${start}[`, owner }, ...rows, { text: "]", owner }];
  }
  if (isTable(value)) return [{ text: start + spell(value), owner: childId(owner, key, 0) }];
  const prose = typeof value === "string" && (value.length > 100 || value.includes("\n"));
  return (start + (prose ? spellProse(value) : spell(value)))
    .split("\n")
    .map((text) => ({ text, owner }));
}

/** Empty for a value that is better written without headings. */
function headedLines(key: string, value: TomlValue): Line[] {
  const under = (heading: string, table: TomlTable, index: number) => {
    const owner = childId("", key, index);
    const pairs = Object.entries(table).flatMap((pair) => pairLines(owner, ...pair));
    return [{ text: "", owner }, { text: heading, owner }, ...pairs];
  };
  if (isTable(value)) return under(`[${spellKey(key)}]`, value, 0);
  if (!isRows(value) || !value.some((table) => Object.values(table).some(isRows))) return [];
  return value.flatMap((table, index) => under(`[[${spellKey(key)}]]`, table, index));
}

export function linesOf(file: Entry): Line[] {
  const pairs: Line[] = [];
  const headed: Line[] = [];
  for (const [key, value] of Object.entries(file.table)) {
    const lines = headedLines(key, value);
    if (lines.length > 0) headed.push(...lines);
    else pairs.push(...pairLines("", key, value));
  }
  return [...pairs, ...headed];
}

export const writeText = (file: Entry) =>
  linesOf(file)
    .map(({ text }) => `${text}\n`)
    .join("");

/** Whether a "#" stands anywhere but in a string. */
export const hasComments = (text: string) =>
  text.split("#").length > writeText(readText(text)).split("#").length;
