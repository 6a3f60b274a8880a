import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import type { Inches, Visitor } from "./visitor";

/** A visitor in the scenario editor. */
export class Designer {
  private constructor(readonly visitor: Visitor) {}

  /** `from` is a button on the editor's first page. */
  static async start(visitor: Visitor, from?: string): Promise<Designer> {
    await visitor.page.getByRole("link", { name: "Make a scenario" }).click();
    if (from) await visitor.press(from);
    return new Designer(visitor);
  }

  get page() {
    return this.visitor.page;
  }

  get problems() {
    return this.page.getByRole("region", { name: "Problems" });
  }

  field(label: string) {
    return this.page.getByRole("tabpanel").getByLabel(label, { exact: true });
  }

  async fill(label: string, value: string | number): Promise<void> {
    await this.field(label).fill(String(value));
    await this.field(label).blur();
  }

  /** With one place it is a tap, and with two a drag. */
  async draw(tool: string, from: Inches, to?: Inches): Promise<void> {
    await this.visitor.press(tool, this.page.getByRole("toolbar"));
    await (to ? this.visitor.drag(from, to) : this.visitor.pointAt(from));
  }

  async open(name: string, buffer: Buffer): Promise<void> {
    await this.page
      .getByLabel("Open a file")
      .setInputFiles({ name, buffer, mimeType: "text/plain" });
  }

  async save(): Promise<string> {
    const coming = this.page.waitForEvent("download");
    await this.visitor.press("Save");
    return readFile(await (await coming).path(), "utf8");
  }

  /** The draft as the server read it, once it has no complaints. */
  async playable() {
    await expect(this.problems).toHaveAttribute("aria-busy", "false");
    await expect(this.problems).toHaveText("Ready to play");
    const checks = this.visitor.frames.flatMap(({ kind }) =>
      kind.case === "scenarioChecked" ? kind.value : [],
    );
    const scenario = checks.at(-1)?.scenario;
    if (!scenario) throw new Error("The page says that it can be played, but the server has not.");
    return scenario;
  }
}
