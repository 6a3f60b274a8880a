// Makes the folder of a release with that release's program. docs/releases.md says how to run it.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, type Browser } from "@playwright/test";
import { Messages } from "../support/messages";
import { filesOf, type Conversation, type FrozenMatch } from "../support/release";
import { garrison, Server } from "../support/server";
import type { Webhook } from "../support/webhook";
import { Clients } from "./clients/clients";
import { RecordingProxy } from "./clients/proxy";
import { PAGE_SCRIPTS } from "./conversations/page";
import { finderFor, repeatableExchanges } from "./conversations/script";
import { TERMINAL_SCRIPTS } from "./conversations/terminal";
import { saveSeats } from "./saving";
import { SCENARIOS_FOLDER } from "./scenarios/files";
import { MatchStopper } from "./stopping";
import { ALL_STOPS } from "./stops/all-stops";

/** A server speaks the newest version of the protocol that it has, up to the one asked for. */
const ANY_PROTOCOL = 1000;

/** Runs `job` with clients, a proxy, and a server on a copy of `store` or else an empty store. */
async function withClients<Result>(
  { browser, messages, store }: { browser: Browser; messages: Messages; store?: string },
  job: (clients: Clients, server: Server, webhook: Webhook) => Promise<Result>,
): Promise<Result> {
  const proxy = new RecordingProxy(messages);
  const server = new Server();
  const clients = new Clients(proxy, browser, join(server.folder, "clients"));
  try {
    await proxy.listen();
    const webhook = await server.allowNotices();
    const options = ["--public-url", proxy.url, "--new-matches-per-hour", "0"];
    // The tests' servers have no scenarios of their own, so no conversation may name one.
    await server.start(store, store ? options : [...options, "--scenarios", SCENARIOS_FOLDER]);
    proxy.serverUrl = server.url;
    return await job(clients, server, webhook);
  } finally {
    await clients.stop();
    proxy.close();
    await server.remove();
  }
}

const writeJson = (file: string, value: unknown) =>
  writeFileSync(file, `${JSON.stringify(value, undefined, 1)}\n`);

/** The kinds of request, order, act and ruling of which no frame was kept. */
function kindsLeftOut(messages: Messages, matches: FrozenMatch[], conversations: Conversation[]) {
  const seats = matches.flatMap(({ roles }) => roles.flatMap(({ seat }) => seat ?? []));
  const frames = [
    ...seats.flatMap(({ accepted, unanswered }) =>
      unanswered ? [...accepted, unanswered] : accepted,
    ),
    ...conversations.flatMap(({ exchanges }) => exchanges),
  ];
  const kept = new Set(frames.flatMap(({ kind }) => kind.split(".")));
  const kinds = ["ClientMessage", "Order", "Act", "Ruling"].flatMap((name) =>
    messages.kindsOf(name),
  );
  return kinds.filter((kind) => !kept.has(kind));
}

test("freeze the release", async ({ browser }) => {
  const release = /\d+\.\d+/.exec(await garrison(["--version"]))?.[0];
  if (!release) throw new Error("The program does not say its version.");
  const files = filesOf(release);
  // This fails if the folder exists, so that a frozen release is never made again by mistake.
  mkdirSync(files.folder);
  execFileSync("buf", ["build", "proto", "--exclude-source-info", "-o", files.messages]);
  const messages = new Messages(readFileSync(files.messages), ANY_PROTOCOL);

  const { matches, saved } = await withClients({ browser, messages }, async (clients, server) => {
    const saved = await saveSeats(clients);
    await clients.stop();
    clients.forgetKeys();

    const stopper = new MatchStopper(server, clients, messages);
    for (const stop of ALL_STOPS) {
      await stopper.add(stop);
      console.log(stop.name);
    }
    await garrison(["backup", files.store, "--db", server.store]);
    for (const { id, file } of stopper.matches) {
      if (file) await clients.run("export", id, "-o", join(files.folder, file));
    }
    return { matches: stopper.matches, saved };
  });
  writeJson(files.matches, matches);
  writeJson(files.saved, saved);

  const conversations: Conversation[] = [];
  for (const [name, script] of Object.entries({ ...TERMINAL_SCRIPTS, ...PAGE_SCRIPTS })) {
    await withClients({ browser, messages, store: files.store }, async (clients, _, webhook) => {
      await script(clients, finderFor(matches, clients.proxy.url), { saved, webhook });
      const exchanges = repeatableExchanges(clients.proxy.answered);
      const notices = webhook.notices.length > 0 ? [...webhook.notices] : undefined;
      conversations.push({ name, exchanges, notices });
      console.log(name);
    });
  }
  writeJson(files.conversations, conversations);
  expect(kindsLeftOut(messages, matches, conversations), "kinds of frame left out").toEqual([]);
});
