import type { Route } from "@proto/basics";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ahead, bearing, centreOf, distance, INCH, type Spot } from "../model/geometry";
import type { Entry } from "../model/journal";
import { sideClass } from "../model/sides";
import type { Table } from "../model/table";
import { Buildings } from "./Buildings";
import type { Camera } from "./camera";
import type { Tool } from "./gestures";
import { Ground, TerrainNames } from "./Ground";
import { MapView } from "./MapView";
import { useGlide } from "./motion";
import { Arrow, Spotlight } from "./Spotlight";
import { OpeningTags, PartTag, SectionTag, type Looks } from "./Tags";
import { Troops } from "./Troops";
import { Zones } from "./Zones";

/** What a use of the board adds to it. */
export interface Layers {
  tool?: Tool;
  looks?: Looks;
  /** SVG beneath the buildings and troops. */
  under?: ComponentChildren;
  /** SVG above them. */
  over?: ComponentChildren;
  labels?: ComponentChildren;
}

interface Props extends Layers {
  table: Table;
  camera: Camera;
  /** The entry of the log to point at. */
  entry?: Entry;
  /** The ways that troops took to get where the table has them. */
  routes?: Route[];
}

/** A table, drawn. It knows nothing of matches, orders or the network. */
export function Board({
  table,
  camera,
  entry,
  routes = [],
  tool,
  looks = () => "",
  under,
  over,
  labels,
}: Props) {
  const { scenario } = table;
  const parts = useGlide(table, routes);
  const land = useMemo(
    () => (
      <>
        <Ground scenario={scenario} />
        <TerrainNames scenario={scenario} />
      </>
    ),
    [scenario],
  );
  const writing = (
    <>
      {scenario.sections.map((section) => (
        <SectionTag key={section.id} table={table} section={section} looks={looks} />
      ))}
      {parts.map((part) => (
        <PartTag key={part.id} table={table} part={part} look={looks(part)} />
      ))}
      <OpeningTags table={table} />
      {labels}
    </>
  );
  return (
    <MapView camera={camera} tool={tool} title={`Map of ${scenario.title}`} labels={writing}>
      {land}
      <Zones scenario={scenario} deployment={table.deploying} />
      {under}
      <Buildings table={table} />
      {parts.map((part) => (
        <Troops key={part.id} part={part} unit={table.unit(part.unit)} look={looks(part)} />
      ))}
      <Threats table={table} />
      {entry && <Spotlight entry={entry} />}
      {over}
    </MapView>
  );
}

/** A name lies over the middle of a section, and would hide an arrow's head. */
const shortOf = (to: Spot, from: Spot) =>
  ahead(to, bearing(to, from), Math.min(INCH, distance(from, to) / 3));

/** Attacks and charges that have been declared and are yet to be fought. */
function Threats({ table }: { table: Table }) {
  const charge = table.all("skirmishTurn")[0]?.charge;
  const declared = [
    ...table.all("brigadeMove").flatMap(({ attacks }) => attacks),
    ...(charge ? [{ part: charge.chargers?.part ?? 0, target: charge.target }] : []),
  ];
  return (
    <>
      {declared.map(({ part: id, target }, index) => {
        const part = table.part(id);
        const box = target && table.targetBox(target);
        if (!part || !box) return null;
        const doors = (charge?.openings ?? []).flatMap(
          ({ opening }) => table.opening(opening)?.at ?? [],
        );
        return (doors.length > 0 ? doors : [shortOf(centreOf(box), table.spotOf(part))]).map(
          (end, door) => (
            <Arrow
              key={`${index}/${door}`}
              class={`bold ${sideClass(part.side)}`}
              points={[table.spotOf(part), end]}
            />
          ),
        );
      })}
    </>
  );
}
