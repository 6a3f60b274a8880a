import { useContext, useEffect } from "preact/hooks";
import { Arrow } from "../drawing/Arrow";
import { MapLabels } from "../drawing/PlacedLabel";
import { coveringRect } from "../drawing/svg";
import { ahead, bearing, centreOf, distance, INCH, type Box } from "../model/geometry";
import type { Coach } from "./coach";

const RING_GAP = 0.35 * INCH;

const Ring = ({ box, class: kind }: { box: Box; class: string }) => (
  <g class={`coach-ring ${kind}`}>
    <rect class="casing" rx={INCH / 2} {...coveringRect(box, RING_GAP)} />
    <rect rx={INCH / 2} {...coveringRect(box, RING_GAP)} />
  </g>
);

/** An arrow that stops short of both ends, to leave their names in sight. */
function Way({ from, to }: { from: Box; to: Box }) {
  const [start, end] = [centreOf(from), centreOf(to)];
  const inset = Math.min(1.3 * INCH, distance(start, end) / 4);
  const points = [ahead(start, bearing(start, end), inset), ahead(end, bearing(end, start), inset)];
  return <Arrow class="bold coach-way" points={points} />;
}

/** Rings what the present step is about, and brings it into sight. */
export function CoachMarks({ coach }: { coach: Coach }) {
  const { from, to } = coach.step.value ?? {};
  const camera = useContext(MapLabels)?.camera;
  const subject = (from ?? to)?.centre;
  useEffect(() => {
    if (subject && !coach.seat.composer.dragging.peek()) camera?.reveal(subject);
  }, [subject?.x, subject?.y]);
  return (
    <>
      {from && to && <Way from={from} to={to} />}
      {from && <Ring class="from" box={from} />}
      {to && <Ring class="to" box={to} />}
    </>
  );
}
