import { Role } from "@proto/basics";
import { useEffect } from "preact/hooks";
import { onPhone } from "../browser/screen-size";
import type { View } from "../model/view";
import { generalInHand } from "../orders/map/general-tool";
import { useKeptSignal } from "../ui/hooks";
import type { Seat } from "./seat";

function firstTitle({ match, umpire }: Seat, live: View): string {
  if (live.over) return "Result";
  if (umpire) return "Rulings";
  return match.role === Role.SPECTATOR ? "Map" : "Orders";
}

/**
 * The tab that is open beside the map. A phone has room for the seat's controls or a tab's panel,
 * so there the controls are the `first` tab, which opens whenever they are needed.
 */
export function useSideTab(seat: Seat, live: View) {
  const { composer, umpire } = seat;
  const first = firstTitle(seat, live);
  const tab = useKeptSignal("tab", onPhone.peek() ? first : umpire ? "Buildings" : "Briefing");
  useEffect(() => {
    if (!live.deploying && tab.value === "Briefing") tab.value = "Log";
  }, [live.deploying]);

  const question = seat.match.myTurn.value ? live.status.prompt : "";
  const selected = composer.selected.value || !!composer.group.value || generalInHand(composer);
  const hint = seat.hinter.answer.value;
  const ruling = !!umpire?.composer.draft.value;
  useEffect(() => {
    const typing = document.activeElement?.matches("input");
    if (onPhone.value && !typing && (question || selected || hint || ruling || live.over))
      tab.value = first;
  }, [question, selected, hint, ruling, live.over, onPhone.value]);
  return { tab, first };
}
