import { useLayoutEffect, useRef } from "preact/hooks";
import { INCH, type Spot } from "../model/geometry";

/** Keyboard shortcuts by `KeyboardEvent.key`, with letters in lower case. */
export type Keys = Partial<Record<string, (event: KeyboardEvent) => void>>;

/** Whether the element that has the focus needs this key for itself. */
function focusNeedsKey({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("input, textarea, select")) return key !== "Escape";
  if (target.matches("[role=tab]") && key.startsWith("Arrow")) return true;
  return target.matches("button, a, summary") && (key === "Enter" || key === " ");
}

export function useKeys(keys: Keys): void {
  const current = useRef(keys);
  current.current = keys;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const act = current.current[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!act || modified || event.defaultPrevented || focusNeedsKey(event)) return;
      event.preventDefault();
      act(event);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** The arrow keys, as steps across the table of an inch or, with Shift, a tenth. */
export function arrowKeys(move: (by: Spot) => void): Keys {
  const toward = (x: number, y: number) => (event: KeyboardEvent) => {
    const step = event.shiftKey ? INCH / 10 : INCH;
    move({ x: x * step, y: y * step });
  };
  return {
    ArrowUp: toward(0, 1),
    ArrowDown: toward(0, -1),
    ArrowLeft: toward(-1, 0),
    ArrowRight: toward(1, 0),
  };
}

// A button that was clicked gives up the focus, or Enter would press it again instead of confirming.
addEventListener("click", ({ detail, target }) => {
  if (detail > 0 && target instanceof Element)
    target.closest<HTMLElement>(".screen button")?.blur();
});
