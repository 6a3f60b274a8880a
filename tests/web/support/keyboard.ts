import { expect, type Locator, type Page } from "@playwright/test";
import type { Visitor } from "./visitor";

/** Presses Tab, or Shift and Tab if it lies behind, until a control has the focus. */
export async function tabTo(control: Locator): Promise<void> {
  await expect(control.and(control.page().locator(":not(:disabled)"))).toBeVisible();
  const nextKey = () =>
    control.evaluate((it) => {
      if (it.matches(":focus")) return "";
      const place = document.activeElement?.compareDocumentPosition(it) ?? 0;
      return place & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
    });
  for (let presses = 0; presses < 80; presses++) {
    const key = await nextKey();
    if (!key) break;
    await control.page().keyboard.press(key);
  }
  await expect(control).toBeFocused();
}

/** Runs in the page, and keeps each text that comes into a live region which is not silenced. */
function listen(): string[] {
  const heard: string[] = [];
  const LIVE = "[aria-live], [role=alert], [role=status], [role=log], output";
  const note = (node: Node) => {
    const element = node instanceof Element ? node : node.parentElement;
    const region = element?.closest(LIVE);
    const silenced = document.querySelector("dialog[open]")?.contains(node) === false;
    if (silenced || region?.ariaLive === "off") return;
    const spoken = region ? [node] : [...(element?.querySelectorAll("[role=alert]") ?? [])];
    heard.push(...spoken.map(({ textContent }) => textContent ?? ""));
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === "characterData") note(target);
      else addedNodes.forEach(note);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
  return heard;
}

/** A visitor who has only a keyboard and a screen reader. */
export class KeyboardUser {
  readonly page: Page;

  private constructor(
    readonly visitor: Visitor,
    readonly heard: () => Promise<string[]>,
  ) {
    this.page = visitor.page;
  }

  static async of(visitor: Visitor): Promise<KeyboardUser> {
    const lines = await visitor.page.evaluateHandle(listen);
    return new KeyboardUser(visitor, () => lines.jsonValue());
  }

  /** Presses keys, and checks after each that the focus is somewhere, and is drawn. */
  async type(...keys: string[]): Promise<void> {
    for (const key of keys) {
      // An Enter that is hard upon another does nothing, unless some other key came between.
      if (key === "Enter") await this.page.keyboard.press("Shift");
      await this.page.keyboard.press(key);
      await this.expectFocus();
    }
  }

  async expectFocus(): Promise<void> {
    await expect(this.page.locator(":focus-visible:not(body, :disabled)")).toBeVisible();
  }

  async activate(control: Locator): Promise<void> {
    await tabTo(control);
    await this.visitor.settled();
    await this.type("Enter");
  }

  press(name: string | RegExp): Promise<void> {
    return this.activate(this.page.getByRole("button", { name, exact: true }).last());
  }

  /** Waits for a line to be said, and checks that it was said only once. */
  async hears(line: RegExp): Promise<void> {
    const said = async () => (await this.heard()).filter((it) => line.test(it));
    await expect.poll(said, { intervals: [50], message: line.source }).toHaveLength(1);
    await this.expectFocus();
  }

  /** Gives the draft order, and waits until the server has accepted it. */
  confirm(): Promise<void> {
    return this.visitor.give(/^(Confirm|Ready)/, (button) => this.activate(button));
  }
}
