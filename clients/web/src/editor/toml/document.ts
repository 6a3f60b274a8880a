// A file's text with its tables, and where in the text each heading and pair stands.
import { TomlDocument } from "@decimalturn/toml-patch";
import type { TomlTable } from "./values";

/** The keys and list positions that lead from the top of a file to a value. */
export type Path = readonly (string | number)[];

interface Position {
  line: number;
  column: number;
}

/** As much of a node of the library's syntax tree as is read here. */
export interface SyntaxNode {
  type: string;
  loc: { start: Position; end: Position };
}

interface PairNode extends SyntaxNode {
  key: { value: string[] };
  value: SyntaxNode;
}

interface BlockNode extends SyntaxNode {
  key: SyntaxNode & { item: { value: string[] } };
  items: SyntaxNode[];
}

interface Span {
  from: number;
  to: number;
}

/** A `[heading]` or a `key = value` pair. Its span is of whole lines. */
export interface Statement extends Span {
  path: Path;
  /** The path of the heading that it is, or stands under. */
  heading: Path;
  /** The heading's brackets and key, or the pair's value. */
  node: SyntaxNode;
  isPair: boolean;
}

/** The items of an array, or the values of an inline table. */
export function childrenOf(node: SyntaxNode): { path: Path; node: SyntaxNode }[] {
  const { items = [] } = node as { items?: { item?: SyntaxNode }[] };
  const children = items.flatMap(({ item }) => item ?? []);
  return node.type === "InlineTable"
    ? (children as PairNode[]).map(({ key, value }) => ({ path: key.value, node: value }))
    : children.map((child, index) => ({ path: [index], node: child }));
}

export const startsWith = (path: Path, start: Path) =>
  start.every((step, index) => path[index] === step);

/** The server reads these as spaces or as nothing. Spaces keep every position as it is. */
const withPlainSpaces = (text: string) => text.replace(/[\u00A0\uFEFF]/g, " ");

export class TomlText {
  readonly table: TomlTable;
  readonly statements: Statement[] = [];
  private readonly lineStarts: number[];

  /** Throws if the text is not TOML. Its lines must end in line feeds alone. */
  constructor(readonly text: string) {
    const document = new TomlDocument(withPlainSpaces(text));
    this.table = document.toJsObject as TomlTable;
    this.lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
    const listLengths = new Map<string, number>();
    for (const block of document.cst as SyntaxNode[]) {
      if (block.type.startsWith("Table")) this.addBlock(block as BlockNode, listLengths);
      else this.addPair(block, []);
    }
  }

  spanOf({ loc }: SyntaxNode): Span {
    const offset = ({ line, column }: Position) => (this.lineStarts[line - 1] ?? 0) + column;
    return { from: offset(loc.start), to: offset(loc.end) };
  }

  sourceOf(node: SyntaxNode): string {
    const { from, to } = this.spanOf(node);
    return this.text.slice(from, to);
  }

  /** The comments of a table that has lines to itself in a list: those above it, and beside it. */
  commentsOfRow(row: TomlTable): { above?: string; beside?: string } | undefined {
    for (const { path, node } of this.statements) {
      const list = path.reduce<unknown>(
        (it, step) => (it as TomlTable | undefined)?.[step],
        this.table,
      );
      const child = Array.isArray(list) ? childrenOf(node)[list.indexOf(row)] : undefined;
      if (!child) continue;
      const [whole, { from, to }] = [this.spanOf(node), this.spanOf(child.node)];
      return {
        above: /\n((?:[ \t]*#.*\n)*)[ \t]*$/.exec(this.text.slice(whole.from, from))?.[1],
        beside: /^[ \t]*,?([ \t]*#.*)/.exec(this.text.slice(to))?.[1],
      };
    }
    return undefined;
  }

  private addBlock({ type, key, items }: BlockNode, listLengths: Map<string, number>): void {
    const path: (string | number)[] = [];
    for (const [depth, step] of key.item.value.entries()) {
      path.push(step);
      const list = JSON.stringify(path);
      if (type === "TableArray" && depth === key.item.value.length - 1) {
        listLengths.set(list, (listLengths.get(list) ?? 0) + 1);
      }
      const length = listLengths.get(list);
      if (length) path.push(length - 1);
    }
    this.statements.push({ ...this.linesOf(key), path, heading: path, node: key, isPair: false });
    for (const item of items) this.addPair(item, path);
  }

  private addPair(item: SyntaxNode, heading: Path): void {
    if (item.type !== "KeyValue") return;
    const { key, value: node } = item as PairNode;
    const path = [...heading, ...key.value];
    this.statements.push({ ...this.linesOf(node), path, heading, node, isPair: true });
  }

  private linesOf({ loc }: SyntaxNode): Span {
    return {
      from: this.lineStarts[loc.start.line - 1] ?? 0,
      to: this.lineStarts[loc.end.line] ?? this.text.length,
    };
  }
}

/** The text parsed, or nothing if it is not TOML. */
export function parsedToml(text: string): TomlText | undefined {
  try {
    return new TomlText(text);
  } catch {
    return undefined;
  }
}

export interface Splice extends Span {
  insert: string;
}

/** Makes splices that do not overlap. Insertions at one place keep their order. */
export function spliced(text: string, splices: Splice[]): string {
  let [result, done] = ["", 0];
  for (const { from, to, insert } of [...splices].sort((a, b) => a.from - b.from || a.to - b.to)) {
    result += text.slice(done, from) + insert;
    done = Math.max(done, to);
  }
  return result + text.slice(done);
}

/** The one splice that turns a text into another, as short as it can be. */
export function spliceBetween(before: string, after: string): Splice {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}
