// Generals (B20): each one's marker and name, how far he reaches, and which troops are his.
import { useContext } from "preact/hooks";
import { generalName, reachOfGenerals } from "../descriptions/generals";
import { OnTable } from "../drawing/MapFrame";
import { MapLabels, PlacedLabel, useKeptClear } from "../drawing/PlacedLabel";
import { translateTo } from "../drawing/svg";
import { markOf } from "../model/commands";
import { inches } from "../model/format";
import { ahead, boxAt, INCH, ORIGIN, type Box, type Spot } from "../model/geometry";
import { sideClass } from "../model/sides";
import type { GeneralMarker, View } from "../model/view";

const LEAST_MARKER_PX = 17;
const FLAG = "M-56 62V-58H62L40-16 62 26H-42V62z";

interface Props {
  view: View;
  general: Pick<GeneralMarker, "command" | "side"> & { at?: Spot };
  /** A CSS class: "selected", "ghost" and so on. */
  look?: string;
}

/** The ground that a marker covers. It never shrinks to less than can be read. */
function useMarkerBox(at = ORIGIN): Box {
  const scale = useContext(MapLabels)?.camera.scale.value ?? 1;
  return boxAt(at, Math.max(1.3 * INCH, LEAST_MARKER_PX / scale));
}

export function General({ view, general, look = "", thing }: Props & { thing?: string }) {
  const { command: id, side, at = ORIGIN } = general;
  const command = view.command(id);
  const box = useMarkerBox(at);
  useKeptClear(box);
  return (
    <g
      class={`general ${sideClass(side)} ${look}`}
      style={{ transform: `translate(${at.x}px, ${-at.y}px)` }}
      data-thing={thing ?? `general:${id}`}
    >
      <g transform={`scale(${box.width / 125})`}>
        <path d={FLAG} />
        <text x={-4} y={-16}>
          {command && markOf(view, command)}
        </text>
      </g>
    </g>
  );
}

export function GeneralLabel({ view, general: { command, side, at } }: Props) {
  const points = view.status.side === side ? view.commandPoints(command) : undefined;
  return (
    <PlacedLabel
      subject={useMarkerBox(at)}
      stance="beside"
      rank="general"
      forms={2}
      class="general-label"
    >
      <span class={`chip ${sideClass(side)}`} data-thing={`general:${command}`}>
        <span class="long">{generalName(view, command)}</span>{" "}
        {points && <b title="Points left">{points.left}</b>}
      </span>
    </PlacedLabel>
  );
}

/** The ring within which his orders are cheap. If `full`, also that for tests, and his troops. */
export function GeneralReach({ view, general, full }: Props & { full?: boolean }) {
  const { command, side, at = ORIGIN } = general;
  const { orders, support } = reachOfGenerals(view);
  const troops = view.parts.filter((part) => full && view.unit(part.unit).command === command);
  const links = troops
    .map((part) => view.spotOf(part))
    .map(({ x, y }) => `M${at.x} ${-at.y}L${x} ${-y}`);
  return (
    <OnTable table={view.scenario}>
      <g class={`general-reach ${sideClass(side)} ${full ? "full" : ""}`}>
        <g transform={translateTo(at)}>
          <circle class="order-range" r={orders} />
          {full && <circle class="support-range" r={support} />}
        </g>
        {full && <path class="links" d={links.join("")} />}
      </g>
    </OnTable>
  );
}

/** What each of a general's rings is for. */
export function ReachCaptions({ view, general: { at = ORIGIN } }: Props) {
  const { orders, support } = reachOfGenerals(view);
  const inward = at.y > view.scenario.depth / 2 ? 180 : 0;
  const caption = (radius: number, words: string) => (
    <PlacedLabel subject={boxAt(ahead(at, inward, radius))} stance="at" rank="post" class="scenery">
      {inches(radius)} {words}
    </PlacedLabel>
  );
  return (
    <>
      {caption(orders, "orders")}
      {caption(support, "tests")}
    </>
  );
}
