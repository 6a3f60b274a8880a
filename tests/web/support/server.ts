import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const PROGRAM = resolve(process.env.GARRISON ?? "build/garrison");

/** The real program, serving from a scratch database on a port of its own. */
export class Server {
  url = "";
  readonly folder = mkdtempSync(join(tmpdir(), "garrison-web-"));
  /** More options for `serve`, from its next start. */
  options: string[] = [];
  private process?: ChildProcess;

  /** A second start takes the same port and database as the first. */
  async start(): Promise<void> {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["serve", "--listen", address, "--db", join(this.folder, "garrison.db")];
    const child = spawn(PROGRAM, [...flags, ...this.options], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.process = child;
    await once(child, "spawn");
    for await (const line of createInterface({ input: child.stdout })) {
      const url = /http:\/\/[\d.:]+/.exec(line)?.[0];
      if (!url) continue;
      this.url = `${url}/`;
      child.stdout.resume();
      return;
    }
    throw new Error(`${PROGRAM} stopped without saying where it listens.`);
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (this.process?.kill(signal)) await once(this.process, "exit");
    this.process = undefined;
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
