import { Role, Side } from "@proto/basics";
import type { Event } from "@proto/event";
import type { MatchInfo, Notice, Update } from "@proto/update";
import type { Snapshot } from "@proto/wire";
import { actOut } from "./acting";
import { mayKnow } from "./sides";
import { Table } from "./table";

/** One line of the log: an event or a notice, with the table as it stood just after. */
export interface Entry {
  /** Its place in the journal. */
  index: number;
  seq: number;
  timeMs: bigint;
  event?: Event;
  notice?: Notice;
  table: Table;
}

export const textOf = (entry: Entry) => entry.event?.text ?? entry.notice?.text ?? "";

export const knownTo = (role: Role, entry: Entry) =>
  role === Role.UMPIRE || mayKnow(role, entry.event?.secretOf ?? Side.UNSPECIFIED);

/** All that one role has been told. A journal never changes; `with` makes a longer one. */
export class Journal {
  static readonly empty = new Journal(0, new Uint8Array(), []);

  private constructor(
    readonly seq: number,
    readonly digest: Uint8Array,
    readonly entries: readonly Entry[],
    readonly table?: Table,
    readonly info?: MatchInfo,
  ) {}

  static from({ seq, digest, view, match }: Snapshot): Journal {
    return new Journal(seq, digest, [], view && Table.of(view), match);
  }

  with(updates: Update[]): Journal {
    const entries = [...this.entries];
    let { seq, digest, table, info } = this;
    for (const update of updates) {
      const before = update.view ? Table.of(update.view) : table;
      table = before?.with(update.changed, update.removed);
      info = update.match ?? info;
      ({ seq, digest } = update);
      if (before && table) entries.push(...entriesOf(update, entries.length, before, table));
    }
    return new Journal(seq, digest, entries, table, info);
  }

  /** The name that a seat's holder gave, if any. */
  nameOf(role: Role): string {
    return this.info?.seats.find((seat) => seat.role === role)?.name ?? "";
  }
}

function entriesOf(update: Update, first: number, before: Table, after: Table): Entry[] {
  const lines: Pick<Entry, "event" | "notice">[] = [
    ...update.notices.map((notice) => ({ notice })),
    ...update.events.map((event) => ({ event })),
  ];
  let table = before;
  return lines.map((line, at) => {
    if (at === lines.length - 1) table = after;
    else if (line.event) table = actOut(table, line.event, after);
    return { ...line, index: first + at, seq: update.seq, timeMs: update.timeMs, table };
  });
}
