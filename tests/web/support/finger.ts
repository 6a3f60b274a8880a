import { expect, type CDPSession, type Locator, type Page } from "@playwright/test";
import { SECOND_TAP } from "../../../clients/web/src/browser/second-tap";

interface Pixel {
  x: number;
  y: number;
}

/** How long after a tap the second half of a double tap is stamped. */
const DOUBLE_TAP_GAP_MS = 150;
/** Time for the page to hear from the server and change. */
const SETTLING_MS = 300;

/** Scrolls to an element, and says whether it is then still and on top. Runs in the page. */
async function bringUnderFinger(element: Element): Promise<boolean> {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  await document.fonts.ready;
  const still = element.getBoundingClientRect().y === y;
  return still && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** A finger on a touch screen. */
export class Finger {
  /**
   * Whether every tap is a double tap. The second half is stamped as following at once, but comes
   * only when the page has had time to put something else under it.
   */
  tapsTwice = false;
  private glass?: Promise<CDPSession>;
  private last?: Pixel & { timeMs: number };

  constructor(private readonly page: Page) {}

  async tapOn(target: Locator): Promise<void> {
    await expect(target).toBeEnabled();
    await expect.poll(() => target.evaluate(bringUnderFinger), { intervals: [50] }).toBe(true);
    await this.tap(await middleOf(target));
  }

  /** A tap that is meant, and so is not hard upon the last. */
  async tap(pixel: Pixel): Promise<void> {
    await this.waitUnlessAwayFrom(pixel);
    const timeMs = Date.now();
    await this.touch([[pixel]], timeMs);
    if (!this.tapsTwice) return;
    await this.page.waitForTimeout(SETTLING_MS);
    await this.touch([[pixel]], timeMs + DOUBLE_TAP_GAP_MS);
  }

  /** Taps the same pixel again, as someone does who doubts that the first tap was felt. */
  async tapAgain(): Promise<void> {
    if (this.last) await this.tap(this.last);
  }

  /** Puts fingers on the glass, moves them through some places and lifts them. */
  async swipe(...places: Pixel[][]): Promise<void> {
    await this.touch(places, Date.now());
  }

  private async waitUnlessAwayFrom({ x, y }: Pixel): Promise<void> {
    const { last } = this;
    if (!last || Math.hypot(x - last.x, y - last.y) > SECOND_TAP.px + 1) return;
    await this.page.waitForTimeout(Math.max(last.timeMs + SECOND_TAP.ms + 50 - Date.now(), 0));
  }

  private async touch(places: Pixel[][], timeMs: number): Promise<void> {
    const glass = await (this.glass ??= this.page.context().newCDPSession(this.page));
    for (const [index, fingers] of [...places, []].entries()) {
      const added = fingers.length > (places[index - 1]?.length ?? 0);
      await glass.send("Input.dispatchTouchEvent", {
        type: added ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd",
        touchPoints: fingers.map(({ x, y }, id) => ({ x, y, id })),
        timestamp: timeMs / 1000,
      });
    }
    const lifted = places.at(-1)?.at(-1);
    this.last = lifted && { x: lifted.x, y: lifted.y, timeMs };
  }
}

export async function middleOf(target: Locator): Promise<Pixel> {
  const box = await target.boundingBox();
  if (!box) throw new Error("What was to be tapped is not on screen.");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
