import { createHash, randomBytes } from "node:crypto";
import type { OptionsJson } from "@released/advice";
import type { OrderJson } from "@released/order";
import type { ActJson } from "@released/ruling";
import type { Connection } from "./connection";

const newId = () => randomBytes(16).toString("base64");

export async function doAct(connection: Connection, act: ActJson): Promise<void> {
  await catchUp(connection);
  await connection.ask({ doAct: { id: newId(), seenSeq: connection.known.seq, act } }, "accepted");
}

/** Updates that another seat has caused come before the answer to a ping. */
export async function catchUp(connection: Connection): Promise<void> {
  await connection.ask({ ping: {} }, "done");
}

/** Plays a seat with no knowledge of the rules, by seeded choices among the server's options. */
export class Player {
  private draws = 0;
  /** Each part gets one order a phase, so that every phase ends. */
  private partsOrdered = new Set<string>();

  constructor(
    readonly connection: Connection,
    private readonly seed: string,
  ) {}

  /** The server ignores the nonce of a seat that has given one already. */
  async addNonce(): Promise<void> {
    const nonce = createHash("sha256").update(this.seed).digest("base64");
    await this.connection.ask({ addNonce: { nonce } }, "done");
  }

  async playWhileAwaited(): Promise<void> {
    const { connection } = this;
    await catchUp(connection);
    while (this.isToPlay) {
      const before = { draws: this.draws, partsOrdered: new Set(this.partsOrdered) };
      const seenSeq = connection.known.seq;
      try {
        const giveOrder = { id: newId(), seenSeq, order: await this.choose(), ...this.scope };
        await connection.ask({ giveOrder }, "accepted");
      } catch (error) {
        // A standing order may answer the question first. The choices then go on as if it had
        // never been seen, so that they do not depend on timing.
        await catchUp(connection);
        const news = connection.known.updates.slice(seenSeq).flatMap(({ notices = [] }) => notices);
        if (!news.some(({ ordered }) => ordered?.byStandingOrder)) throw error;
        ({ draws: this.draws, partsOrdered: this.partsOrdered } = before);
      }
    }
  }

  /** The computer goes first in a team, so that the two never give orders at once. */
  get isToPlay(): boolean {
    const { isAwaited, team, match, role } = this.connection.known;
    const computerIsAwaited = match.mates?.some(
      (seat) => seat.bot && seat.role === role && team?.awaited?.includes(seat.mate ?? 0),
    );
    return isAwaited && !computerIsAwaited;
  }

  private get scope() {
    return this.connection.known.team && { ownTroops: true };
  }

  private async choose(): Promise<OrderJson> {
    const overall = await this.connection.ask({ askOptions: { ...this.scope } }, "options");
    const { status } = this.connection.known;
    for (const part of overall.readyParts ?? []) {
      const chance = [status.turn, status.side, status.phase, part].join();
      if (this.partsOrdered.has(chance)) continue;
      this.partsOrdered.add(chance);
      const options = await this.connection.ask({ askOptions: { part, ...this.scope } }, "options");
      const order = this.anyOrder(options) ?? (await this.marchOnASection(options));
      if (order) return order;
    }
    const order = this.anyOrder(overall);
    if (!order) throw new Error(`Nothing is offered for ${JSON.stringify(status)}`);
    return order;
  }

  private anyOrder({ options = [] }: OptionsJson): OrderJson | undefined {
    return this.pick(options.filter(({ order }) => !order?.concede))?.order;
  }

  private async marchOnASection({ part, allowance }: OptionsJson): Promise<OrderJson | undefined> {
    const { known } = this.connection;
    const from = known.all("part").find(({ id }) => id === part)?.footprint?.centre;
    const goal = this.pick(known.scenario.sections ?? [])?.shape?.centre;
    if (!allowance || !from || !goal) return undefined;
    const { x = 0, y = 0 } = from;
    const angle = Math.atan2((goal.y ?? 0) - y, (goal.x ?? 0) - x);
    for (const length of [allowance * 0.9, allowance * 0.4]) {
      const to = {
        x: Math.round(x + length * Math.cos(angle)),
        y: Math.round(y + length * Math.sin(angle)),
      };
      const order = { move: { part, to } };
      const { refusal } = await this.connection.ask(
        { askPreview: { order, ...this.scope } },
        "preview",
      );
      if (!refusal) return order;
    }
    return undefined;
  }

  private pick<Item>(items: Item[]): Item | undefined {
    const draw = createHash("sha256").update(`${this.seed} ${this.draws++}`).digest();
    return items[draw.readUInt32BE() % items.length];
  }
}
