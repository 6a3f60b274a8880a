import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  return port;
}

/** It keeps to loopback and to its own folder, and signs its own certificate. */
const OPTIONS = `{
  admin off
  default_bind 127.0.0.1
  auto_https disable_redirects
  local_certs
  skip_install_trust
}`;

/** The real proxy, on a Caddyfile from docker/ as it is shipped. */
export class Caddy {
  /** With no slash at its end. */
  url = "";
  private readonly folder = mkdtempSync(join(tmpdir(), "garrison-caddy-"));
  readonly rootCertificate = join(this.folder, "caddy/pki/authorities/local/root.crt");
  private process?: ChildProcess;

  async start(caddyfile: string, variables: Record<string, string>): Promise<void> {
    const DOMAIN = `127.0.0.1:${await freePort()}`;
    this.url = `https://${DOMAIN}`;
    const config = join(this.folder, "Caddyfile");
    writeFileSync(config, `${OPTIONS}\nimport "${resolve("docker", caddyfile)}"\n`);
    const folders = { XDG_DATA_HOME: this.folder, XDG_CONFIG_HOME: this.folder };
    const child = spawn("caddy", ["run", "--config", config], {
      env: { PATH: process.env.PATH, ...folders, ...variables, DOMAIN },
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.process = child;
    await once(child, "spawn");

    let log = "";
    for await (const line of createInterface({ input: child.stderr })) {
      log += `${line}\n`;
      if (!log.includes("serving initial") || !log.includes("certificate obtained")) continue;
      child.stderr.resume();
      return;
    }
    throw new Error(`Caddy stopped before it was ready:\n${log}`);
  }

  async remove(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    rmSync(this.folder, { recursive: true });
  }
}
