// What happened in a match while a player was away.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { keepForReload, keptBeforeReload } from "../browser/reload-state";
import { remember, seatMemory } from "../browser/seat-memory";
import { strengthOf } from "../descriptions/strength";
import { isChatOrWhisper, type LogEntry } from "../log/match-log";
import { actIn } from "../log/moments";
import type { LiveMatch } from "../match/live-match";
import { counted, sentences, share } from "../model/format";
import { sideOf, SIDES } from "../model/sides";
import type { View } from "../model/view";

export interface Missed {
  /** The last update that was seen before. */
  since: number;
  entries: LogEntry[];
  summary: string;
}

export const isHappening = ({ event }: LogEntry) => !!event && event.kind.case !== "phaseBegan";

function summaryOf(entries: LogEntry[], before: View, after: View): string {
  const events = entries.filter(isHappening).length;
  const messages = entries.filter(({ notice }) => isChatOrWhisper(notice)).length;
  const rulings = entries.filter(
    ({ notice }) => actIn(notice)?.case === "ruling" && !isChatOrWhisper(notice),
  ).length;
  const counts = Object.entries({ event: events, ruling: rulings, message: messages })
    .filter(([, count]) => count)
    .map(([noun, count]) => counted(count, noun));
  const losses = SIDES.map((side) => {
    const lost = strengthOf(before, side) - strengthOf(after, side);
    return lost > 0 && `${after.armyName(side)} lost ${share(lost)}`;
  });
  return counts.length ? sentences(`Since you left: ${counts.join(", ")}`, ...losses) : "";
}

function missedBy(match: LiveMatch, seen = seatMemory(match).seenSeq ?? 0): Missed | undefined {
  const { entries: all = [], view } = match.log.peek() ?? {};
  const since = Math.max(match.actedSeq.peek() ?? 0, seen);
  const entries = all.filter(({ seq }) => seq > since);
  const before = all.findLast(({ seq }) => seq <= since)?.view;
  const summary = before && view && summaryOf(entries, before, view);
  return summary ? { since, entries, summary } : undefined;
}

/** What was missed before the page opened, or while it was hidden, until the player has answered it. */
export function useMissed(match: LiveMatch) {
  const missed = useSignal<Missed | undefined>(undefined);
  const awaited = match.view.value?.awaits(sideOf(match.role));
  useLayoutEffect(() => {
    if (!awaited) missed.value = undefined;
  }, [awaited]);
  useLayoutEffect(() => {
    const noteSeen = () => {
      if (!document.hidden) remember(match, { seenSeq: match.log.peek()?.seq });
    };
    const onReturn = () => {
      if (!document.hidden) missed.value = missedBy(match) ?? missed.value;
      noteSeen();
    };
    const keptAs = `missed/${match.id}/${match.role}`;
    missed.value = missedBy(match, keptBeforeReload(keptAs) as number | undefined);
    const stopKeeping = keepForReload(keptAs, () => missed.peek()?.since);
    noteSeen();
    document.addEventListener("visibilitychange", onReturn);
    const stop = match.log.subscribe(noteSeen);
    return () => {
      stop();
      stopKeeping();
      document.removeEventListener("visibilitychange", onReturn);
    };
  }, [match]);
  return missed;
}
