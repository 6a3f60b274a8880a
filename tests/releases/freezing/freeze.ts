// Makes the folder of a release with that release's program. docs/releases.md says how to run it.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test, type Browser } from "@playwright/test";
import { Messages } from "../support/messages";
import { filesOf, type Conversation, type FrozenMatch } from "../support/release";
import { garrison, Server } from "../support/server";
import { Clients } from "./clients";
import { describeConversation, finderFor, SCRIPTS } from "./conversations";
import { describeMatch } from "./manifest";
import { RecordingProxy } from "./proxy";
import { MatchStopper } from "./stopping";
import { allStops } from "./stops";

/** Runs `job` with clients, a proxy, and a server on a copy of `store` or else an empty store. */
async function withClients<Result>(
  { browser, messages, store }: { browser: Browser; messages: Messages; store?: string },
  job: (clients: Clients, server: Server) => Promise<Result>,
): Promise<Result> {
  const proxy = new RecordingProxy(messages);
  const server = new Server();
  const clients = new Clients(proxy, browser, server.folder);
  try {
    await proxy.listen();
    await server.start(store, ["--public-url", proxy.url, "--new-matches-per-hour", "0"]);
    proxy.serverUrl = server.url;
    return await job(clients, server);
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
  mkdirSync(dirname(files.store));
  execFileSync("buf", ["build", "proto", "--exclude-source-info", "-o", files.messages]);
  const messages = new Messages(readFileSync(files.messages));

  const matches = await withClients({ browser, messages }, async (clients, server) => {
    const stopper = new MatchStopper(server, clients, messages);
    for (const stop of allStops(server.folder)) {
      await stopper.add(stop);
      console.log(stop.name);
    }
    await garrison(["backup", files.store, "--db", server.store]);
    const frozen: FrozenMatch[] = [];
    for (const match of stopper.matches) {
      frozen.push(await describeMatch(match, server.store, messages));
    }
    return frozen;
  });
  writeJson(files.matches, matches);

  const conversations: Conversation[] = [];
  for (const [name, script] of Object.entries(SCRIPTS)) {
    await withClients({ browser, messages, store: files.store }, async (clients) => {
      await script(clients, finderFor(matches, clients.proxy.url));
      conversations.push(describeConversation(name, clients.proxy.answered));
      console.log(name);
    });
  }
  writeJson(files.conversations, conversations);
  expect(kindsLeftOut(messages, matches, conversations), "kinds of frame left out").toEqual([]);
});
