import { batch, signal } from "@preact/signals";
import type { Role } from "@proto/basics";
import { keyToArchive } from "../browser/saved-matches";
import {
  entryText,
  logFromSnapshot,
  withUpdates,
  type LogEntry,
  type MatchLog,
} from "../log/match-log";
import { Playback } from "../log/playback";
import { Connection, failureOf, type Failure } from "../net/connection";
import { readHistory } from "../net/history";

/** The index of the entry in another role's log that stands for the same moment. */
function sameMoment({ entries }: MatchLog, entry: LogEntry): number {
  const twin = entries.find(
    (other) => other.timeMs === entry.timeMs && entryText(other) === entryText(entry),
  );
  return (twin ?? entries.findLast(({ timeMs }) => timeMs <= entry.timeMs))?.index ?? 0;
}

/** A finished match, as any one role was told it. */
export class Replay {
  readonly server = new Connection();
  readonly log = signal<MatchLog | undefined>(undefined);
  readonly playback = new Playback(this.log, false);
  readonly failure = signal<Failure | undefined>(undefined);

  private readonly logs = new Map<Role, MatchLog>();
  private wanted?: Role;

  constructor(readonly id: string) {}

  /** Shows the match as a role saw it: at `step` or, without one, at the moment on show. */
  async watchAs(role: Role, step?: number): Promise<void> {
    this.wanted = role;
    try {
      const log =
        this.logs.get(role) ??
        withUpdates(
          logFromSnapshot(),
          await readHistory(this.server, this.id, role, keyToArchive(this.id)),
        );
      this.logs.set(role, log);
      if (role !== this.wanted) return;
      const { entry, playing } = this.playback;
      const [shown, wasPlaying] = [entry.value, playing.value];
      batch(() => {
        this.log.value = log;
        this.playback.show(step ?? (shown ? sameMoment(log, shown) : 0));
        if (wasPlaying) this.playback.play();
      });
    } catch (error) {
      this.failure.value = failureOf(error);
    }
  }

  close(): void {
    this.playback.pause();
    this.server.close();
  }
}
