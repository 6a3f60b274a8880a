// What a screen reader hears of a match in play: what happened, then what is awaited, then the order.
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../browser/announcer";
import { entryText, type LogEntry, type MatchLog } from "../log/match-log";
import { counted, sentences } from "../model/format";
import type { View } from "../model/view";
import { spokenAnswers, spokenDraft, spokenSelection } from "../orders/panel/spoken-order";
import { turnText } from "../panels/TopBar";
import { useAnnounced } from "../ui/Announcer";
import type { Seat } from "./seat";

/** After a long absence only the latest entries are said. The rest are in the log. */
const MOST_ENTRIES = 30;

function spokenEntry(entry: LogEntry): string {
  const rolls = entry.event?.rolls.map(({ purpose, faces }) => `${purpose}: ${faces.join(", ")}`);
  return sentences([entry.orderedBy?.text, entryText(entry)].join(" ").trim(), ...(rolls ?? []));
}

/** Says each entry as it is added. Someone who plays both sides hears only the seat on show. */
function useNews(seat: Seat, { entries }: MatchLog): void {
  const heard = useRef({ seat, count: entries.length });
  useEffect(() => {
    const news = heard.current.seat === seat ? entries.slice(heard.current.count) : [];
    heard.current = { seat, count: entries.length };
    const passed = news.length - MOST_ENTRIES;
    if (passed > 0) announce(`The log has ${counted(passed, "new entry", "new entries")}, then:`);
    // The heading of a phase that passed at once would only hold up what is awaited.
    for (const entry of news.slice(-MOST_ENTRIES)) {
      if (entry.event?.kind.case !== "phaseBegan") announce(spokenEntry(entry));
    }
  }, [seat, entries]);
}

function spokenWait({ match }: Seat, { view, info }: MatchLog): string {
  if (!view || view.over) return "";
  if (match.paused.value) return "Play is paused.";
  if (match.leads.value && info?.takeBack && info.takeBack.askedBy !== match.role)
    return "A request to take back awaits your answer, above the map.";
  const { prompt } = view.status;
  return sentences(turnText(view), match.myTurn.value && "Your turn", prompt);
}

/** `composing` is the view that a player's controls draw, if they are on show. */
export function useMatchAnnouncements(seat: Seat, log: MatchLog, composing?: View): void {
  const { composer } = seat;
  useNews(seat, log);
  useAnnounced(spokenWait(seat, log));
  useAnnounced(composing && !composing.deploying ? spokenAnswers(composer) : "");
  useAnnounced(composing ? spokenSelection(composer, composing) : "");
  useAnnounced(composing ? spokenDraft(composer, composing) : "");
}
