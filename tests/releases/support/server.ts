import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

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

/** The real program, serving a store in a scratch folder. */
export class Server {
  url = "";
  readonly folder = mkdtempSync(join(tmpdir(), "garrison-release-"));
  readonly store = join(this.folder, "garrison.db");
  private process?: ChildProcess;

  /** Serves a copy of `store`, or else an empty one. */
  async start(store?: string, options: string[] = []): Promise<void> {
    if (store) copyFileSync(store, this.store);
    const child = spawn(PROGRAM, [...SERVE, "--db", this.store, ...options], {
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

  async remove(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    rmSync(this.folder, { recursive: true });
  }
}
