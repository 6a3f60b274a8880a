// What a screen reader is told without asking. Each line is added once to a live region.
import { spoken } from "../model/format";

/** Time for a dialog that opens with the news to take the focus, which would cut speech short. */
const GATHERING_MS = 100;
/** A line is then removed, so that someone who reads through the page does not meet stale news. */
const KEPT_MS = 10_000;

let waiting: string[] = [];

function addWaitingLines(): void {
  // A modal dialog silences all that is outside it, so each has a region of its own.
  const inDialog = [...document.querySelectorAll("dialog[open] > .announcer")].at(-1);
  const region = inDialog ?? document.querySelector("body > .announcer");
  for (const text of waiting) {
    const line = Object.assign(document.createElement("div"), { textContent: text });
    region?.append(line);
    setTimeout(() => line.remove(), KEPT_MS);
  }
  waiting = [];
}

/** Has a screen reader say a line, after whatever it is saying. */
export function announce(text: string): void {
  if (text && waiting.push(spoken(text)) === 1) setTimeout(addWaitingLines, GATHERING_MS);
}
