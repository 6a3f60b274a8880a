// The second half of a double tap, double click or double Enter does nothing. By the time it lands
// the page has often changed, and it would press whatever has come to lie under the finger.

/** How soon after a tap, and how near it, another counts as its second half. */
export const SECOND_TAP = { ms: 500, px: 24 };

const CONTROLS = "button, a, summary, label, input, select, textarea";
/** Controls that are meant to be pressed again and again. */
const REPEATING = ".square:not([aria-pressed]), textarea, input:not([type=checkbox])";

interface Press {
  x: number;
  y: number;
  timeMs: number;
  byMouse: boolean;
  control: Element | null;
  dialog: Element | null;
}

let earlier: Press | undefined;
let latest: Press | undefined;
let second = false;
let enteredMs = -Infinity;

/** Whether the press in hand is the second half of a double tap or click. */
export const isSecondTap = () => second;

/** The pixel of the window that was last pressed, unless the keyboard has been used since. */
export const lastPress = (): { x: number; y: number } | undefined => latest;

/** A press on a dialog itself is a press on its backdrop, which closes it. */
const controlOf = ({ target }: Event) =>
  target instanceof HTMLDialogElement ? target : (target as Element).closest(CONTROLS);

function notePress(event: PointerEvent): void {
  const { clientX: x, clientY: y, timeStamp: timeMs } = event;
  const dialog = (event.target as Element).closest("dialog");
  const byMouse = event.pointerType === "mouse";
  earlier = latest;
  latest = { x, y, timeMs, byMouse, control: controlOf(event), dialog };
  second =
    !byMouse &&
    !!earlier &&
    timeMs - earlier.timeMs < SECOND_TAP.ms &&
    Math.hypot(x - earlier.x, y - earlier.y) < SECOND_TAP.px;
}

/** The system counts a mouse's clicks, by the user's own setting. */
function noteClickCount({ detail }: MouseEvent): void {
  if (latest?.byMouse) second = detail > 1;
}

function noteRelease({ clientX: x, clientY: y, timeStamp: timeMs }: PointerEvent): void {
  if (latest) latest = { ...latest, x, y, timeMs };
}

function swallow(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopPropagation();
}

function swallowIfUnmeant(event: Event): void {
  const control = controlOf(event);
  if (!control || !latest) return;
  const repeated = control === earlier?.control && control.matches(REPEATING);
  // A dialog that opened or closed during the press has put something else under it.
  const changed = control.closest("dialog") !== latest.dialog;
  if (changed || (second && !repeated)) swallow(event);
}

/** The second click on a control that has gone would select the page that has taken its place. */
function selectNothingIfUnmeant(event: MouseEvent): void {
  if (second && earlier?.control && !controlOf(event)) event.preventDefault();
}

function noteKey(): void {
  latest = undefined;
  second = false;
}

function swallowSecondEnter(event: KeyboardEvent): void {
  const again = event.repeat || event.timeStamp - enteredMs < SECOND_TAP.ms;
  enteredMs = event.key === "Enter" ? event.timeStamp : -Infinity;
  if (event.key === "Enter" && again && !controlOf(event)?.matches(REPEATING)) swallow(event);
}

export function ignoreSecondTaps(): void {
  const first = { capture: true, passive: false };
  addEventListener("pointerdown", notePress, first);
  addEventListener("pointerup", noteRelease, first);
  addEventListener("keydown", noteKey, first);
  addEventListener("touchend", swallowIfUnmeant, first);
  addEventListener("mousedown", noteClickCount, first);
  addEventListener("mousedown", swallowIfUnmeant, first);
  addEventListener("mousedown", selectNothingIfUnmeant, first);
  // A click with no count comes from the keyboard or a screen reader.
  addEventListener("click", (event) => event.detail > 0 && swallowIfUnmeant(event), first);
}

/** Not for the editor, where a second Enter ends a shape or starts another line. */
export function ignoreSecondEnters(): void {
  addEventListener("keydown", swallowSecondEnter, { capture: true });
}
