// Which entry each line of a file belongs to.
import { childrenOf, type Path, type SyntaxNode, type TomlText } from "../toml/document";
import { childId } from "./entry";

/** The id of the entry at a path. A table that stands alone is the first of a list. */
function idAt(path: Path): string {
  return path.reduce<string>((id, step, depth) => {
    const next = path[depth + 1];
    return typeof step === "number" ? id : childId(id, step, typeof next === "number" ? next : 0);
  }, "");
}

const covers = ({ loc }: SyntaxNode, line: number) =>
  loc.start.line <= line && line <= loc.end.line;

/** The outermost inline table that begins on a line, or else the innermost that runs through it. */
function tableOn(line: number, node: SyntaxNode, path: Path): Path | undefined {
  const own = node.type === "InlineTable" ? path : undefined;
  if (own && node.loc.start.line === line) return own;
  const [only, ...others] = childrenOf(node).filter((child) => covers(child.node, line));
  if (!only || others.length > 0) return own;
  return tableOn(line, only.node, [...path, ...only.path]) ?? own;
}

export function entryOnLine({ statements }: TomlText, line: number): string {
  const statement = statements.find(({ node }) => covers(node, line));
  if (!statement) return "";
  const { isPair, node, path } = statement;
  return idAt(isPair ? (tableOn(line, node, path) ?? path.slice(0, -1)) : path);
}
