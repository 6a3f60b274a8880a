import { expect } from "@playwright/test";
import type { JoinJson } from "@released/wire";
import { Connection } from "./connection";
import { expectAsReleased, readUnchangedHistory } from "./history";
import { Knowledge } from "./knowledge";
import { answerKind, type Messages } from "./messages";
import {
  bytesOf,
  secretOf,
  seatName,
  type FrozenMatch,
  type FrozenRole,
  type FrozenSeat,
} from "./release";

/** Brings the clients of one frozen match back to a server. */
export class Resumption {
  constructor(
    private readonly url: string,
    private readonly messages: Messages,
    private readonly match: FrozenMatch,
  ) {}

  /** Returns a joined connection for each seat that has a link, by the seat's name. */
  async seatEveryone(): Promise<Map<string, Connection>> {
    const connections = new Map<string, Connection>();
    for (const frozen of this.match.roles) {
      const { link, seat, cancelledJoin } = frozen;
      if (cancelledJoin) await this.expectShutOut(cancelledJoin);
      if (!link) continue;
      const joining = seat ? this.rejoin(frozen, seat) : this.claim(frozen, link);
      connections.set(seatName(frozen), await joining);
    }
    for (const frozen of this.match.roles) {
      const connection = connections.get(seatName(frozen));
      if (frozen.seat && connection) await this.sendAgain(frozen.seat, connection);
    }
    return connections;
  }

  private async rejoin(frozen: FrozenRole, seat: FrozenSeat): Promise<Connection> {
    const connection = await Connection.open(this.url, this.messages);
    expect(answerKind(await connection.send(bytesOf(seat.hello)))).toBe("welcome");

    const join = this.joinOf(seat);
    const history = await readUnchangedHistory(connection, join, frozen);
    connection.known = new Knowledge(history.slice(0, join.lastSeq));
    const answer = await connection.send(bytesOf(seat.join));
    expect(answerKind(answer), answer.refusal?.text).toBe("joined");
    expect(answer.joined?.diverged, "the seat has diverged").toBeUndefined();
    expect(answer.joined?.mate).toBe(frozen.mate);
    await connection.waitForUpdate(answer.joined?.seq);
    await this.expectLoadedAsTold(join, connection);
    return connection;
  }

  /** The table that the server has loaded must be the one that the seat's updates add up to. */
  private async expectLoadedAsTold(seat: JoinJson, follower: Connection): Promise<void> {
    const connection = await Connection.greeted(this.url, this.messages);
    const join = { ...seat, wantSnapshot: true };
    const { seq } = await connection.ask({ join }, "joined");
    await follower.waitForUpdate(seq);
    const told = new Knowledge(follower.known.updates.slice(0, seq));
    const loaded = new Knowledge(connection.known.updates.slice(0, 1));
    connection.close();
    expect(loaded.table).toEqual(told.table);
    expect(loaded.match).toEqual(told.match);
    expect(loaded.teams).toEqual(told.teams);
    expect(loaded.standingOrders).toEqual(told.standingOrders);
    expect(loaded.latest.undoable).toBe(told.latest.undoable);
  }

  private async claim(frozen: FrozenRole, link: string): Promise<Connection> {
    const connection = await Connection.greeted(this.url, this.messages);
    const key = `a-key-made-after-the-upgrade-${seatName(frozen)}`;
    const seat = { match: this.match.id, role: frozen.role, key };
    await connection.ask({ claim: { ...seat, secret: secretOf(link) } }, "done");
    await connection.waitForUpdate((await connection.ask({ join: seat }, "joined")).seq);
    return connection;
  }

  private async expectShutOut(join: string): Promise<void> {
    const connection = await Connection.greeted(this.url, this.messages);
    expect(answerKind(await connection.send(bytesOf(join)))).toBe("refusal.CODE_WRONG_LINK");
  }

  private async sendAgain(seat: FrozenSeat, connection: Connection): Promise<void> {
    for (const { kind, frame, answer } of seat.accepted) {
      const again = await connection.send(bytesOf(frame));
      expect(again, `the first answer to ${kind}`).toMatchObject({ accepted: answer });
    }
    if (!seat.unanswered) return;
    const { kind, frame } = seat.unanswered;
    const released = { kind, answer: kind === "addNonce" ? "done" : "accepted" };
    const answer = await connection.send(bytesOf(frame));
    await expectAsReleased(answer, released, connection, this.joinOf(seat));
  }

  private joinOf(seat: FrozenSeat) {
    return this.messages.decodeRequest(bytesOf(seat.join)).join ?? {};
  }
}
