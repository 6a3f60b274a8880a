import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { MatchCreatedJson } from "@released/wire";
import { Connection } from "../support/connection";
import { readReplay } from "../support/history";
import { Knowledge } from "../support/knowledge";
import type { Messages } from "../support/messages";
import { bytesOf, type FrozenMatch } from "../support/release";
import { garrison, type Server } from "../support/server";
import { until, type Clients } from "./clients/clients";
import { openPlay } from "./clients/page";
import type { Sent } from "./clients/proxy";
import { describeMatch, linksBySeat } from "./manifest";
import type { Stop } from "./stops/stop";

/** The dice are the server's, so a rare position can take many matches to come up. */
const MOST_ATTEMPTS = 1000;
const BOTS = ["smart", "random"];

/** Has the release's clients play matches up to their stops, one match at a time. */
export class MatchStopper {
  readonly matches: FrozenMatch[] = [];

  constructor(
    private readonly server: Server,
    private readonly clients: Clients,
    private readonly messages: Messages,
  ) {}

  async add(stop: Stop): Promise<void> {
    const { proxy } = this.clients;
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      proxy.reset();
      const created = await this.create(stop);
      const [id, links] = [created.match ?? "", linksBySeat(created)];
      if (await this.play(stop, links, attempt)) {
        await stop.afterwards?.(this.clients, (seat) => links.get(seat) ?? "");
        if (stop.restored) await this.restoreBackup();
        const sent = proxy.sockets.flatMap((socket) => socket.sent);
        const recorded = { name: stop.name, id, links, sent, movedOn: stop.typed !== undefined };
        const frozen = await describeMatch(recorded, this.server, this.messages);
        if (await this.isLeftAsWanted(stop, id)) {
          this.matches.push({ ...frozen, file: stop.file });
          return;
        }
      }
      await this.clients.stop();
      await this.clients.run("delete", id);
    }
    throw new Error(`None of ${MOST_ATTEMPTS} matches came to "${stop.name}".`);
  }

  private async create({ create }: Stop): Promise<MatchCreatedJson> {
    const args = create.map((word) => this.matches.find(({ name }) => name === word)?.id ?? word);
    return JSON.parse(await this.clients.run(...args, "--json")) as MatchCreatedJson;
  }

  /** Returns false if the match ended before it came to the stop. */
  private async play(stop: Stop, links: Map<string, string>, attempt: number): Promise<boolean> {
    const { clients } = this;
    const linkOf = (seat: string) => links.get(seat) ?? "";
    const holdAt = (at: Stop["at"]) => {
      clients.proxy.holds = (message, known) => {
        // A rejoin is only recorded, for it would wake the computer.
        if (message.join) return message.join.lastSeq !== undefined;
        return Boolean((message.giveOrder ?? message.addNonce) && at?.(known, message));
      };
    };
    holdAt(stop.at);
    const seats = stop.players ?? [...links.keys()].filter((seat) => /^(red|blue)/.test(seat));
    const players = seats.map(linkOf);
    if (stop.onThePage) {
      await openPlay(clients, { red: linkOf("red"), blue: linkOf("blue") });
    } else if (players.length > 0) {
      await this.playWithBots(players, attempt);
      if (stop.at && !this.heldOrder) return false;
    }
    if (this.seated.some(({ known }) => known.status.outcome)) {
      await clients.stop();
      return true;
    }

    await sleep(stop.lingersMs ?? 0);
    // A claim by the umpire would count as somebody joining.
    await this.watch([linkOf("spectator"), players.length > 0 ? linkOf("umpire") : ""]);
    await this.disconnect();

    holdAt(undefined);
    for (const [seat, line] of stop.typed ?? []) await clients.type(linkOf(seat), line);
    await this.disconnect();
    if (stop.deliversLastOrder && this.heldOrder) await this.deliver(this.heldOrder);
    return true;
  }

  private async playWithBots(links: string[], attempt: number): Promise<void> {
    links.forEach((link, index) => {
      // Every pairing of the bots comes round in turn.
      const bot = BOTS[(attempt >> index) % BOTS.length] ?? "";
      this.clients.terminal(link, "--bot", bot, "--seed", String(attempt), "--name", `${bot} bot`);
    });
    await until("the bots have stopped", () => {
      const bots = this.seated;
      if (bots.length < links.length) return false;
      if (bots.every(({ known }) => known.status.outcome)) return true;
      const isIdle = bots.every(({ held, known }) => held ?? (known.seq > 0 && !known.isAwaited));
      return isIdle && bots.some(({ held }) => held);
    });
  }

  private async watch(links: string[]): Promise<void> {
    for (const link of links) {
      if (!link) continue;
      await this.clients.untilAnswered("join", () => this.clients.terminal(link));
    }
  }

  /** Drops every seat's connection, records how its client tries to resume, and stops the client. */
  private async disconnect(): Promise<void> {
    const { proxy } = this.clients;
    const seats = this.seated.filter(({ isOpen }) => isOpen);
    await until("every seat has an update", () => seats.every(({ known }) => known.seq > 0));
    const before = proxy.sockets.length;
    for (const { client } of seats) client.close();
    await until("every client has tried to rejoin", () => {
      const rejoins = proxy.sockets.slice(before).filter(({ held }) => held?.message.join);
      return rejoins.length >= seats.length;
    });
    await this.clients.stop();
  }

  private async deliver({ socket, frame }: Sent): Promise<void> {
    const connection = await Connection.greeted(this.server.url, this.messages);
    await connection.ask({ join: socket.seat }, "joined");
    await connection.sendAndClose(bytesOf(frame));
    // The computer may finish the order that it was thinking of.
    await sleep(500);
  }

  private async restoreBackup(): Promise<void> {
    const { server } = this;
    const backup = join(server.folder, "backup.db");
    await garrison(["backup", backup, "--db", server.store]);
    await server.restart(() => garrison(["restore", backup, "--db", server.store]));
    this.clients.proxy.serverUrl = server.url;
  }

  private async isLeftAsWanted({ leaves }: Stop, id: string): Promise<boolean> {
    if (!leaves) return true;
    const told = await readReplay([id, "--db", this.server.store], "ROLE_BLUE");
    return Boolean(leaves(new Knowledge(told)));
  }

  private get seated() {
    return this.clients.proxy.sockets.filter(({ seat }) => seat);
  }

  private get heldOrder(): Sent | undefined {
    return this.seated.find(({ held }) => held)?.held;
  }
}
