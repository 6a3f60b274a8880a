import type { MessageInitShape } from "@bufbuild/protobuf";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils";
import { computed, signal } from "@preact/signals";
import { Refusal_Code, type Role } from "@proto/basics";
import type { Order } from "@proto/order";
import type { ActSchema } from "@proto/ruling";
import type { Clocks, Update } from "@proto/update";
import type { Presence, Snapshot } from "@proto/wire";
import { savedMatch, saveMatch } from "../app/saved";
import { extended, journalOf, type Journal } from "../model/journal";
import { sideOf } from "../model/sides";
import { randomBytes } from "../net/bytes";
import { complaintOf, Connection, refusedWith, type Complaint } from "../net/connection";

/** One role's seat at a match: it keeps up with the server, and sends each order exactly once. */
export class LiveMatch {
  /** Absent until the first catching up is done, so that the past does not flicker by. */
  readonly journal = signal<Journal | undefined>(undefined);
  readonly table = computed(() => this.journal.value?.table);
  readonly paused = computed(() => this.journal.value?.info?.paused ?? false);
  readonly presence = signal<Presence | undefined>(undefined);
  readonly clocks = signal<{ clocks: Clocks; heardMs: number } | undefined>(undefined);
  /** Why the seat cannot be opened, if so. */
  readonly lockedOut = signal<Complaint | undefined>(undefined);
  /** The server's record differed from what this page had been told. */
  readonly diverged = signal(false);
  readonly server: Connection;

  private received = journalOf();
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
        if (kind === "clocks") this.clocks.value = { clocks: value, heardMs: Date.now() };
        if (kind === "refusal" && value.code === Refusal_Code.WRONG_LINK) this.lockOut(value);
      },
    });
  }

  async give(order: Order): Promise<void> {
    const value = { id: randomBytes(16), seenSeq: this.journal.value?.seq, order };
    await this.server.insist({ case: "giveOrder", value }, "accepted");
  }

  act(kind: MessageInitShape<typeof ActSchema>["kind"]) {
    const value = { id: randomBytes(16), seenSeq: this.journal.value?.seq, act: { kind } };
    return this.server.insist({ case: "doAct", value }, "accepted");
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
      this.lockOut(complaintOf(error));
    }
  }

  private lockOut(why: Complaint): void {
    this.lockedOut.value = why;
    this.close();
  }

  private startOver(snapshot: Snapshot): void {
    this.received = journalOf(snapshot);
    this.nonceSent = false;
    this.diverged.value = true;
  }

  private receive(update: Update): void {
    if (update.seq <= this.received.seq) return;
    if (update.seq !== this.received.seq + 1) {
      this.server.restart();
      return;
    }
    this.received = extended(this.received, [update]);
    this.publish();
  }

  private publish(): void {
    if (this.received.seq < this.caughtUpAt) return;
    this.journal.value = this.received;
    this.addNonce();
  }

  /** The nonce follows the saving of the commitment, so the server cannot pick a seed to suit. */
  private addNonce(): void {
    const { id, role } = this;
    const { info, table } = this.received;
    if (!info || table?.over || this.nonceSent) return;
    this.nonceSent = true;
    saveMatch(id, ({ commitment }) => ({ commitment: commitment ?? bytesToHex(info.commitment) }));
    if (!sideOf(role) || info.seats.find((seat) => seat.role === role)?.nonce.length) return;
    const nonce = savedMatch(id).nonces?.[role] ?? bytesToHex(randomBytes(32));
    saveMatch(id, ({ nonces }) => ({ nonces: { ...nonces, [role]: nonce } }));
    this.server
      .insist({ case: "addNonce", value: { nonce: hexToBytes(nonce) } }, "done")
      .catch(() => (this.nonceSent = false));
  }
}
