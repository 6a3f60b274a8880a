import { effect, signal, untracked } from "@preact/signals";
import type { Role } from "@proto/basics";
import { logFromSnapshot, withUpdates, type MatchLog } from "../log/match-log";
import { Playback } from "../log/playback";
import type { LiveMatch } from "../match/live-match";
import { failureOf, type Failure } from "../net/connection";
import { readHistory } from "../net/history";

/**
 * Another role's log, for the umpire. It is made from the very updates that the role is sent, so it
 * can show nothing but what that role's own page does.
 */
export class OtherRole {
  /** Absent until it has first been read. */
  readonly log = signal<MatchLog | undefined>(undefined);
  readonly failure = signal<Failure | undefined>(undefined);
  readonly playback = new Playback(this.log, true);

  private received = logFromSnapshot();
  private reading = Promise.resolve();
  private readWaits = false;
  private readonly stops;

  constructor(
    private readonly match: LiveMatch,
    readonly role: Role,
  ) {
    this.stops = [
      this.playback.follow(() => false),
      // The umpire is sent an update whenever any role is.
      effect(() => {
        const online = match.server.state.value === "online";
        // The server may come back with another record, as after a restored backup.
        if (!online) this.received = logFromSnapshot();
        else if (match.log.value) untracked(() => this.readSoon());
      }),
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  private readSoon(): void {
    if (this.readWaits) return;
    this.readWaits = true;
    this.reading = this.reading.then(() => this.read());
  }

  private async read(): Promise<void> {
    this.readWaits = false;
    const { match, role, received } = this;
    try {
      const updates = await readHistory(match.server, match.id, role, match.key, received.seq);
      this.failure.value = undefined;
      if (received !== this.received || updates.length === 0) return;
      this.log.value = this.received = withUpdates(received, updates);
    } catch (error) {
      this.failure.value = failureOf(error);
    }
  }
}
