// Renders docs/rules as one page, on which each rule is a section with the rule's id.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import { client, project } from "./paths.js";

const BOOKS = ["table", "brigade", "skirmish"];
const RULE_HEADING = /^([A-Z]\d+) /;

/** Links between the books become links within the page; other docs are not served. */
function link({ href, tokens }) {
  const text = this.parser.parseInline(tokens);
  const [, book, rule] = /^(?:(\w+)\.md)?(?:#([a-z]\d+)-.*|#.*)?$/.exec(href) ?? [];
  if (rule) return `<a href="#${rule.toUpperCase()}">${text}</a>`;
  return BOOKS.includes(book) ? `<a href="#${book}">${text}</a>` : text;
}

const markdown = new Marked({ renderer: { link } });

/** Splits a book before each heading down to a rule's level. */
function sectionsOf(tokens) {
  const sections = [];
  for (const token of tokens) {
    if (sections.length === 0 || (token.type === "heading" && token.depth <= 3)) sections.push([]);
    sections.at(-1).push(token);
  }
  return sections;
}

function renderSection(tokens) {
  const rule = tokens[0].type === "heading" && RULE_HEADING.exec(tokens[0].text)?.[1];
  return `<section${rule ? ` id="${rule}"` : ""}>${markdown.parser(tokens)}</section>`;
}

function renderBook(name) {
  const file = join(project, "docs/rules", `${name}.md`);
  if (!existsSync(file)) return "";
  const sections = sectionsOf(markdown.lexer(readFileSync(file, "utf8")));
  return `<article id="${name}">${sections.map(renderSection).join("\n")}</article>`;
}

export function rulebooksPage() {
  const page = readFileSync(join(client, "static/rules.html"), "utf8");
  return page.replace("<!-- books -->", () => BOOKS.map(renderBook).join("\n"));
}
