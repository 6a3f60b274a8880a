// The text's looks. They are here, since the page's style sheets do not reach into a shadow root.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "#655d4d", fontStyle: "italic" },
  { tag: tags.string, color: "#2c5631" },
  { tag: tags.number, color: "#1d4a8a" },
  { tag: tags.atom, color: "#70440a", fontWeight: "600" },
]);

const layout = EditorView.theme({
  "&": { height: "100%", background: "#fff", fontSize: "var(--text-size)" },
  "&.cm-focused": { outline: "2px solid #1a73e8", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "ui-monospace, monospace", lineHeight: "1.45" },
  ".cm-gutters": { color: "var(--faint)", background: "var(--paper)", border: "0" },
  ".cm-activeLineGutter": { color: "var(--ink)", background: "var(--gold-wash)" },
  ".problem": { "--edge": "var(--alarm)", "--wash": "#fbe3dc" },
  ".warning": { "--edge": "#70440a", "--wash": "var(--gold-wash)" },
  ".faulty-line, .fault-note": { background: "var(--wash)", boxShadow: "inset 3px 0 var(--edge)" },
  ".fault-note": {
    padding: "0.1rem 0.5rem 0.25rem",
    color: "var(--edge)",
    font: "600 0.9rem/1.25 Sans, sans-serif",
    whiteSpace: "normal",
  },
  ".cm-textfield, .cm-button, .cm-panel.cm-search label": { fontSize: "inherit" },
});

export const theme = [layout, syntaxHighlighting(colours)];
