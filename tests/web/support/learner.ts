import { expect } from "@playwright/test";
import { middleOf } from "./finger";
import type { Visitor } from "./visitor";

/** Someone who knows nothing of the game, and does only what a lesson says and points at. */
export class Learner {
  /** All that the coach has said, in order. */
  readonly told: string[] = [];
  /** Called at each step, before it is followed. */
  onStep?: () => Promise<void>;

  constructor(
    readonly visitor: Visitor,
    private readonly by: "pointing" | "keyboard" = "pointing",
  ) {}

  get coach() {
    return this.visitor.page.getByRole("region", { name: "Lesson" });
  }

  get words() {
    return this.coach.locator("[aria-live]");
  }

  get pointedControl() {
    return this.visitor.page.locator("[data-pointed]");
  }

  async open(link: string): Promise<void> {
    await this.visitor.hit(this.visitor.page.getByRole("link", { name: link }));
    await expect(this.words).toContainText(/\w/);
  }

  /** Follows the lesson until the coach says something. */
  async followUntil(wanted: RegExp): Promise<void> {
    for (;;) {
      await expect(this.words).not.toContainText(/Wait for the enemy|Watch the map/);
      const words = await this.read();
      this.told.push(words);
      await this.onStep?.();
      if (wanted.test(words)) return;
      expect(this.told.length, this.told.join("\n")).toBeLessThan(90);
      await (this.by === "keyboard" ? this.type(words) : this.point());
      await expect.poll(() => this.read(), { intervals: [30] }).not.toBe(words);
    }
  }

  private async read(): Promise<string> {
    return (await this.words.textContent()) ?? "";
  }

  private async point(): Promise<void> {
    const { visitor, pointedControl } = this;
    const next = this.coach.getByRole("button", { name: "Next" });
    const ring = visitor.page.locator(".coach-ring.to");
    const button = pointedControl.and(visitor.page.locator("button"));
    if (await next.isVisible()) return visitor.hit(next);
    if (await button.isVisible()) return visitor.hit(button);
    const middle = await middleOf(ring);
    await (visitor.finger?.tap(middle) ?? visitor.page.mouse.click(middle.x, middle.y));
  }

  private async type(words: string): Promise<void> {
    const { page } = this.visitor;
    const arrows = [...words.matchAll(/(\d+) (up|down|left|right)/g)];
    for (const [, count, way = ""] of arrows) {
      const key = `Arrow${way.charAt(0).toUpperCase()}${way.slice(1)}`;
      for (let left = Number(count); left > 0; left--) await page.keyboard.press(key);
    }
    if (arrows.length > 0) return;
    await expect(this.coach.locator(".next").or(this.pointedControl).first()).toBeEnabled();
    await page.keyboard.press("g");
    const listed = await page.locator("select:focus").isVisible();
    await page.keyboard.press(listed ? "ArrowDown" : "Enter");
  }
}
