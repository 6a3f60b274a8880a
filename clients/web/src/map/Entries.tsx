// Where troops that are yet to come will march on (T17), for a role that may know.
import { Edge, type Side } from "@proto/basics";
import type { Reinforcement } from "@proto/scenario";
import { SceneryName } from "../drawing/SceneryNames";
import { centredRect, transformOf } from "../drawing/svg";
import { centreOf, clamp, extentOf, INCH, keyOf, type Box } from "../model/geometry";
import { sideClass, SIDES } from "../model/sides";
import { awaitedBy, inwardFrom } from "../model/timetables";
import type { View } from "../model/view";

const STRIP_DEPTH = 1.2 * INCH;

/** The stretch of the table's edge that an entry touches, facing into the table. */
function stripOf({ scenario: { width, depth } }: View, entry: Box, edge: Edge): Box {
  const across = edge === Edge.NORTH || edge === Edge.SOUTH;
  const [axis, length] = across ? (["x", width] as const) : (["y", depth] as const);
  const [middle, reach] = [centreOf(entry)[axis], extentOf(entry)[axis]];
  const [from, to] = [clamp(middle - reach, 0, length), clamp(middle + reach, 0, length)];
  const far = edge === Edge.NORTH || edge === Edge.EAST;
  const inward = far ? (across ? depth : width) - STRIP_DEPTH / 2 : STRIP_DEPTH / 2;
  const along = (from + to) / 2;
  return {
    centre: across ? { x: along, y: inward } : { x: inward, y: along },
    width: to - from,
    depth: STRIP_DEPTH,
    facing: inwardFrom(edge),
  };
}

/** Each entry once, with all who are to come by it. */
function entriesOf(view: View) {
  const entries = new Map<string, { strip: Box; side: Side; coming: Reinforcement[] }>();
  for (const side of view.over ? [] : SIDES) {
    for (const troops of awaitedBy(view, side)) {
      if (!troops.entry) continue;
      const strip = stripOf(view, troops.entry, troops.edge);
      const key = `${side}/${keyOf(strip)}`;
      entries.set(key, { strip, side, coming: [...(entries.get(key)?.coming ?? []), troops] });
    }
  }
  return [...entries];
}

function chevrons({ width }: Box): string {
  const count = Math.max(1, Math.round(width / (2.5 * INCH)));
  const places = Array.from({ length: count }, (_, at) => ((at + 0.5) / count - 0.5) * width);
  return places.map((x) => `M${x - 40} 5l40-40 40 40m-80 35l40-40 40 40`).join("");
}

export const Entries = ({ view }: { view: View }) => (
  <>
    {entriesOf(view).map(([key, { strip, side, coming }]) => (
      <g
        key={key}
        class={`entry ${sideClass(side)} ${coming.some((it) => it.dueSince) ? "due" : ""}`}
        transform={transformOf(strip)}
      >
        <rect {...centredRect(strip)} />
        <path d={chevrons(strip)} />
      </g>
    ))}
  </>
);

const whenOf = ({ dueSince, turn, needs }: Reinforcement) =>
  dueSince ? "due" : `turn ${turn}${needs ? "?" : ""}`;

/** Who is next to come by each entry, and when. */
export const EntryNames = ({ view }: { view: View }) => (
  <>
    {entriesOf(view).map(([key, { strip, side, coming }]) => {
      const next = coming.find(({ dueSince }) => dueSince) ?? coming[0];
      const others = coming.filter((it) => next && it !== next && whenOf(it) === whenOf(next));
      return (
        next && (
          <SceneryName
            key={key}
            name={others.length > 0 ? `${next.name} and ${others.length} more` : next.name}
            mark={whenOf(next)}
            shape={strip}
            look={`entry-name ${sideClass(side)}`}
          />
        )
      );
    })}
  </>
);
