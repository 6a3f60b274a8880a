// The lines of a log that going back would undo, and those that it has left standing.
import type { Ruling } from "@proto/ruling";
import type { LogEntry, MatchLog } from "./match-log";
import { actIn, undoneByGoingTo, undoneUpdates } from "./moments";

/** The rulings that are no part of the position, so that going back leaves them as they are. */
const OFF_THE_TABLE: Ruling["kind"]["case"][] = [
  "pause",
  "whisper",
  "rollDice",
  "adjustClock",
  "reseat",
];

/** The ruling of an entry, if it may have changed the table. One kept from this role has no kind. */
export function tableRulingOf({ notice }: LogEntry): Ruling | undefined {
  const act = actIn(notice);
  return act?.case === "ruling" && !OFF_THE_TABLE.includes(act.value.kind.case)
    ? act.value
    : undefined;
}

/** The entries that going back to an update would undo, or might for all that this role knows. */
export function entriesUndoneByGoingTo({ entries, moments }: MatchLog, seq: number): LogEntry[] {
  const seen = new Set(moments.map((moment) => moment.seq));
  const unseen = entries.filter((entry) => tableRulingOf(entry) && !seen.has(entry.seq));
  const undone = undoneByGoingTo(
    [...moments, ...unseen].sort((a, b) => a.seq - b.seq),
    seq,
  );
  return entries.filter((entry) => {
    if (!undone.has(entry.seq)) return false;
    const kind = tableRulingOf(entry)?.kind;
    // Going back as far as a rewind did, or further, does not reverse it.
    if (kind) return kind.case !== "rewind" || kind.value.toSeq < seq;
    // An earlier undo or take-back is not itself play.
    return !entry.startsAfresh;
  });
}

/** The entries whose table still stands. What was said during undone play goes with that play. */
export function standingEntries({ entries, moments }: MatchLog): LogEntry[] {
  const undone = undoneUpdates(moments);
  return entries.filter(
    ({ seq }) => !undone.has(moments.findLast((moment) => moment.seq <= seq)?.seq ?? seq),
  );
}
