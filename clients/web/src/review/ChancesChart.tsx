import { Side } from "@proto/basics";
import type { Review, Review_Moment } from "@proto/coaching";
import { useMemo } from "preact/hooks";
import type { MatchLog } from "../log/match-log";
import type { Playback } from "../log/playback";
import { sideClass, SIDES } from "../model/sides";
import { acrossChart, TurnMarks } from "../panels/StrengthChart";
import { turnText } from "../panels/TopBar";
import { Emblem } from "../ui/Roles";
import { stepOf } from "./review-steps";

interface Props {
  review: Review;
  log: MatchLog;
  playback: Playback;
}

const percentFor = (side: Side, moment?: Review_Moment) =>
  Math.round(100 * ((side === Side.RED ? moment?.red : moment?.blue) ?? 0));

/** Each side's chance of winning, as a track to scrub along. */
export function ChancesChart({ review, log, playback }: Props) {
  const points = useMemo(
    () => review.moments.map((moment) => ({ moment, step: stepOf(log, moment) })),
    [review, log],
  );
  const chart = useMemo(() => <Lines {...{ review, log, points }} />, [points]);
  const at = playback.cursor.value ?? 0;
  const view = playback.view.value;
  const now = (points.findLast(({ step }) => step <= at) ?? points[0])?.moment;
  if (!view || !now) return null;
  const chanceOf = (side: Side) => `${view.armyName(side)} ${percentFor(side, now)}%`;
  const draw = SIDES.reduce((rest, side) => rest - percentFor(side, now), 100);
  return (
    <>
      <p class="legend">
        {SIDES.map((side) => (
          <Emblem key={side} side={side}>
            {chanceOf(side)}
          </Emblem>
        ))}
        <span class="quiet">Draw {Math.max(draw, 0)}%</span>
      </p>
      <div class="track">
        {chart}
        <input
          type="range"
          aria-label="Chance of winning"
          min={0}
          max={log.entries.length - 1}
          value={at}
          aria-valuetext={`${turnText(view)}: ${SIDES.map(chanceOf).join(", ")}`}
          onInput={(event) => playback.show(event.currentTarget.valueAsNumber)}
        />
      </div>
    </>
  );
}

function Lines({
  review,
  log,
  points,
}: Omit<Props, "playback"> & { points: { moment: Review_Moment; step: number }[] }) {
  const across = acrossChart(log.entries);
  const line = (side: Side) =>
    points.map(({ moment, step }) => `${across(step)} ${100 - percentFor(side, moment)}`).join("L");
  return (
    <div class="chart" role="img" aria-label="Each side’s chance of winning over time">
      {review.turningPoints.map(({ before, after }, index) => {
        const [from, to] = [across(stepOf(log, before)), across(stepOf(log, after))];
        return (
          <span key={index} class="swing" style={{ left: `${from}%`, width: `${to - from}%` }}>
            <span class="number">{index + 1}</span>
          </span>
        );
      })}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="even" d="M0 50H100" />
        {SIDES.map((side) => (
          <path key={side} class={sideClass(side)} d={`M${line(side)}`} />
        ))}
      </svg>
      <TurnMarks entries={log.entries} />
      <span class="axis top">100%</span>
      <span class="axis">0%</span>
    </div>
  );
}
