// Points at a control of the match screen, which it finds by its name as the learner would.
import { useLayoutEffect } from "preact/hooks";

const MARK = "data-pointed";
const CONTROLS = ".match-screen :is(aside, .caption) :is(button, select)";

const nameOf = (control: HTMLElement) =>
  control.getAttribute("aria-label") ?? (control.closest("label") ?? control).textContent ?? "";

function controlNamed(name: string): HTMLElement | undefined {
  const named = [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => !control.closest("[role=tabpanel]") && nameOf(control).trim().startsWith(name),
  );
  const shown = named.find((control) => getComputedStyle(control).visibility === "visible");
  // On a phone, another tab may be covering the orders.
  return shown ?? (named.length > 0 && name !== "Orders" ? controlNamed("Orders") : undefined);
}

export const pointedControl = () => document.querySelector<HTMLElement>(`[${MARK}]`);

/** Keeps the mark on a control, however often the panels are drawn again. */
export function usePointer(name?: string): void {
  useLayoutEffect(() => {
    if (!name) return undefined;
    const point = () => {
      const control = controlNamed(name);
      if (control === pointedControl()) return;
      pointedControl()?.removeAttribute(MARK);
      control?.setAttribute(MARK, "");
      control?.scrollIntoView({ block: "nearest" });
    };
    point();
    const observer = new MutationObserver(point);
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    return () => {
      observer.disconnect();
      pointedControl()?.removeAttribute(MARK);
    };
  }, [name]);
}

/** G moves the focus. Unlike the page's other keys it works from a list, where a step may leave it. */
export function useGoToKey(control: () => HTMLElement | null): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (event.key.toLowerCase() !== "g" || modified || isOccupied()) return;
      event.preventDefault();
      control()?.focus();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** Whether the learner is typing or in a dialog, and so must keep the focus. */
export const isOccupied = () => !!document.activeElement?.matches("input, dialog *");
