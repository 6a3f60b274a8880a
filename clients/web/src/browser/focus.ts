// Keeps the keyboard's place when the control that has the focus is removed, hidden or disabled.
// The focus goes to the panel around it and never to another button, which Enter would then press.
import { lastPress } from "./second-tap";

const PANELS = ':is(section, main, div)[tabindex="-1"], [role=tabpanel]';

const canTakeFocus = (element: Element) =>
  element.getClientRects().length > 0 &&
  !element.matches(":disabled") &&
  getComputedStyle(element).visibility === "visible";

function focusFirstOf(panels: (HTMLElement | null)[]): void {
  panels.find((panel) => panel && canTakeFocus(panel))?.focus({ preventScroll: true });
}

/** Where work goes on: the seat's controls if they are on show, or else the map or the page. */
const mainPanels = () =>
  [".orders[tabindex]", "main"].map((selector) => document.querySelector<HTMLElement>(selector));

/** Takes the focus off any button, so that Enter confirms the order. */
export const focusOrders = () => focusFirstOf(mainPanels());

export function keepFocus(): void {
  let focused: Element | undefined;
  let panelsAround: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    focused = event.target as Element;
    panelsAround = event
      .composedPath()
      .filter((it): it is HTMLElement => it instanceof HTMLElement && it.matches(PANELS));
  });
  const rescue = () => {
    const { activeElement, body } = document;
    const movedOn = activeElement !== body && activeElement !== focused;
    if (!focused || movedOn || lastPress() || canTakeFocus(focused)) return;
    focusFirstOf([...panelsAround, ...mainPanels()]);
  };
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
