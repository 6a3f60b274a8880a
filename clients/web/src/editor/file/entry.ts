// A scenario file's tables, read as forgivingly as the server reads them. A key that is not changed
// keeps its spelling and its value.
import { INCH, type Spot } from "../../model/geometry";
import { parsedToml } from "../toml/document";
import { isTable, listOf, valueAt, type TomlTable, type TomlValue } from "../toml/values";
import { parseLength } from "./lengths";
import { looseForm, sameWord } from "./names";

const textOf = (value?: TomlValue) =>
  value === undefined || typeof value === "object" ? "" : String(value);

const lengthOf = (value?: TomlValue) => parseLength(textOf(value));

/** A length in inches, as a file gives it. Adding 0 turns -0 into 0. */
export const inInches = (length: number) => Math.round(length) / INCH + 0;

function spotOf(value?: TomlValue): Spot | undefined {
  const [x, y] = listOf(value).map(lengthOf);
  return x === undefined || y === undefined ? undefined : { x, y };
}

/** A length as it is to be written. One that is no different keeps its unit and its spelling. */
const written = (length: number, old?: TomlValue) =>
  old !== undefined && lengthOf(old) === Math.round(length) ? old : inInches(length);

const writtenPair = ({ x, y }: Spot, old?: TomlValue) =>
  [x, y].map((length, index) => written(length, listOf(old)[index]));

export const pairOf = ({ x, y }: Spot) => [inInches(x), inInches(y)];

/** One table of the file. Its `id`, such as "sections/2/openings/0", finds it again in a copy. */
export class FileEntry {
  constructor(
    readonly table: TomlTable,
    readonly id = "",
  ) {}

  get name(): string {
    return this.text("name");
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  get(key: string): TomlValue | undefined {
    return valueAt(this.table, this.spelling(key));
  }

  /** Sets a key or, given no value, takes it out. */
  set(key: string, value?: TomlValue): void {
    if (value === undefined) Reflect.deleteProperty(this.table, this.spelling(key));
    else this.table[this.spelling(key)] = value;
  }

  /** Sets a length or a pair of lengths. */
  setLength(key: string, length: number | Spot): void {
    const old = this.get(key);
    this.set(key, typeof length === "number" ? written(length, old) : writtenPair(length, old));
  }

  /** Sets a list of points. One that has not moved stays as it was written, wherever it now is. */
  setPoints(key: string, points: Spot[]): void {
    const old = listOf(this.get(key));
    const former = ({ x, y }: Spot, index: number) =>
      old.length === points.length
        ? old[index]
        : old.find((it) => spotOf(it)?.x === x && spotOf(it)?.y === y);
    this.set(
      key,
      points.map((point, index) => writtenPair(point, former(point, index))),
    );
  }

  text(key: string): string {
    return textOf(this.get(key));
  }

  texts(key: string): string[] {
    return listOf(this.get(key)).map(textOf);
  }

  word(key: string): string {
    return looseForm(this.text(key));
  }

  flag(key: string, standard = false): boolean {
    return this.has(key) ? ["true", "yes"].includes(this.word(key)) : standard;
  }

  length(key: string): number | undefined {
    return lengthOf(this.get(key));
  }

  number(key: string): number | undefined {
    const hundredths = this.length(key);
    return hundredths === undefined ? undefined : hundredths / INCH;
  }

  point(key: string): Spot | undefined {
    return spotOf(this.get(key));
  }

  /** Those of a list of points that can be read. */
  points(key: string): Spot[] {
    return listOf(this.get(key)).flatMap((value) => spotOf(value) ?? []);
  }

  /** The tables under a key. A table that stands alone counts as a list of one. */
  list(key: string): FileEntry[] {
    return listOf(this.get(key)).flatMap((value, index) =>
      isTable(value) ? new FileEntry(value, childId(this.id, key, index)) : [],
    );
  }

  /** The first table under a key, or an empty one that is not in the file. */
  child(key: string): FileEntry {
    return this.list(key)[0] ?? new FileEntry({}, childId(this.id, key, 0));
  }

  add(key: string, table: TomlTable): FileEntry {
    const list = [...listOf(this.get(key)), table];
    this.set(key, list);
    return new FileEntry(table, childId(this.id, key, list.length - 1));
  }

  /** Puts `tables` in the place of `old` in a list. Given no tables, takes `old` out. */
  replace(key: string, old: FileEntry, ...tables: TomlTable[]): void {
    const list = listOf(this.get(key)).flatMap((value) => (value === old.table ? tables : [value]));
    this.set(key, list.length > 0 ? list : undefined);
  }

  /** Finds an entry by its id, making any table on the way that is missing. */
  findOrMake(id: string): FileEntry {
    const [key, index, ...rest] = id.split("/");
    if (!key) return this;
    const wanted = childId(this.id, key, Number(index));
    let next = this.list(key).find((entry) => entry.id === wanted);
    if (!next) {
      next = new FileEntry({}, wanted);
      this.set(key, next.table);
    }
    return next.findOrMake(rest.join("/"));
  }

  private spelling(key: string): string {
    if (Object.hasOwn(this.table, key)) return key;
    return Object.keys(this.table).find((given) => sameWord(given, key)) ?? key;
  }
}

/** A text that is not TOML counts as an empty file. */
export const fileOfText = (text: string) => new FileEntry(parsedToml(text)?.table ?? {});

export const childId = (parent: string, key: string, index: number) =>
  `${parent && `${parent}/`}${looseForm(key).replaceAll(" ", "_")}/${index}`;

export const parentId = (id: string) => id.split("/").slice(0, -2).join("/");

/** The key of the list that an entry is in. */
export const listKey = (id: string) => id.split("/").at(-2) ?? "";

export const isWithin = (id: string, outer: string) => `${id}/`.startsWith(`${outer}/`);
