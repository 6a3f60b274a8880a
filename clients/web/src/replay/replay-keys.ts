import { useLayoutEffect, useRef } from "preact/hooks";
import type { Keys } from "../ui/keys";

/** The keys that a control keeps for itself if it was reached by keyboard. */
const KEPT_KEYS: [selector: string, keys: RegExp][] = [
  ["button, a, summary, [type=checkbox]", /^ $/],
  ["[role=tab]", /^Arrow/],
  ["select, input:not([type=checkbox], [type=range])", /./],
];

/**
 * Keys that work whatever was last clicked. Someone who moves about by keyboard still has the keys of
 * the control that they have reached.
 */
export function useReplayKeys(keys: Keys): void {
  const current = useRef(keys);
  current.current = keys;
  useLayoutEffect(() => {
    let pointing = true;
    const onPointer = () => (pointing = true);
    const onKey = (event: KeyboardEvent) => {
      const { key, target } = event;
      if (key === "Tab") pointing = false;
      const act = current.current[key.length === 1 ? key.toLowerCase() : key];
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!act || modified || document.querySelector("dialog[open]")) return;
      if (target instanceof HTMLElement) {
        const kept = KEPT_KEYS.some(([which, own]) => target.matches(which) && own.test(key));
        if (kept && !pointing) return;
        // Firefox would still press a focused button when the space bar came up.
        if (kept) target.blur();
      }
      event.preventDefault();
      event.stopPropagation();
      act(event);
    };
    addEventListener("pointerdown", onPointer, true);
    addEventListener("keydown", onKey, true);
    return () => {
      removeEventListener("pointerdown", onPointer, true);
      removeEventListener("keydown", onKey, true);
    };
  }, []);
}
