import { Side } from "@proto/basics";
import { Outcome_Cause, type Outcome } from "@proto/position";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ReportLink } from "../archive/ReportLink";
import { hrefs } from "../browser/routes";
import { describeVerdict } from "../descriptions/verdict";
import type { MatchLog } from "../log/match-log";
import { standingEntries } from "../log/undone-play";
import { signed } from "../model/format";
import { sideClass, sideOf, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { decidedOnPoints, PointsPanel } from "../panels/PointsPanel";
import { StrengthChart } from "../panels/StrengthChart";
import { Dialog } from "../ui/Dialog";
import { Emblem } from "../ui/Roles";

function resultTitle(view: View, { cause, winner }: Outcome): string {
  if (cause === Outcome_Cause.SET_ASIDE) return "Set aside";
  if (!winner) return "A draw";
  const mine = sideOf(view.role);
  if (mine) return mine === winner ? "Victory" : "Defeat";
  return `Victory for ${view.armyName(winner)}`;
}

function Scores({ view, outcome }: { view: View; outcome: Outcome }) {
  return (
    <div class="scores">
      {SIDES.map((side) => {
        const score = side === Side.RED ? outcome.red : outcome.blue;
        return (
          <section key={side} class={sideClass(side)}>
            <Emblem side={side}>{view.armyName(side)}</Emblem>
            <strong>{score?.total ?? 0}</strong>
            <dl class="sum">
              {score?.modifiers.map(({ reason, value }, index) => (
                <div key={index}>
                  <dt>{reason}</dt>
                  <dd>{signed(value)}</dd>
                </div>
              ))}
            </dl>
          </section>
        );
      })}
    </div>
  );
}

interface Props {
  log: MatchLog;
  onClose: () => void;
  /** Buttons for what can be done next. */
  children: ComponentChildren;
}

export function ResultDialog({ log, onClose, children }: Props) {
  const { view } = log;
  const entries = useMemo(() => standingEntries(log), [log]);
  const outcome = view?.status.outcome;
  if (!outcome) return null;
  return (
    <Dialog title={resultTitle(view, outcome)} onClose={onClose}>
      <p>{outcome.text}</p>
      {!!outcome.winner && decidedOnPoints(outcome) && (
        <p>{describeVerdict(view, outcome.winner)}</p>
      )}
      {outcome.cause === Outcome_Cause.SET_ASIDE ? (
        <p>To play on, watch the replay and choose “What if?” at an earlier moment.</p>
      ) : (
        <>
          <Scores view={view} outcome={outcome} />
          <details class="fold">
            <summary>How the points were scored</summary>
            <PointsPanel view={view} />
          </details>
        </>
      )}
      <p class="quiet">Strength, turn by turn</p>
      <StrengthChart entries={entries} />
      <div class="actions">
        <button type="button" onClick={onClose}>
          See the table with the fog lifted
        </button>
        <ReportLink log={log} />
        <a class="button" href={hrefs.front}>
          Start another match
        </a>
        {children}
      </div>
    </Dialog>
  );
}
