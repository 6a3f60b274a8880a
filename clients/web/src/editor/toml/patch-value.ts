// The text of one changed value. The library writes and patches it, one list or table at a time.
import { patch, stringify } from "@decimalturn/toml-patch";
import { childrenOf, parsedToml, spliced, type SyntaxNode, type TomlText } from "./document";
import {
  isTable,
  sameValue,
  valueAt,
  type Origins,
  type TomlTable,
  type TomlValue,
} from "./values";

const PAIR = "v = ";
const MULTILINE = '"""\ntext"""';

const libraryPatched = (source: string, value: TomlValue) =>
  patch(PAIR + source, { v: value }, { inlineTableStart: 0 }).slice(PAIR.length);

const means = (source: string, value: TomlValue) =>
  sameValue(parsedToml(PAIR + source)?.table.v, value);

export const keyText = (key: string) => stringify({ [key]: 0 }).replace(/ = 0\s*$/, "");

/** A new value on one line. The library's spaces inside square brackets are taken out. */
const inlineText = (value: TomlValue) =>
  stringify({ v: value }, { inlineTableStart: 0, multilineArray: false, multilineTable: false })
    .slice(PAIR.length)
    .trimEnd()
    .replace(/("(?:\\.|[^"\\])*")|(\[) | (\])/g, "$1$2$3");

export const isRows = (value?: TomlValue): value is TomlTable[] =>
  Array.isArray(value) && value.length > 0 && value.every(isTable);

/** Lines of text have a line each in the file. */
function plainText(value: TomlValue): string {
  if (typeof value !== "string" || !value.includes("\n")) return inlineText(value);
  const text = libraryPatched(MULTILINE, value);
  return means(text, value) ? text : inlineText(value);
}

/** Breaks a changed text's long lines beside the same words as before. The library joins them. */
function withOldLineBreaks(old: string, changed: string): string {
  const CONTEXT = 12;
  let [result, done] = ["", 0];
  for (const { 0: lineBreak, index } of old.matchAll(/\\[ \t]*\n\s*/g)) {
    const before = old.slice(Math.max(index - CONTEXT, 0), index);
    const after = old.slice(index + lineBreak.length).slice(0, CONTEXT);
    const found = changed.indexOf(before, done);
    const at = found < 0 ? changed.indexOf(after, done) : found + before.length;
    if (at < 0 || /\s/.test(changed.charAt(at))) continue;
    result += changed.slice(done, at) + lineBreak;
    done = at;
  }
  return result + changed.slice(done);
}

function patchedString(source: string, value: string): string {
  if (source.startsWith('"""')) {
    const joined = libraryPatched(source.startsWith('"""\n') ? MULTILINE : '"""text"""', value);
    return withOldLineBreaks(source, joined);
  }
  const outgrown = value.includes("\n") || (source.startsWith("'") && value.includes("'"));
  return outgrown && !source.startsWith("'''") ? plainText(value) : libraryPatched(source, value);
}

/**
 * Takes an item out of a list. One with a line to itself takes its comments with it. The library
 * would move blank lines, and can leave the closing bracket inside a comment.
 */
function withoutItem(list: string, item: string): string {
  const ways = [
    new RegExp(`(?:^[ \\t]*#.*\\n)*^[ \\t]*${item}[ \\t]*,[ \\t]*(?:#.*)?\\n`, "m"),
    new RegExp(`(?:^[ \\t]*#.*\\n)*^[ \\t]*${item}[ \\t]*(?:#.*)?\\n(?=(?:\\s|#.*\\n)*\\])`, "m"),
    new RegExp(`${item}[ \\t]*,[ \\t]*`),
    new RegExp(`${item}((?:\\s|#.*\\n)*),`),
    new RegExp(`(?:(?<="),[ \\t]*)?${item}`),
  ];
  const way = ways.find((it) => it.test(list));
  return way
    ? list.replace(way, (_, between) => (typeof between === "string" ? between : ""))
    : list;
}

