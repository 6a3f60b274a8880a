// Dividing a text that is not TOML into what can be read and what cannot, since a parser stops at
// the first fault.
import { parsedToml, type TomlText } from "./document";

const HEADING = /^\s*\[\[?\s*[A-Za-z_][^,=\n]*$/;
const PAIR = /^\s*[^\s={}[\]#][^={}[\]#]*=/;
/** How many lines that look like statements may turn out to be inside a text or an inline table. */
const MOST_FALSE_STARTS = 20;
/** Past this many faults, the rest of the text is left unread. */
const MOST_BROKEN_PARTS = 10;

interface BrokenText {
  /** Each statement that is not TOML, after as many line feeds as keep it on its own line. */
  parts: { firstLine: number; text: string }[];
  /** The rest of the file, if that can be read. */
  rest?: TomlText;
}

/** The lines in runs, each from a line that looks like a heading or a pair up to the next. */
function runsOf(text: string): string[] {
  const runs: string[] = [];
  for (const line of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
    const starts = HEADING.test(line.trimEnd()) || PAIR.test(line);
    runs.push((starts ? "" : (runs.pop() ?? "")) + line);
  }
  return runs;
}

/** How many runs, from the first, make one sound statement; 0 if the first is at fault. */
function soundRuns(runs: string[]): number {
  const mayGoOn = /"""|'''|\{/.test(runs[0] ?? "");
  for (let count = 1; count <= (mayGoOn ? runs.length : 1); count++) {
    if (parsedToml(runs.slice(0, count).join(""))) return count;
  }
  return 0;
}

export function divideBroken(text: string): BrokenText {
  const runs = runsOf(text);
  const parts: BrokenText["parts"] = [];
  let [rest, line, underBrokenHeading] = ["", 1, false];
  for (let index = 0; index < runs.length && parts.length < MOST_BROKEN_PARTS;) {
    const count = soundRuns(runs.slice(index, index + MOST_FALSE_STARTS));
    const statement = runs.slice(index, (index += count || 1)).join("");
    if (statement.trimStart().startsWith("[")) underBrokenHeading = count === 0;
    if (count === 0) {
      const lines = statement.trimEnd().split("\n");
      while (lines.length > 1 && /^\s*(#|$)/.test(lines.at(-1) ?? "")) lines.pop();
      parts.push({ firstLine: line, text: "\n".repeat(line - 1) + lines.join("\n") });
    } else if (!underBrokenHeading) {
      rest += statement;
    }
    line += statement.split("\n").length - 1;
  }
  return { parts, rest: parsedToml(rest) };
}
