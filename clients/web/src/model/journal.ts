import { create } from "@bufbuild/protobuf";
import { Role, Side } from "@proto/basics";
import type { Event } from "@proto/event";
import type { MatchInfo, Notice, Update } from "@proto/update";
import { SnapshotSchema } from "@proto/wire";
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

/** Chat, or a whisper that this role was told. */
export function isMessage(notice?: Notice): boolean {
  const act = notice?.kind.case === "act" ? notice.kind.value.kind : undefined;
  return (
    notice?.kind.case === "said" || (act?.case === "ruling" && act.value.kind.case === "whisper")
  );
}

/** All that one role has been told. A journal never changes; `extended` makes a longer one. */
export interface Journal extends Pick<Update, "seq" | "digest" | "undoable" | "lastHash"> {
  entries: readonly Entry[];
  table?: Table;
  info?: MatchInfo;
}

export function journalOf(snapshot = create(SnapshotSchema)): Journal {
  const { seq, digest, undoable, lastHash, view, match: info } = snapshot;
  return { seq, digest, undoable, lastHash, info, table: view && Table.of(view), entries: [] };
}

export function extended(journal: Journal, updates: Update[]): Journal {
  const entries = [...journal.entries];
  let { table, info } = journal;
  for (const update of updates) {
    const before = update.view ? Table.of(update.view) : table;
    table = before?.with(update.changed, update.removed);
    info = update.match ?? info;
    if (before && table) entries.push(...entriesOf(update, entries.length, before, table));
  }
  const { seq, digest, undoable, lastHash } = updates.at(-1) ?? journal;
  return { seq, digest, undoable, lastHash, entries, table, info };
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
