import type { Event } from "@proto/event";
import { Arrow } from "../drawing/Arrow";
import { Pin } from "../drawing/MapFrame";
import type { LogEntry } from "../log/match-log";
import { routeOf, unitOf } from "../model/events";
import { centreOf, type Spot } from "../model/geometry";
import { sideClass } from "../model/sides";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";

/** The ends of an arrow from an event's cause to its effect, such as from shooter to target. */
function linkOf(view: View, event: Event): (Spot | undefined)[] {
  const particular = ruleSetOf(view).events.causeAndEffect(view, event);
  if (particular) return particular;
  const { kind } = event;
  const target = kind.value && "target" in kind.value ? kind.value.target : undefined;
  const box = target && view.targetBox(target);
  return [view.unitSpot(unitOf(event)), box && centreOf(box)];
}

/** Points to where an entry of the log happened. */
export function EventHighlight({ entry: { event, view, index } }: { entry: LogEntry }) {
  if (!event) return null;
  const route = routeOf(event);
  const [from, to] = linkOf(view, event);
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
