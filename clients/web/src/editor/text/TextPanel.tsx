import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../model/geometry";
import type { TextHistory } from "../drafts/text-history";
import { asTyped } from "../file/encoding";
import { undoFromMenu, typingRuns } from "../fields/typing";
import { sentenceOf, type LocatedProblem } from "../state/draft-checker";
import { useEditor, type EditorState } from "../state/editor-state";
import { spliceBetween } from "../toml/document";
import { faultMarks, showFaults, type Fault } from "./fault-marks";
import { theme } from "./theme";

/** Marks a change that came from the draft, and so need not be told to it. */
const fromDraft = Annotation.define<true>();

function viewOf(history: TextHistory, root: ShadowRoot): EditorView {
  const currentRun = typingRuns();
  return new EditorView({
    doc: history.text.peek(),
    parent: root,
    root,
    extensions: [
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      bracketMatching(),
      search({ top: true }),
      StreamLanguage.define(toml),
      keymap.of([...defaultKeymap, ...searchKeymap]),
      faultMarks,
      theme,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The scenario as TOML", tabindex: "0" }),
      EditorView.clipboardInputFilter.of(asTyped),
      EditorView.domEventHandlers({ beforeinput: (event) => undoFromMenu(event, history) }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.some((it) => it.annotation(fromDraft))) return;
        const typed = transactions.every((it) =>
          ["input.type", "delete.backward", "delete.forward"].some((kind) => it.isUserEvent(kind)),
        );
        history.replace(state.doc.toString(), typed ? currentRun() : undefined);
      }),
    ],
  });
}

/** Keeps the view up with the draft, its faults and the line asked for. Returns how to stop. */
function follow(view: EditorView, { draft, checker, wantedLine }: EditorState) {
  const faults = (kind: Fault["kind"], list: LocatedProblem[]) =>
    list.map((it) => ({ kind, line: it.line, text: sentenceOf(it) }));
  const stops = [
    draft.text.subscribe((text) => {
      if (text === view.state.doc.toString()) return;
      const changes = spliceBetween(view.state.doc.toString(), text);
      const selection = { anchor: changes.from + changes.insert.length };
      view.dispatch({ changes, selection, scrollIntoView: true, annotations: fromDraft.of(true) });
    }),
    effect(() => {
      if (!checker.current.value) return;
      const { problems, warnings } = checker;
      const all = [...faults("problem", problems.value), ...faults("warning", warnings.value)];
      // A view cannot be changed while it is telling of a change.
      queueMicrotask(() => view.dispatch({ effects: showFaults.of(all) }));
    }),
    wantedLine.subscribe((line) => {
      if (line === undefined) return;
      const { to } = view.state.doc.line(clamp(line, 1, view.state.doc.lines));
      const effects = EditorView.scrollIntoView(to, { y: "center" });
      view.dispatch({ selection: { anchor: to }, effects });
      view.focus();
      wantedLine.value = undefined;
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

/** The page's keys for the map cannot see that the focus is on text inside a shadow root. */
function keepPlainKeys(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
}

/** The Text tab: the file itself, with each fault beneath its line. */
export function TextPanel() {
  const editor = useEditor();
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The content policy forbids the <style> that CodeMirror would add to a document. In a shadow
    // root it uses a constructed style sheet.
    const root = host.current?.attachShadow({ mode: "open" });
    if (!root) return undefined;
    const view = viewOf(editor.draft.history, root);
    const stop = follow(view, editor);
    return () => {
      stop();
      view.destroy();
    };
  }, []);
  return <div ref={host} class="source" onKeyDown={keepPlainKeys} />;
}
