import { batch, signal } from "@preact/signals";
import type { Role } from "@proto/basics";
import { extended, journalOf, textOf, type Entry, type Journal } from "../model/journal";
import { complaintOf, Connection, type Complaint } from "../net/connection";
import { readHistory } from "../net/history";
import { Director } from "./director";
import { keyToArchive } from "../app/saved";

/** The entry of another role's journal that stands for the same moment. */
function sameMoment({ entries }: Journal, entry: Entry): number {
  const twin = entries.find(
    (other) => other.timeMs === entry.timeMs && textOf(other) === textOf(entry),
  );
  return (twin ?? entries.findLast(({ timeMs }) => timeMs <= entry.timeMs))?.index ?? 0;
}

/** A finished match, as any one role was told it. */
export class Replay {
  readonly server = new Connection();
  readonly journal = signal<Journal | undefined>(undefined);
  readonly director = new Director(this.journal, false);
  readonly complaint = signal<Complaint | undefined>(undefined);

  private readonly journals = new Map<Role, Journal>();
  private wanted?: Role;

  constructor(readonly id: string) {}

  /** Changes role. Without a step, it stays at the moment on show. */
  async watchAs(role: Role, step?: number): Promise<void> {
    this.wanted = role;
    try {
      const journal =
        this.journals.get(role) ??
        extended(journalOf(), await readHistory(this.server, this.id, role, keyToArchive(this.id)));
      this.journals.set(role, journal);
      if (role !== this.wanted) return;
      const { entry, playing } = this.director;
      const [shown, wasPlaying] = [entry.value, playing.value];
      batch(() => {
        this.journal.value = journal;
        this.director.show(step ?? (shown ? sameMoment(journal, shown) : 0));
        if (wasPlaying) this.director.play();
      });
    } catch (error) {
      this.complaint.value = complaintOf(error);
    }
  }

  close(): void {
    this.director.pause();
    this.server.close();
  }
}
