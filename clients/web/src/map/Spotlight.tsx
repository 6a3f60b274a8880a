import type { Event } from "@proto/event";
import { routeOf, unitOf } from "../model/acting";
import { bearing, centreOf, type Spot } from "../model/geometry";
import type { Entry } from "../model/journal";
import { sideClass } from "../model/sides";
import type { Table } from "../model/table";
import { Pin } from "./MapView";
import { pointsOf } from "./svg";

/** A line with a head at its end. */
export function Arrow({ points, class: kind }: { points: readonly Spot[]; class: string }) {
  const [before, end] = points.slice(-2);
  if (!before || !end) return null;
  return (
    <g class={`arrow ${kind}`}>
      <polyline class="casing" points={pointsOf(points)} />
      <polyline points={pointsOf(points)} />
      <Pin spot={end}>
        <path d="M0-3l7 13-7-3-7 3z" transform={`rotate(${bearing(before, end)})`} />
      </Pin>
    </g>
  );
}

function whereIs(table: Table, unit: number): Spot | undefined {
  const part = table.parts.find((candidate) => candidate.unit === unit);
  return part && table.spotOf(part);
}

/** From the cause of an event to its effect: shooter to target, or one rout to the next test. */
function linkOf(table: Table, event: Event): (Spot | undefined)[] {
  const { kind } = event;
  if (kind.case === "tested") return [whereIs(table, kind.value.routedUnit), event.at];
  if (kind.case === "fought") return [whereIs(table, kind.value.attacker), event.at];
  if (kind.case === "volleyed") return [kind.value.from, kind.value.to];
  const target = kind.value && "target" in kind.value ? kind.value.target : undefined;
  const box = target && table.targetBox(target);
  return [
    whereIs(table, kind.case === "charged" ? (kind.value.chargers?.unit ?? 0) : unitOf(event)),
    box && centreOf(box),
  ];
}

/** Points to where an entry of the log happened. */
export function Spotlight({ entry: { event, table, index } }: { entry: Entry }) {
  if (!event) return null;
  const route = routeOf(event);
  const [from, to] = linkOf(table, event);
  return (
    <g key={index} class="spotlight">
      {route && <Arrow points={route.points} class={sideClass(event.side)} />}
      {from && to && <Arrow points={[from, to]} class="cause" />}
      {event.at && (
        <Pin spot={event.at}>
          <circle class="casing" r={34} />
          <circle r={34} />
        </Pin>
      )}
    </g>
  );
}
