import { Edge, Side } from "@proto/basics";
import type { Scenario } from "@proto/scenario";
import { sideClass, SIDES } from "../model/sides";
import { coveringRect } from "./svg";

function edgeLine({ width, depth }: Scenario, edge: Edge): string {
  const across = edge === Edge.NORTH || edge === Edge.SOUTH;
  const start = `M${edge === Edge.EAST ? width : 0} ${edge === Edge.NORTH ? -depth : 0}`;
  return start + (across ? `h${width}` : `v${-depth}`);
}

/** Each side's home edge and exit and, if `deployment` is set, the places where it may deploy. */
export const Zones = ({ scenario, deployment }: { scenario: Scenario; deployment: boolean }) => (
  <g class="zones">
    {SIDES.map((side) => {
      const army = side === Side.RED ? scenario.red : scenario.blue;
      if (!army) return null;
      const houses = army.sections.flatMap((id) => scenario.sections[id - 1]?.shape ?? []);
      return (
        <g key={side} class={sideClass(side)}>
          <path class="home" d={edgeLine(scenario, army.home)} />
          {deployment &&
            army.zones.map((zone, index) => (
              <rect key={index} class="zone" {...coveringRect(zone)} />
            ))}
          {deployment &&
            houses.map((house, index) => (
              <rect key={index} class="deployable" rx={30} {...coveringRect(house, 28)} />
            ))}
          {army.exit?.area && <rect class="exit" {...coveringRect(army.exit.area)} />}
        </g>
      );
    })}
  </g>
);
