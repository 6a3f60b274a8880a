import { computed, signal } from "@preact/signals";
import { Refusal_Code, type Role } from "@proto/basics";
import type { Order } from "@proto/order";
import type { Update } from "@proto/update";
import type { Presence, Snapshot } from "@proto/wire";
import { saveMatch } from "../app/saved";
import { Journal } from "../model/journal";
import { sideOf } from "../model/sides";
import { hex, randomBytes } from "../net/bytes";
import { complaintOf, Connection, refusedWith, type Complaint } from "../net/connection";

/** One role's seat at a match: it keeps up with the server, and sends each order exactly once. */
export class LiveMatch {
  /** Absent until the first catching up is done, so that the past does not flicker by. */
  readonly journal = signal<Journal | undefined>(undefined);
  readonly table = computed(() => this.journal.value?.table);
  readonly presence = signal<Presence | undefined>(undefined);
  /** Why the seat cannot be opened, if so. */
  readonly lockedOut = signal<Complaint | undefined>(undefined);
  /** The server's record differed from what this page had been told. */
  readonly diverged = signal(false);
  readonly server: Connection;

  private received = Journal.empty;
  private caughtUpAt = Infinity;
  private nonceSent = false;

  constructor(
    readonly id: string,
    readonly role: Role,
    readonly key: string,
  ) {
    this.server = new Connection({
      greeted: () => this.join(),
      told: ({ case: kind, value }) => {
        if (kind === "update") this.receive(value);
        if (kind === "presence") this.presence.value = value;
      },
    });
  }

  async give(order: Order): Promise<void> {
    const value = { id: randomBytes(16), seenSeq: this.journal.value?.seq, order };
    await this.server.insist({ case: "giveOrder", value }, "accepted");
  }

  async say(line: string): Promise<void> {
    await this.server.insist({ case: "say", value: { id: randomBytes(16), line } }, "accepted");
  }

  options(part: number, draw = 0) {
    return this.server.insist({ case: "askOptions", value: { part, draw } }, "options");
  }

  preview(order: Order) {
    return this.server.insist({ case: "askPreview", value: { order } }, "preview");
  }

  close(): void {
    this.server.close();
  }

  private async join(): Promise<void> {
    const { id: match, role, key } = this;
    const { seq: lastSeq, digest: lastDigest } = this.received;
    try {
      const joined = await this.server.ask(
        { case: "join", value: { match, role, key, lastSeq, lastDigest } },
        "joined",
      );
      this.caughtUpAt = joined.seq;
      if (joined.snapshot) this.startOver(joined.snapshot);
      this.publish();
    } catch (error) {
      const { WRONG_LINK, NOT_FOUND, FORBIDDEN, MALFORMED } = Refusal_Code;
      if (!refusedWith(error, WRONG_LINK, NOT_FOUND, FORBIDDEN, MALFORMED)) throw error;
      this.lockedOut.value = complaintOf(error);
      this.close();
    }
  }

  private startOver(snapshot: Snapshot): void {
    this.received = Journal.from(snapshot);
    this.nonceSent = false;
    this.diverged.value = true;
  }

  private receive(update: Update): void {
    if (update.seq <= this.received.seq) return;
    if (update.seq !== this.received.seq + 1) {
      this.server.restart();
      return;
    }
    this.received = this.received.with([update]);
    this.publish();
  }

  private publish(): void {
    if (this.received.seq < this.caughtUpAt) return;
    this.journal.value = this.received;
    this.addNonce();
  }

  /** The nonce follows the saving of the commitment, so the server cannot pick a seed to suit. */
  private addNonce(): void {
    const { info, table } = this.received;
    if (!info || this.nonceSent) return;
    this.nonceSent = true;
    saveMatch(this.id, ({ commitment }) => ({ commitment: commitment ?? hex(info.commitment) }));
    const seat = info.seats.find(({ role }) => role === this.role);
    if (!sideOf(this.role) || seat?.nonce.length || table?.over) return;
    this.server
      .insist({ case: "addNonce", value: { nonce: randomBytes(32) } }, "done")
      .catch(() => (this.nonceSent = false));
  }
}
