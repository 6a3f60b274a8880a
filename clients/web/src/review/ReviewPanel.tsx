import { Review_TurningPoint_Cause as Cause, type Review_TurningPoint } from "@proto/coaching";
import { useEffect, useRef } from "preact/hooks";
import type { MatchLog } from "../log/match-log";
import type { Playback } from "../log/playback";
import { counted, sentences } from "../model/format";
import { useAnnounced } from "../ui/Announcer";
import { ChancesChart } from "./ChancesChart";
import type { ReviewRun } from "./review-run";
import { ReviewStatus } from "./ReviewStatus";

const CAUSES: Partial<Record<Cause, string>> = {
  [Cause.CHOICE]: "Choice",
  [Cause.DICE]: "Dice",
  [Cause.SECRET]: "Secret",
  [Cause.RULING]: "Ruling",
};

interface Props {
  run: ReviewRun;
  log: MatchLog;
  playback: Playback;
  /** The turning point that the replay stands just before. */
  shown?: Review_TurningPoint;
  onChoose: (point: Review_TurningPoint) => void;
}

/** The computer's review of a match, which opening this panel asks for. */
export function ReviewPanel({ run, log, playback, shown, onChoose }: Props) {
  const review = run.review.value;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => run.start(), [run]);
  useEffect(() => {
    const item = list.current?.querySelector("[aria-pressed=true]")?.parentElement;
    item?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  useAnnounced(
    review ? `The review has ${counted(review.turningPoints.length, "turning point")}.` : "",
  );
  if (!review) {
    return (
      <div class="review">
        <ReviewStatus run={run} />
      </div>
    );
  }
  return (
    <div class="review">
      <h2>Chance of winning</h2>
      <ChancesChart review={review} log={log} playback={playback} />
      <div class="findings">
        <h2>Where it turned</h2>
        {review.turningPoints.length === 0 && <p>No one moment moved the chances far.</p>}
        <ol ref={list} class="turning-points" aria-label="Turning points">
          {review.turningPoints.map((point, index) => (
            <li key={index}>
              <button type="button" aria-pressed={point === shown} onClick={() => onChoose(point)}>
                <span class="number">{index + 1}</span> <strong>{point.heading}</strong>{" "}
                <small>{CAUSES[point.cause]}</small>
              </button>
              <p>{point.text}</p>
              <Instead point={point} />
            </li>
          ))}
        </ol>
        <p class="quiet">
          The chances are estimates. Each comes of {counted(review.games, "game")} that the computer
          played out from the true position.
        </p>
      </div>
    </div>
  );
}

function Instead({ point: { agrees, instead } }: { point: Review_TurningPoint }) {
  if (instead.length === 0) return null;
  return (
    <div class="note">
      Knowing only what that player knew, the strongest computer would have{" "}
      {agrees ? "done the same:" : "ordered:"}
      <ul>
        {instead.map(({ label, reason }, index) => (
          <li key={index}>
            <strong>{sentences(label)}</strong> {reason}
          </li>
        ))}
      </ul>
    </div>
  );
}
