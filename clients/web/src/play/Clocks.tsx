import { useSignal } from "@preact/signals";
import { Side } from "@proto/basics";
import { useEffect } from "preact/hooks";
import { deadlineText } from "../by-turns/deadline";
import type { LogEntry } from "../log/match-log";
import type { LiveMatch } from "../match/live-match";
import { clockText } from "../model/format";
import { enemyOf, sideOf, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { ConfirmBar } from "../ui/ActionBar";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/hooks";
import { Emblem } from "../ui/Roles";
import { FailureNote } from "../ui/RuleLink";

interface Props {
  match: LiveMatch;
  view: View;
  /** The entry on show, if the map is not at the present. */
  past?: LogEntry;
}

/** Each side's time, and the claim that can be made when the opponent's has run out. */
export function Clocks({ match, view, past }: Props) {
  const now = useSignal(performance.now());
  const asking = useSignal(false);
  const { run, busy, failure } = useAction();
  const reading = match.clocks.value;
  const online = match.server.state.value === "online";
  useEffect(() => {
    if (!reading || !online) return;
    const timer = setInterval(() => (now.value = performance.now()), 250);
    return () => clearInterval(timer);
  }, [reading, online]);
  if (!reading) return null;

  const { heardMs } = reading;
  const clocks = past?.clocks ? { ...past.clocks, running: [] as Side[] } : reading.clocks;
  const left = (side: Side) => {
    const spent = clocks.running.includes(side) ? Math.max(now.value - heardMs, 0) : 0;
    return Math.max(Number(side === Side.RED ? clocks.redMs : clocks.blueMs) - spent, 0);
  };
  const mine = sideOf(match.role);
  const perGo = match.log.value?.info?.deadline;
  const claimable = mine && !past && left(enemyOf(mine)) === 0;
  const stopAsking = () => (asking.value = false);
  const claim = () => {
    stopAsking();
    run(() => match.act({ case: "claimOnTime", value: {} }));
  };
  return (
    <>
      <footer class="clocks">
        {SIDES.map((side) => (
          <p
            key={side}
            role="timer"
            aria-label={view.armyName(side)}
            aria-current={clocks.running.includes(side)}
          >
            <Emblem side={side}>{(perGo ? deadlineText : clockText)(left(side))}</Emblem>
            {perGo && <small>for {(past?.view ?? view).awaits(side) ? "this" : "next"} go</small>}
          </p>
        ))}
        {claimable && (
          <button
            type="button"
            class="primary"
            disabled={busy}
            onClick={perGo ? () => (asking.value = true) : claim}
          >
            Claim the win on time
          </button>
        )}
        <FailureNote failure={failure} />
      </footer>
      {asking.value && (
        <Dialog title="Claim the win on time?" onClose={stopAsking}>
          <p>The match ends at once, and your side wins.</p>
          <ConfirmBar
            danger
            other={
              <button type="button" onClick={stopAsking}>
                Wait longer
              </button>
            }
            disabled={!claimable}
            onConfirm={claim}
          >
            End the match
          </ConfirmBar>
        </Dialog>
      )}
    </>
  );
}
