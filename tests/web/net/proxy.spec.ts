import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { APIRequestContext } from "@playwright/test";
import { Caddy } from "../support/caddy";
import { deployAtFarms, seatAtFarms } from "../support/farms";
import { test as base, expect, host } from "../support/fixtures";
import { PROGRAM, Server } from "../support/server";

const test = base.extend<{ caddy: Caddy; second: Server }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
  caddy: async ({}, use) => {
    const caddy = new Caddy();
    await use(caddy);
    await caddy.remove();
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  second: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },
});

// It is the terminal client that checks the certificate here.
test.use({ ignoreHTTPSErrors: true });

const upstream = (server: Server) => new URL(server.url).host;

/** Starts it again with the package's settings, as the proxy's address makes them. */
async function publish(server: Server, url: string, request: APIRequestContext): Promise<void> {
  const key = join(server.folder, "host-key");
  writeFileSync(key, "the key of a test's host\n");
  server.options = ["--config", "scripts/packaging/garrison.toml", "--host-key-file", key];
  server.options.push("--public-url", url);
  await server.kill();
  await server.start();
  await expect(async () => expect(await request.get(`${url}/healthz`)).toBeOK()).toPass();
}

/** Runs the terminal client, which keeps its keys in `home`. Returns what it prints. */
async function terminal(home: Server, trusted: string, ...words: string[]): Promise<string> {
  const env = { XDG_STATE_HOME: home.folder, SSL_CERT_FILE: trusted };
  return (await promisify(execFile)(PROGRAM, words, { env, maxBuffer: Infinity })).stdout;
}

async function newMatch(home: Server, trusted: string, url: string) {
  const made = await terminal(home, trusted, "new", "crossroads", "--server", url, "--json");
  return JSON.parse(made) as { match: string; links: Record<"red" | "blue", string> };
}

/** Where newcomers are sent. Ten would all miss a server too often; forty, once in 10^12 times. */
async function homesOffered(request: APIRequestContext, url: string): Promise<string[]> {
  const homes = new Set<string>();
  for (let visitor = 0; visitor < 40; visitor++) {
    const answer = await request.get(url, { maxRedirects: 0 });
    homes.add(answer.headers().location ?? `status ${answer.status()}`);
  }
  return [...homes].sort();
}

test("Caddy carries a whole match between terminals, and another between browsers", async ({
  caddy,
  server,
  visit,
  request,
}) => {
  await caddy.start("Caddyfile", { UPSTREAM: upstream(server) });
  await publish(server, caddy.url, request);
  const run = (...words: string[]) => terminal(server, caddy.rootCertificate, ...words);

  await expect(newMatch(server, "", caddy.url)).rejects.toThrow(/not trusted: .* issuer/);
  const { match, links } = await newMatch(server, caddy.rootCertificate, caddy.url);
  expect(links.red).toContain(`${caddy.url}/#${match}/`);
  await Promise.all([links.red, links.blue].map((link) => run("play", link, "--bot", "random")));
  const archived: unknown = JSON.parse(await run("matches", "--server", caddy.url, "--json"));
  expect(archived).toMatchObject({ match, finished: true });

  const { red, blue } = await seatAtFarms(() => visit({ baseURL: `${caddy.url}/` }));
  await deployAtFarms(red, blue);
  await blue.concede();
  await expect(red.dialog.getByRole("heading")).toHaveText("Victory");
});

test.describe("two servers under one name", () => {
  test.beforeEach(async ({ caddy, server, second, request }) => {
    const upstreams = { UPSTREAM_A: upstream(server), UPSTREAM_B: upstream(second) };
    await caddy.start("two-servers.Caddyfile", upstreams);
    await publish(server, `${caddy.url}/a`, request);
    await publish(second, `${caddy.url}/b`, request);
  });

  test("one stops and comes back, while the other's match plays on", async ({
    caddy,
    server,
    visit,
  }) => {
    const atA = await seatAtFarms(() => visit({ baseURL: `${caddy.url}/a/` }));
    const atB = await seatAtFarms(() => visit({ baseURL: `${caddy.url}/b/` }));
    await deployAtFarms(atA.red, atA.blue);

    await server.kill("SIGTERM");
    await expect(atA.blue.page.getByText(/^Offline/)).toBeVisible();
    await deployAtFarms(atB.red, atB.blue);
    await atB.blue.endPhase();

    await server.start();
    await expect(atA.blue.page.getByText(/^Offline/)).toBeHidden();
    await atA.blue.endPhase();
    await atA.blue.concede();
    await expect(atA.red.dialog.getByRole("heading")).toHaveText("Victory");
  });

  test("newcomers are spread over those that are up", async ({ caddy, server, request }) => {
    const offered = () => homesOffered(request, caddy.url);
    await expect.poll(offered).toEqual(["/a/", "/b/"]);
    expect((await request.get(`${caddy.url}/b`)).url()).toBe(`${caddy.url}/b/`);
    expect((await request.get(`${caddy.url}/c/`)).status()).toBe(404);

    await server.kill("SIGTERM");
    expect(await offered()).toEqual(["/b/"]);
    const { links } = await newMatch(server, caddy.rootCertificate, caddy.url);
    expect(links.red).toContain(`${caddy.url}/b/#`);

    await server.start();
    await expect.poll(offered).toEqual(["/a/", "/b/"]);
  });

  test("either's front page leads to one's matches on the other", async ({ caddy, visit }) => {
    const player = await visit({ baseURL: `${caddy.url}/` });
    await player.page.goto(`${caddy.url}/a/`);
    await host(player, "two-farms");

    await player.page.goto(`${caddy.url}/b/`);
    const mine = player.page.getByRole("list", { name: "My matches" });
    await mine.getByRole("link", { name: /Two Farms/i }).click();
    await expect(player.prompt).toBeVisible();
    expect(player.page.url()).toContain("/a/#");
  });
});
