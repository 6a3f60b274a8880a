import { readFile } from "node:fs/promises";
import { fromBinary } from "@bufbuild/protobuf";
import { expect, type Locator, type Page } from "@playwright/test";
import { ClientMessageSchema, ServerMessageSchema, type ServerMessage } from "@proto/wire";
import { Finger } from "./finger";

/** A place on the table, in inches from its south-west corner. */
export type Inches = [x: number, y: number];

/** One person at one browser, who acts only as a person could. */
export class Visitor {
  /** Everything that the server has sent to this browser. */
  readonly frames: ServerMessage[] = [];
  /** The kind of each order that this browser has sent. */
  readonly given: string[] = [];
  /** How many orders this visitor has meant to give. */
  meant = 0;
  /** Only on a touch screen. */
  readonly finger?: Finger;
  /** Script errors, breaches of the content policy, and requests to anywhere else. */
  readonly faults: string[] = [];

  constructor(
    readonly page: Page,
    home: string,
    touch: boolean,
  ) {
    this.finger = touch ? new Finger(page) : undefined;
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) =>
        this.frames.push(fromBinary(ServerMessageSchema, Buffer.from(payload))),
      );
      socket.on("framesent", ({ payload }) => {
        const { kind } = fromBinary(ClientMessageSchema, Buffer.from(payload));
        if (kind.case === "giveOrder") this.given.push(kind.value.order?.kind.case ?? "");
      });
    });
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(home) && !url.startsWith("blob:")) this.faults.push(`Fetched ${url}`);
    });
  }

  get prompt() {
    return this.page.locator(".prompt");
  }

  get orders() {
    return this.page.getByRole("region", { name: "Orders" });
  }

  get log() {
    return this.page.getByRole("log");
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  /** The writing on the map over a section. */
  section(name: string) {
    return this.page
      .locator(".label.section")
      .filter({ has: this.page.locator(".name", { hasText: name }) });
  }

  /** The name on the map of some troops. */
  troops(name: string) {
    return this.page.locator(".map .chip[data-thing^=part]", { hasText: name });
  }

  async press(name: string | RegExp, within: Pick<Page, "getByRole"> = this.page): Promise<void> {
    await this.hit(within.getByRole("button", { name, exact: true }));
  }

  /** Taps or clicks. */
  async hit(target: Locator): Promise<void> {
    if (!this.finger) return target.click();
    // A click waits for a frame or two of its own accord.
    await expect(target).toBeEnabled();
    await this.settled();
    await this.finger.tapOn(target);
  }

  /**
   * Waits for what the page does just after it is drawn, such as moving the map or listening for
   * keys. No person is quicker than that. Preact runs such effects in a timer after the next frame.
   */
  async settled(): Promise<void> {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
  }

  /** From now on, keeps the page's timers of 300 ms or more from running. Returns their tasks. */
  holdTimers() {
    return this.page.evaluateHandle(() => {
      const tasks: (() => void)[] = [];
      const later = setTimeout;
      const hold = (task: () => void, ms: number) =>
        ms >= 300 ? tasks.push(task) : later(task, ms);
      Object.assign(window, { setTimeout: hold });
      return tasks;
    });
  }

  /** Presses a button, and returns the file that it saves. */
  async download(button: string): Promise<Buffer> {
    const coming = this.page.waitForEvent("download");
    await this.press(button);
    return readFile(await (await coming).path());
  }

  async openTab(name: string): Promise<void> {
    await this.hit(this.page.getByRole("tab", { name }));
  }

  async takeSeat(link: string, name: string): Promise<void> {
    await this.page.goto(link);
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Take this seat");
    await expect(this.prompt).toBeVisible();
  }

  async select(name: string): Promise<void> {
    await this.hit(this.troops(name).first());
    await expect(this.orders.getByRole("heading", { level: 2 })).toContainText(name);
  }

  /** In deployment. */
  async place(name: string, where: Inches): Promise<void> {
    const row = new RegExp(name);
    await this.press(row, this.orders);
    await this.pointAt(where);
    await this.press(row, this.orders);
  }

  async choose(option: RegExp): Promise<void> {
    const options = this.orders.getByRole("list", { name: "Options" });
    await this.hit(options.getByRole("button", { name: option }).first());
  }

  confirm(): Promise<void> {
    return this.give(/^Confirm/);
  }

  ready(): Promise<void> {
    return this.give(/^Ready/);
  }

  async endPhase(): Promise<void> {
    await this.press(/^End /, this.orders);
    await this.confirm();
  }

  async privateLink(): Promise<string> {
    await this.press("Menu");
    await this.dialog.getByText("Open this seat on another device").click();
    const link = await this.dialog.getByLabel("Private link").inputValue();
    await this.press("Close");
    return link;
  }

  async concede(): Promise<void> {
    await this.press("Menu");
    await this.hit(this.dialog.getByText("Concede", { exact: true }));
    await this.press("Concede the match");
    await expect(this.dialog.getByRole("heading")).toHaveText("Defeat");
  }

  async say(line: string): Promise<void> {
    await this.openTab("Log");
    await this.page.getByLabel("Chat").fill(line);
    await this.press("Send");
    await expect(this.page.getByLabel("Chat")).toHaveValue("");
  }

  async pointAt(place: Inches): Promise<void> {
    const { x, y } = await this.pixelOf(place);
    await (this.finger ? this.finger.tap({ x, y }) : this.page.mouse.click(x, y));
  }

  async drag(from: Inches, to: Inches): Promise<void> {
    const [start, end] = [await this.pixelOf(from), await this.pixelOf(to)];
    if (this.finger) {
      await this.finger.swipe([start], [end]);
      return;
    }
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 5 });
    await this.page.mouse.up();
  }

  async pixelOf([x, y]: Inches) {
    const drawing = this.page.locator(".map > svg");
    await drawing.waitFor({ state: "attached" });
    await this.settled();
    return drawing.evaluate(
      (map: SVGSVGElement, spot) => {
        const pixel = new DOMPoint(spot.x, spot.y).matrixTransform(map.getScreenCTM() ?? undefined);
        return { x: pixel.x, y: pixel.y };
      },
      { x: x * 100, y: -y * 100 },
    );
  }

  /** Presses a button that gives an order, and waits until the server has accepted it. */
  async give(button: RegExp, press = (it: Locator) => this.hit(it)): Promise<void> {
    const accepted = () => this.frames.filter(({ kind }) => kind.case === "accepted").length;
    const before = accepted();
    this.meant++;
    await press(this.orders.getByRole("button", { name: button }));
    await expect.poll(accepted, { intervals: [25] }).toBeGreaterThan(before);
  }
}
