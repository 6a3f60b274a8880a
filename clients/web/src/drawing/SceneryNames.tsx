import type { Scenario, Terrain } from "@proto/scenario";
import { extentOf, type Box } from "../model/geometry";
import { sideClass, SIDES } from "../model/sides";
import { PlacedLabel } from "./PlacedLabel";

const lengthOf = ({ shape }: Terrain) => Math.max(shape?.width ?? 0, shape?.depth ?? 0);

function SceneryName({ name, shape, look = "" }: { name: string; shape: Box; look?: string }) {
  const reach = extentOf(shape);
  const upright = reach.y > 2.5 * reach.x ? "upright" : "";
  return (
    <PlacedLabel subject={shape} stance="along" rank="scenery" class={`scenery ${look} ${upright}`}>
      {name}
    </PlacedLabel>
  );
}

/** The names of exits, woods, streams and roads. */
export function SceneryNames({ scenario }: { scenario: Scenario }) {
  // A stream laid in several pieces is named once, on its longest.
  const pieces = scenario.terrain.toSorted((a, b) => lengthOf(a) - lengthOf(b));
  const named = new Map(pieces.filter(({ name }) => name).map(({ name, shape }) => [name, shape]));
  return (
    <>
      {[scenario.red, scenario.blue].map(
        (army, index) =>
          army?.exit?.area && (
            <SceneryName
              key={index}
              name={`Exit for ${army.name}`}
              shape={army.exit.area}
              look={sideClass(SIDES[index])}
            />
          ),
      )}
      {[...named].map(
        ([name, shape]) => shape && <SceneryName key={name} name={name} shape={shape} />,
      )}
    </>
  );
}
