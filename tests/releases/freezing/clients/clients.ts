import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, type Browser, type Page } from "@playwright/test";
import type { ClientMessageJson } from "@released/wire";
import { garrison, HOST_KEY, PROGRAM } from "../../support/server";
import type { RecordingProxy } from "./proxy";

export const until = (what: string, isSo: () => boolean) =>
  expect.poll(isSo, { message: what, intervals: [10] }).toBe(true);

/** The release's own clients, terminal and page, which all connect through the proxy. */
export class Clients {
  private readonly terminals = new Map<string, ChildProcess>();
  private readonly pages: Page[] = [];
  private readonly env: NodeJS.ProcessEnv;

  /** The terminal client keeps its links and keys in `folder`. */
  constructor(
    readonly proxy: RecordingProxy,
    private readonly browser: Browser,
    readonly folder: string,
  ) {
    mkdirSync(folder);
    this.env = { XDG_STATE_HOME: folder, GARRISON_HOST_KEY: HOST_KEY };
  }

  /** Runs a command against the server, and returns what it printed. */
  run(...args: string[]): Promise<string> {
    return garrison([...args, "--server", this.proxy.url], this.env);
  }

  /** Runs a command whose link names the server. */
  runOnLink(command: string, link: string, ...args: string[]): Promise<string> {
    return garrison([command, link, ...args], this.env);
  }

  /** Starts `play` or `watch` on a link, unless it is running already. */
  terminal(link: string, ...options: string[]): ChildProcess {
    const command = /\/(red|blue)\//.test(link) ? "play" : "watch";
    const terminal =
      this.terminals.get(link) ??
      spawn(PROGRAM, [command, link, ...options], {
        env: this.env,
        stdio: ["pipe", "ignore", "inherit"],
      });
    this.terminals.set(link, terminal);
    return terminal;
  }

  /** Types an order, an act or a chat line, which the server must accept. */
  type(link: string, line: string): Promise<void> {
    return this.untilAccepted(line, () => this.terminal(link).stdin?.write(`${line}\n`));
  }

  /** Types a line that changes nothing, but sends a request of that kind. */
  typeRequest(link: string, line: string, kind: keyof ClientMessageJson): Promise<void> {
    return this.untilAnswered(kind, () => this.terminal(link).stdin?.write(`${line}\n`));
  }

  async page(link = this.proxy.url): Promise<Page> {
    const page = await this.browser.newPage({ reducedMotion: "reduce" });
    this.pages.push(page);
    await page.goto(link);
    return page;
  }

  async untilAccepted(what: string, act: () => unknown): Promise<void> {
    const before = this.proxy.answered.length;
    await act();
    await until(`"${what}" is accepted`, () =>
      this.proxy.answered.slice(before).some(({ answer }) => answer?.accepted),
    );
  }

  async untilAnswered(kind: keyof ClientMessageJson, act: () => unknown): Promise<void> {
    const before = this.proxy.answered.length;
    await act();
    await until(`${kind} is answered`, () =>
      this.proxy.answered.slice(before).some(({ message }) => kind in message),
    );
  }

  /** Once the terminal has a link to its seats, every seat that it claims would join that list. */
  forgetKeys(): void {
    rmSync(join(this.folder, "garrison"), { recursive: true });
  }

  async stop(): Promise<void> {
    for (const terminal of this.terminals.values()) {
      if (terminal.kill("SIGKILL")) await once(terminal, "exit");
    }
    this.terminals.clear();
    for (const page of this.pages.splice(0)) await page.close();
  }
}
