import type { Route } from "@proto/basics";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Arrow } from "../drawing/Arrow";
import type { Camera } from "../drawing/camera";
import type { MapTool } from "../drawing/gestures";
import { Ground } from "../drawing/Ground";
import { MapFrame } from "../drawing/MapFrame";
import { SceneryNames } from "../drawing/SceneryNames";
import { ZoneNames, Zones } from "../drawing/Zones";
import type { LogEntry } from "../log/match-log";
import { ahead, bearing, centreOf, distance, INCH, type Spot } from "../model/geometry";
import { sideClass } from "../model/sides";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import { Buildings, GarrisonOutlines } from "./Buildings";
import { Entries, EntryNames } from "./Entries";
import { EventHighlight } from "./EventHighlight";
import { PartLabel, SectionLabel, type PartClass } from "./Labels";
import { useMovingParts } from "./moving-parts";
import { ObjectiveLabels, Objectives } from "./Objectives";
import { Troops } from "./Troops";

/** What a screen adds to the map: its tool, and what it draws. */
export interface MapLayers {
  tool?: MapTool;
  partClass?: PartClass;
  /** SVG beneath the buildings and troops. */
  under?: ComponentChildren;
  /** SVG above the buildings and troops. */
  over?: ComponentChildren;
  labels?: ComponentChildren;
  /** The troops that taps are giving orders to. Without any, a tap asks what a thing is. */
  inHand?: { id: number; spot: Spot; dragged: boolean };
}

interface Props extends MapLayers {
  view: View;
  camera: Camera;
  /** The entry of the log to point at. */
  entry?: LogEntry;
  /** The routes that troops took to get where the view has them. */
  routes?: Route[];
}

/** Draws a view. The map knows nothing of matches, orders or the network. */
export function TableMap({
  view,
  camera,
  entry,
  routes = [],
  tool,
  partClass = () => "",
  under,
  over,
  labels,
}: Props) {
  const { scenario } = view;
  const { drawing } = ruleSetOf(view);
  const parts = useMovingParts(view, routes);
  const ground = useMemo(() => <Ground scenario={scenario} />, [scenario]);
  const sceneryNames = useMemo(() => <SceneryNames scenario={scenario} />, [scenario]);
  const allLabels = (
    <>
      {sceneryNames}
      {view.deploying && <ZoneNames scenario={scenario} />}
      <EntryNames view={view} />
      <ObjectiveLabels view={view} />
      {scenario.sections.map((section) => (
        <SectionLabel key={section.id} view={view} section={section} partClass={partClass} />
      ))}
      {parts.map((part) => (
        <PartLabel key={part.id} view={view} part={part} look={partClass(part)} />
      ))}
      {drawing.Labels && <drawing.Labels view={view} />}
      {labels}
    </>
  );
  return (
    <MapFrame camera={camera} tool={tool} title={`Map of ${scenario.title}`} labels={allLabels}>
      {ground}
      <Zones scenario={scenario} deployment={view.deploying} />
      <Entries view={view} />
      <Objectives view={view} />
      {under}
      <Buildings view={view} outlines={<GarrisonOutlines view={view} partClass={partClass} />} />
      {parts.map((part) => (
        <Troops key={part.id} view={view} part={part} look={partClass(part)} />
      ))}
      <DeclaredAttacks view={view} />
      {entry && <EventHighlight entry={entry} />}
      {over}
    </MapFrame>
  );
}

/** A spot a little short of `to`, where a section's name will not hide an arrow's head. */
const shortOf = (to: Spot, from: Spot) =>
  ahead(to, bearing(to, from), Math.min(INCH, distance(from, to) / 3));

/** Attacks and charges that have been declared and are yet to be fought. */
function DeclaredAttacks({ view }: { view: View }) {
  const declared = ruleSetOf(view).drawing.declaredAttacks(view);
  return (
    <>
      {declared.map(({ part: id, target, ends = [] }, index) => {
        const part = view.part(id);
        const box = target && view.targetBox(target);
        if (!part || !box) return null;
        return (ends.length > 0 ? ends : [shortOf(centreOf(box), view.spotOf(part))]).map(
          (end, door) => (
            <Arrow
              key={`${index}/${door}`}
              class={`bold ${sideClass(part.side)}`}
              points={[view.spotOf(part), end]}
            />
          ),
        );
      })}
    </>
  );
}
