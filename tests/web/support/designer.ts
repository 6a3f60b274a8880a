import { expect } from "@playwright/test";
import { Visitor, type Inches } from "./visitor";

/** A visitor in the scenario editor. */
export class Designer {
  private constructor(readonly visitor: Visitor) {}

  /** `from` is a button on the editor's first page. */
  static async start(visitor: Visitor, from?: string): Promise<Designer> {
    await visitor.page.getByRole("link", { name: "Make a scenario" }).click();
    if (from) await visitor.press(from);
    return new Designer(visitor);
  }

  static async withFile(visitor: Visitor, text: string): Promise<Designer> {
    const designer = await Designer.start(visitor);
    await designer.open("mill.toml", Buffer.from(text));
    await expect(designer.problems).toHaveAttribute("aria-busy", "false");
    return designer;
  }

  /** The editor opened afresh in the same browser. */
  async inAnotherTab(): Promise<Designer> {
    const home = new URL("./", this.page.url()).href;
    const visitor = new Visitor(await this.page.context().newPage(), home, false);
    await visitor.page.goto(home);
    return Designer.start(visitor);
  }

  get heading() {
    return this.page.getByRole("heading", { level: 1 });
  }

  get drafts() {
    return this.page.getByRole("region", { name: "Your drafts" }).getByRole("listitem");
  }

  get text() {
    return this.page.getByRole("textbox", { name: "The scenario as TOML" });
  }

  /** Those in or near view: the text has no elements for lines that are far off. */
  get faultyLines() {
    return this.text.locator(".faulty-line");
  }

  get picture() {
    return this.page.locator(".map image");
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

  /** Pastes over the whole text. */
  async write(text: string): Promise<void> {
    await this.visitor.openTab("Text");
    await this.text.press("Control+a");
    await this.text.evaluate((box, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** Plays ten games, and leaves the results on show. */
  async testBalance(): Promise<void> {
    await this.visitor.press("Test the balance");
    await this.visitor.press("10 games");
    await this.visitor.press("Run");
    await expect(this.visitor.dialog).toContainText("10 of 10 games played", { timeout: 120_000 });
  }

  /** With one place it is a tap, and with two a drag. */
  async draw(tool: string, from: Inches, to?: Inches): Promise<void> {
    await this.visitor.press(tool, this.page.getByRole("toolbar"));
    await (to ? this.visitor.drag(from, to) : this.visitor.pointAt(from));
  }

  /** Taps out a path or an outline, and leaves it unfinished. */
  async trace(tool: string, ...points: Inches[]): Promise<void> {
    await this.visitor.press(tool, this.page.getByRole("toolbar"));
    for (const point of points) await this.visitor.pointAt(point);
  }

  async choose(label: string, option: string): Promise<void> {
    await this.field(label).selectOption({ label: option });
  }

  /** Lays a picture of this size in pixels on the table. */
  async layPicture(width: number, height: number): Promise<void> {
    const url = await this.page.evaluate(
      (size) => Object.assign(document.createElement("canvas"), size).toDataURL(),
      { width, height },
    );
    await this.choosePicture("sheet.png", Buffer.from(url.split(",")[1] ?? "", "base64"));
    await expect(this.picture).toBeVisible();
  }

  async choosePicture(name: string, buffer: Buffer): Promise<void> {
    await this.page
      .getByLabel(/^Choose .* picture/)
      .setInputFiles({ name, buffer, mimeType: "image/png" });
  }

  async open(name: string, buffer: Buffer): Promise<void> {
    await this.page
      .getByLabel("Open a file")
      .setInputFiles({ name, buffer, mimeType: "text/plain" });
  }

  async save(): Promise<string> {
    return (await this.visitor.download("Save")).toString();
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