/** Adds the missing items to a list. The library cannot if comments stand among items on a line. */
function withItems(list: string, items: string[]): string {
  const commentsIn = (text: string) => text.match(/#.*/g)?.join();
  const patched = libraryPatched(list, items);
  if (means(patched, items) && commentsIn(patched) === commentsIn(list)) return patched;
  return items.reduce((text, item, index) => {
    if (text.includes(`"${item}"`)) return text;
    const previous = index > 0 && `"${items[index - 1] ?? ""}"`;
    return previous ? text.replace(previous, `$&, "${item}"`) : text.replace("[", `["${item}", `);
  }, list);
}

/** Works out the new text of values that a file has as pairs. */
export class ValuePatcher {
  /** Begins each stand-in, and is nowhere in the file. */
  private readonly mark: string;

  constructor(
    private readonly toml: TomlText,
    private readonly origins: Origins,
  ) {
    this.mark = "item";
    while (toml.text.includes(`"${this.mark}`)) this.mark += "_";
  }

  patched(node: SyntaxNode, old: TomlValue | undefined, value: TomlValue): string {
    const source = this.toml.sourceOf(node);
    if (sameValue(old, value)) return source;
    const text = this.keepingLayout(node, old, value);
    // Writing a list or table afresh would lose its comments. It is better that the change fails.
    const hasComments = childrenOf(node).length > 0 && source.includes("#");
    return text !== undefined && (hasComments || means(text, value)) ? text : this.written(value);
  }

  /** The value of a new pair. */
  written(value: TomlValue): string {
    return isRows(value)
      ? `[\n${value.map((row) => this.rowLines(row)).join("")}]`
      : plainText(value);
  }

  /** A row that has moved from another list brings its comments. */
  private rowLines(row: TomlTable, text = inlineText(row)): string {
    const origin = this.origins.get(row);
    const { above = "", beside = "" } = (origin && this.toml.commentsOfRow(origin)) ?? {};
    return `${above}  ${text},${beside}\n`;
  }

  private keepingLayout(node: SyntaxNode, old: TomlValue | undefined, value: TomlValue) {
    if (Array.isArray(old) && Array.isArray(value)) return this.patchedList(node, old, value);
    if (isTable(old) && isTable(value)) return this.patchedTable(node, old, value);
    if (isTable(old) && isRows(value)) {
      const lines = (row: TomlTable) =>
        this.rowLines(
          row,
          this.origins.get(row) === old ? this.patched(node, old, row) : undefined,
        );
      return `[\n${value.map(lines).join("")}]`;
    }
    if (typeof old !== typeof value || typeof value === "object") return undefined;
    const source = this.toml.sourceOf(node);
    return typeof value === "string" ? patchedString(source, value) : libraryPatched(source, value);
  }

  private patchedList(node: SyntaxNode, old: TomlValue[], list: TomlValue[]): string {
    const places = this.oldPlaces(old, list);
    let frame = this.frameOf(node);
    for (const index of old.keys()) {
      if (!places.includes(index)) frame = withoutItem(frame, `"${this.standIn(index)}"`);
    }
    const children = childrenOf(node);
    const texts = new Map<string, string>();
    for (const [index, item] of list.entries()) {
      const place = places[index] ?? -1;
      const child = children[place];
      if (child) texts.set(this.standIn(place), this.patched(child.node, old[place], item));
      else texts.set(this.standIn(old.length + index), inlineText(item));
    }
    if (places.includes(-1)) frame = withItems(frame, [...texts.keys()]);
    return this.filled(frame, texts);
  }

  /** For each item of a list, its place in the old list, or -1 if it is new. */
  private oldPlaces(old: TomlValue[], list: TomlValue[]): number[] {
    let next = 0;
    return list.map((item, index) => {
      const origin = this.origins.get(item);
      if (!isTable(item) && old.length === list.length) return index;
      const place = old.findIndex(
        (it, at) => at >= next && (isTable(item) ? it === origin : sameValue(it, item)),
      );
      next = Math.max(next, place + 1);
      return place;
    });
  }

  private patchedTable(node: SyntaxNode, old: TomlTable, table: TomlTable): string {
    const children = childrenOf(node);
    if (children.some(({ path }) => path.length > 1)) {
      return libraryPatched(this.toml.sourceOf(node), table);
    }
    const texts = new Map<string, string>();
    const standIns = new Map<string, string>();
    const frameWithThese = (frame: string) => libraryPatched(frame, Object.fromEntries(standIns));
    for (const [index, child] of children.entries()) {
      const key = String(child.path[0]);
      const value = valueAt(table, key);
      if (value === undefined) continue;
      standIns.set(key, this.standIn(index));
      texts.set(this.standIn(index), this.patched(child.node, valueAt(old, key), value));
    }
    // Keys go before others come, or the library would take one for the other renamed.
    let frame = this.frameOf(node);
    if (standIns.size < children.length) frame = frameWithThese(frame);
    const added = Object.entries(table).filter(([key]) => !standIns.has(key));
    for (const [index, [key, value]] of added.entries()) {
      standIns.set(key, this.standIn(children.length + index));
      texts.set(this.standIn(children.length + index), inlineText(value));
    }
    return this.filled(added.length > 0 ? frameWithThese(frame) : frame, texts);
  }

  private standIn(index: number): string {
    return `${this.mark}${index}`;
  }

  /**
   * A list or table with a short stand-in for each value. The library then cannot mistake one item
   * for an equal one, and is quick however much the items hold.
   */
  private frameOf(node: SyntaxNode): string {
    const start = this.toml.spanOf(node).from;
    const splices = childrenOf(node).map((child, index) => {
      const { from, to } = this.toml.spanOf(child.node);
      return { from: from - start, to: to - start, insert: `"${this.standIn(index)}"` };
    });
    return spliced(this.toml.sourceOf(node), splices);
  }

  private filled(frame: string, texts: Map<string, string>): string {
    const standIns = new RegExp(`"(${this.mark}\\d+)"`, "g");
    return frame.replace(standIns, (whole, standIn: string) => texts.get(standIn) ?? whole);
  }
}
