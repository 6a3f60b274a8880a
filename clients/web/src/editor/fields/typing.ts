// How typing, in a field or in the text, joins the draft's one history.
import type { TextHistory } from "../drafts/text-history";

/** A pause of this length ends a run of typing, which is one step to undo. */
const PAUSE_MS = 1000;

/** Returns a function to call at each keystroke, which gives the run that the keystroke is in. */
export function typingRuns(): () => object {
  let [run, lastMs] = [{}, 0];
  return () => {
    if (performance.now() - lastMs > PAUSE_MS) run = {};
    lastMs = performance.now();
    return run;
  };
}

/** Turns Undo or Redo from the browser's menu, or a phone's keyboard, into the draft's own. */
export function undoFromMenu(event: InputEvent, history: TextHistory): void {
  if (!event.inputType.startsWith("history")) return;
  event.preventDefault();
  if (event.inputType === "historyUndo") history.undo();
  else history.redo();
}
