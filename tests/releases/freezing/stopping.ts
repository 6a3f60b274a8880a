import { setTimeout as sleep } from "node:timers/promises";
import type { LinksJson, MatchCreatedJson } from "@released/wire";
import { Connection } from "../support/connection";
import { Knowledge } from "../support/knowledge";
import type { Messages } from "../support/messages";
import { bytesOf } from "../support/release";
import type { Server } from "../support/server";
import { until, type Clients } from "./clients";
import { storedHistory, type RecordedMatch } from "./manifest";
import { openPlay } from "./page";
import type { Sent } from "./proxy";
import type { Stop } from "./stops";

/** The dice are the server's, so a rare position can take many matches to come up. */
const MOST_ATTEMPTS = 400;
const BOTS = ["smart", "random"];

/** Has the release's clients play matches up to their stops, one match at a time. */
export class MatchStopper {
  readonly matches: RecordedMatch[] = [];

  constructor(
    private readonly server: Server,
    private readonly clients: Clients,
    private readonly messages: Messages,
  ) {}

  async add(stop: Stop): Promise<void> {
    const { proxy } = this.clients;
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      proxy.reset();
      const { match: id = "", links = {} } = await this.create(stop);
      if ((await this.play(stop, links, attempt)) && (await this.isLeftAsWanted(stop, id))) {
        const sent = proxy.sockets.flatMap((socket) => socket.sent);
        this.matches.push({ name: stop.name, id, links, sent, movedOn: stop.typed !== undefined });
        return;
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
  private async play(stop: Stop, links: LinksJson, attempt: number): Promise<boolean> {
    const { clients } = this;
    const holdAt = (at: Stop["at"]) => {
      clients.proxy.holds = (message, known) => {
        // A rejoin is only recorded, for it would wake the computer.
        if (message.join) return message.join.lastSeq !== undefined;
        return Boolean((message.giveOrder ?? message.addNonce) && at?.(known, message));
      };
    };
    holdAt(stop.at);
    const sides = stop.players ?? (["red", "blue"] as const);
    const players = sides.map((side) => links[side] ?? "").filter((link) => link !== "");
    if (stop.onThePage) {
      await openPlay(clients, links);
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
    await this.watch([links.spectator, players.length > 0 ? links.umpire : ""]);
    await this.disconnect();

    holdAt(undefined);
    for (const [role, line] of stop.typed ?? []) await clients.type(links[role] ?? "", line);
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

  private async watch(links: (string | undefined)[]): Promise<void> {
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

  private async isLeftAsWanted({ leaves }: Stop, id: string): Promise<boolean> {
    return leaves?.(new Knowledge(await storedHistory(this.server.store, id, "blue"))) ?? true;
  }

  private get seated() {
    return this.clients.proxy.sockets.filter(({ seat }) => seat);
  }

  private get heldOrder(): Sent | undefined {
    return this.seated.find(({ held }) => held)?.held;
  }
}
