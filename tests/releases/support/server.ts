import { execFile, spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { Webhook } from "./webhook";

export const PROGRAM = resolve(process.env.GARRISON ?? "build/garrison");

/** Recorded frames carry this key, so it can never change. */
export const HOST_KEY = "the-host-key-of-frozen-releases";

const SERVE = [
  ...["serve", "--listen", "127.0.0.1:0", "--log-level", "warning"],
  ...["--host-key", HOST_KEY, "--anyone-may-create"],
  ...["--messages-per-second", "100000", "--max-connections", "500"],
  // The frozen matches that nobody has joined grow older every day.
  ...["--expire-unjoined", "0"],
];

/** Runs a command to its end, and returns what it printed. A status other than 0 is an error. */
export async function garrison(args: string[], env = process.env): Promise<string> {
  const { stdout } = await promisify(execFile)(PROGRAM, args, { env, maxBuffer: Infinity });
  return stdout;
}

/** The key in what the terminal prints for `link`. */
export const keyIn = (printed: string) => /\/key\/(\S+)/.exec(printed)?.[1] ?? "";

/**
 * A frozen store is a backup, which a server warns of. These two bytes of SQLite's header put it
 * back in WAL mode.
 */
const asLeftByAServer = (backup: Buffer) => backup.fill(2, 18, 20);

/** The real program, serving a store in a scratch folder. */
export class Server {
  url = "";
  readonly folder = mkdtempSync(join(tmpdir(), "garrison-release-"));
  readonly store = join(this.folder, "garrison.db");
  private process?: ChildProcess;
  private webhook?: Webhook;
  private options: string[] = [];

  /** Call it before `start`. Without it the server sends no notices. */
  async allowNotices(): Promise<Webhook> {
    return (this.webhook = await Webhook.listen());
  }

  /** Serves a copy of `store`, or else the one in its folder, which is empty at first. */
  async start(store?: string, options: string[] = []): Promise<void> {
    this.options = options;
    if (store) writeFileSync(this.store, asLeftByAServer(readFileSync(store)));
    const notices = this.webhook ? ["--notify-allow", "127.0.0.1"] : ["--no-notices"];
    const child = spawn(PROGRAM, [...SERVE, ...notices, "--db", this.store, ...options], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = child;
    await once(child, "spawn");
    for await (const line of createInterface({ input: child.stdout })) {
      this.url = /http:\/\/[\d.:]+/.exec(line)?.[0] ?? "";
      if (!this.url) continue;
      child.stdout.resume();
      return;
    }
    throw new Error(`${PROGRAM} stopped without saying where it listens.`);
  }

  /** Pipes lines into a command of the terminal client, and returns what it printed. */
  type(command: string, link = "", lines: string[]): string {
    const env = { ...process.env, XDG_STATE_HOME: this.folder };
    const input = [...lines, "quit\n"].join("\n");
    return spawnSync(PROGRAM, [command, link], { env, input, encoding: "utf8" }).stdout;
  }

  /** It comes back on another port. */
  async restart(whileStopped: () => Promise<unknown>): Promise<void> {
    await this.kill();
    await whileStopped();
    await this.start(undefined, this.options);
  }

  async remove(): Promise<void> {
    await this.kill();
    this.webhook?.close();
    rmSync(this.folder, { recursive: true });
  }

  private async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }
}
