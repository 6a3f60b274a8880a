import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
  private program = PROGRAM;
  private process?: ChildProcess;

  get store(): string {
    return join(this.folder, "garrison.db");
  }

  /** A second start takes the same port and database as the first. */
  async start(): Promise<void> {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["serve", "--listen", address, "--db", this.store];
    const child = spawn(this.program, [...flags, ...this.options], {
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

  /** Restarts as a copy of the program whose page has another build's stamp. */
  async upgrade(): Promise<void> {
    const page = await (await fetch(this.url)).text();
    const stamp = /name="build" content="(\w+)"/.exec(page)?.[1];
    if (!stamp) throw new Error("The page has no build stamp.");
    await this.kill("SIGTERM");
    const program = readFileSync(PROGRAM);
    for (let at = program.indexOf(stamp); at >= 0; at = program.indexOf(stamp, at)) {
      program.fill("0", at, at + stamp.length);
    }
    this.program = join(this.folder, "garrison-upgraded");
    writeFileSync(this.program, program, { mode: 0o755 });
    await this.start();
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
