import { create } from "@bufbuild/protobuf";
import { Role, Side } from "@proto/basics";
import type { Event } from "@proto/event";
import type { StandingOrders, Team } from "@proto/team";
import type { Clocks, MatchInfo, Notice, Points, Update, Update_Step } from "@proto/update";
import { SnapshotSchema } from "@proto/wire";
import { mayKnow } from "../model/sides";
import { View } from "../model/view";
import { actIn, actOf, momentOf, ordererOf, type Moment } from "./moments";

/** One line of the log: an event or a notice, with the view as the server says that it then stood. */
export interface LogEntry {
  /** The entry's place in its log, by which a link names it. */
  index: number;
  seq: number;
  timeMs: bigint;
  event?: Event;
  notice?: Notice;
  /** On the first event of an order: who gave it, if the role was told. */
  orderedBy?: Notice;
  view: View;
  clocks?: Clocks;
  /** Whether the view is the one that its whole update leaves. */
  endsUpdate: boolean;
  /** Whether its update sets the table or puts it back, rather than playing on. */
  startsAfresh: boolean;
  /** How many events everyone has been told so far. It is the same in every role's log. */
  publicEvents: number;
}

export const entryText = (entry: LogEntry) => entry.event?.text ?? entry.notice?.text ?? "";

/** Who gave an entry's order. One that only ends a phase has no event but the next one's heading. */
export const attributionOf = ({ orderedBy, event }: LogEntry) =>
  orderedBy &&
  `${orderedBy.text}${event?.kind.case === "phaseBegan" ? " on to the next phase." : ""}`;

/**
 * The update from which play would go on at an entry: its own or, in the middle of an order or at the
 * match's end, the one before.
 */
export const startFor = ({ seq, view, endsUpdate, startsAfresh }: LogEntry) =>
  (endsUpdate || startsAfresh) && !view.over ? seq : seq - 1;

export const knownTo = (role: Role, entry: LogEntry) =>
  role === Role.UMPIRE || mayKnow(role, entry.event?.secretOf ?? Side.UNSPECIFIED);

export const saidIn = (notice?: Notice) =>
  notice?.kind.case === "said" ? notice.kind.value : undefined;

/** Whether a notice is chat, or a whisper that this role was told. */
export function isChatOrWhisper(notice?: Notice): boolean {
  const act = actIn(notice);
  const said = saidIn(notice);
  return said ? !!said.line : act?.case === "ruling" && act.value.kind.case === "whisper";
}

/** All that one role has been told. A log never changes; `withUpdates` makes a longer one. */
export interface MatchLog extends Pick<Update, "seq" | "digest" | "undoable" | "lastHash"> {
  entries: readonly LogEntry[];
  moments: readonly Moment[];
  /** Where the latest request to take back would go. */
  askedFor?: number;
  view?: View;
  info?: MatchInfo;
  /** The latest of each that this role may know, one at most for a side. */
  teams: readonly Team[];
  standingOrders: readonly StandingOrders[];
}

/** Whether a phase began in the latest update. */
export const beganPhase = ({ entries, seq }: MatchLog) =>
  entries.findLast(({ event }) => event?.kind.case === "phaseBegan")?.seq === seq;

const replacedBySide = <T extends { side: Side }>(held: readonly T[], latest: T[]) =>
  latest.length
    ? [...held.filter((old) => !latest.some((it) => it.side === old.side)), ...latest]
    : held;

export function logFromSnapshot(snapshot = create(SnapshotSchema)): MatchLog {
  const { seq, digest, undoable, lastHash, teams, standingOrders, match: info } = snapshot;
  const view = snapshot.view && View.of(snapshot.view).withPoints(snapshot.points);
  const moments = view ? [{ seq, view }] : [];
  return {
    seq,
    digest,
    undoable,
    lastHash,
    info,
    view,
    teams,
    standingOrders,
    entries: [],
    moments,
  };
}

export function withUpdates(log: MatchLog, updates: Update[]): MatchLog {
  const entries = [...log.entries];
  const moments = [...log.moments];
  let { view, info, askedFor, teams, standingOrders } = log;
  for (const update of updates) {
    const before = update.view ? View.of(update.view).withPoints(update.points[0]) : view;
    view = before?.with(update.changed, update.removed);
    for (const points of update.points) view = view?.withPoints(points);
    info = update.match ?? info;
    teams = replacedBySide(teams, update.teams);
    standingOrders = replacedBySide(standingOrders, update.standingOrders);
    if (!before || !view) continue;
    const act = actOf(update);
    if (act?.case === "askTakeBack") askedFor = act.value.toSeq;
    if (update.view || view !== before) moments.push(momentOf(update, view, askedFor));
    entries.push(...entriesOf(update, entries.at(-1), before, view));
  }
  const { seq, digest, undoable, lastHash } = updates.at(-1) ?? log;
  return {
    seq,
    digest,
    undoable,
    lastHash,
    entries,
    moments,
    askedFor,
    view,
    info,
    teams,
    standingOrders,
  };
}

function withStep(view: View, { changed, removed, settled }: Update_Step, after: View): View {
  const final = after.pieces.filter(({ key }) => settled.includes(key));
  return view.with([...changed, ...final], removed);
}

function entriesOf(update: Update, previous: LogEntry | undefined, before: View, after: View) {
  const { seq, timeMs, clocks, notices, events, steps, points } = update;
  // Who gave an order is no step of its own.
  const orderedBy = events.length > 0 ? ordererOf(update) : undefined;
  const lines: (Partial<LogEntry> & { step?: Update_Step; score?: Points })[] = [
    ...notices.filter((notice) => notice !== orderedBy).map((notice) => ({ notice })),
    ...events.map((event, at) => ({
      event,
      orderedBy: at === 0 ? orderedBy : undefined,
      step: steps[at],
      score: points[at],
    })),
  ];
  const startsAfresh = !!update.view || actOf(update)?.case === "undo";
  let { index, publicEvents } = previous ?? { index: -1, publicEvents: 0 };
  let view = before;
  return lines.map(({ step, score, ...line }, at): LogEntry => {
    const endsUpdate = at === lines.length - 1;
    if (endsUpdate) view = after;
    else if (step) view = withStep(view, step, after).withPoints(score);
    if (line.event && !line.event.secretOf) publicEvents += 1;
    index += 1;
    return {
      ...line,
      index,
      seq,
      timeMs,
      view,
      clocks,
      endsUpdate,
      startsAfresh,
      publicEvents,
    };
  });
}
