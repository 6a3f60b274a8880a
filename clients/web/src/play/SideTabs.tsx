import { useSignal } from "@preact/signals";
import { Role } from "@proto/basics";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { RecordPanel } from "../archive/RecordPanel";
import { onPhone } from "../browser/screen-size";
import { isChatOrWhisper, type MatchLog } from "../log/match-log";
import type { Playback } from "../log/playback";
import { lineupsOf, sameSeat } from "../model/teams";
import type { View } from "../model/view";
import { generalInHand } from "../orders/map/general-tool";
import { BriefingPanel } from "../panels/BriefingPanel";
import { BuildingsPanel } from "../panels/BuildingsPanel";
import { LogPanel } from "../panels/LogPanel";
import { PointsPanel } from "../panels/PointsPanel";
import { TroopsPanel } from "../panels/TroopsPanel";
import { Chat } from "../talk/Chat";
import { useKeptSignal } from "../ui/hooks";
import { Tabs } from "../ui/Tabs";
import type { Seat } from "./seat";

/** The log on show: the seat's own, or that of the role which the umpire is seeing the table as. */
export interface Shown {
  log: MatchLog;
  playback: Playback;
}

interface Props {
  seat: Seat;
  log: MatchLog;
  /** The present view, whatever moment is on the map. */
  live: View;
  /** The view that is on the map. */
  view: View;
  shown: Shown;
  /** Whether the match is a lesson's. */
  guided: boolean;
}

/** The tabs beside the map. */
export function SideTabs({ seat, log, live, view, shown, guided }: Props) {
  const { match, playback, composer } = seat;
  const { tab, first } = useSideTab(seat, live);
  const chatting = match.role !== Role.SPECTATOR && !live.over;
  const lines = log.entries.filter(
    ({ notice }) => notice && !sameSeat(notice, match.seat) && isChatOrWhisper(notice),
  ).length;
  const read = useSignal(lines);
  useEffect(() => {
    if (tab.value === "Log") read.value = lines;
  }, [tab.value, lines]);
  // A phone opens on the orders, so nothing else would lead a player to what their side is to do.
  const briefed = useKeptSignal("briefed", guided || !composer.side);
  useEffect(() => {
    if (tab.value === "Briefing") briefed.value = true;
  }, [tab.value]);
  return (
    <Tabs
      chosen={tab}
      news={[
        ...(lines > read.value ? ["Log"] : []),
        ...(live.deploying && !briefed.value ? ["Briefing"] : []),
        ...(match.myTurn.value ? [first] : []),
      ]}
      panels={{
        ...(onPhone.value && { [first]: null }),
        Log: (
          <>
            <LogPanel entries={shown.log.entries} role={view.role} playback={shown.playback} />
            {chatting && <Chat match={match} chosen={seat.audience} />}
          </>
        ),
        Points: <PointsPanel view={view} />,
        Buildings: <BuildingsPanel view={view} />,
        Troops: <TroopsPanel view={view} match={match} lineups={lineupsOf(shown.log)} />,
        Briefing: <BriefingPanel view={view} info={log.info} presence={match.presence.value} />,
        ...(live.over &&
          !playback.playing.value && { Record: <RecordPanel server={match.server} log={log} /> }),
      }}
    />
  );
}

function firstTitle({ match, umpire }: Seat, live: View): string {
  if (live.over) return "Result";
  if (umpire) return "Rulings";
  return match.role === Role.SPECTATOR ? "Map" : "Orders";
}

/**
 * The tab that is open beside the map. A phone has room for the seat's controls or a tab's panel,
 * so there the controls are the `first` tab, which opens whenever they are needed.
 */
function useSideTab(seat: Seat, live: View) {
  const { composer, umpire } = seat;
  const first = firstTitle(seat, live);
  const tab = useKeptSignal("tab", onPhone.peek() ? first : umpire ? "Buildings" : "Briefing");
  // Later effects would close a tab that had been opened meanwhile.
  useLayoutEffect(() => {
    if (!live.deploying && tab.value === "Briefing") tab.value = "Log";
  }, [live.deploying]);

  const question = seat.match.myTurn.value ? live.status.prompt : "";
  const selected = composer.selected.value || !!composer.group.value || generalInHand(composer);
  const hint = seat.hinter.answer.value;
  const ruling = !!umpire?.composer.draft.value;
  useLayoutEffect(() => {
    const typing = document.activeElement?.matches("input");
    if (onPhone.value && !typing && (question || selected || hint || ruling || live.over))
      tab.value = first;
  }, [question, selected, hint, ruling, live.over, onPhone.value]);
  return { tab, first };
}
