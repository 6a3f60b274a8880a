import { create } from "@bufbuild/protobuf";
import { Role, Side } from "@proto/basics";
import type { Event } from "@proto/event";
import type { MatchInfo, Notice, Update } from "@proto/update";
import { SnapshotSchema } from "@proto/wire";
import { mayKnow } from "../model/sides";
import { View } from "../model/view";
import { viewAfterEvent } from "./event-steps";

/** One line of the log: an event or a notice, with the view as it stood just after. */
export interface LogEntry {
  /** The entry's place in its log. */
  index: number;
  seq: number;
  timeMs: bigint;
  event?: Event;
  notice?: Notice;
  view: View;
}

export const entryText = (entry: LogEntry) => entry.event?.text ?? entry.notice?.text ?? "";

export const knownTo = (role: Role, entry: LogEntry) =>
  role === Role.UMPIRE || mayKnow(role, entry.event?.secretOf ?? Side.UNSPECIFIED);

/** Whether a notice is chat, or a whisper that this role was told. */
export function isChatOrWhisper(notice?: Notice): boolean {
  const act = notice?.kind.case === "act" ? notice.kind.value.kind : undefined;
  return (
    notice?.kind.case === "said" || (act?.case === "ruling" && act.value.kind.case === "whisper")
  );
}

/** All that one role has been told. A log never changes; `withUpdates` makes a longer one. */
export interface MatchLog extends Pick<Update, "seq" | "digest" | "undoable" | "lastHash"> {
  entries: readonly LogEntry[];
  view?: View;
  info?: MatchInfo;
}

export function logFromSnapshot(snapshot = create(SnapshotSchema)): MatchLog {
  const { seq, digest, undoable, lastHash, view, match: info } = snapshot;
  return { seq, digest, undoable, lastHash, info, view: view && View.of(view), entries: [] };
}

export function withUpdates(log: MatchLog, updates: Update[]): MatchLog {
  const entries = [...log.entries];
  let { view, info } = log;
  for (const update of updates) {
    const before = update.view ? View.of(update.view) : view;
    view = before?.with(update.changed, update.removed);
    info = update.match ?? info;
    if (before && view) entries.push(...entriesOf(update, entries.length, before, view));
  }
  const { seq, digest, undoable, lastHash } = updates.at(-1) ?? log;
  return { seq, digest, undoable, lastHash, entries, view, info };
}

function entriesOf(update: Update, first: number, before: View, after: View): LogEntry[] {
  const lines: Pick<LogEntry, "event" | "notice">[] = [
    ...update.notices.map((notice) => ({ notice })),
    ...update.events.map((event) => ({ event })),
  ];
  let view = before;
  return lines.map((line, at) => {
    if (at === lines.length - 1) view = after;
    else if (line.event) view = viewAfterEvent(view, line.event, after);
    return { ...line, index: first + at, seq: update.seq, timeMs: update.timeMs, view };
  });
}
