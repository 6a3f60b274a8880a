import type { Scenario } from "@proto/scenario";
import { useMemo } from "preact/hooks";
import { Table } from "../model/table";
import { Buildings } from "./Buildings";
import { Ground } from "./Ground";
import { Zones } from "./Zones";

/** A scenario's map, whole and still. */
export function Picture({ scenario, cropped }: { scenario: Scenario; cropped?: boolean }) {
  const { width, depth, title } = scenario;
  return useMemo(
    () => (
      <svg
        class="picture"
        viewBox={`0 ${-depth} ${width} ${depth}`}
        preserveAspectRatio={cropped ? "xMidYMid slice" : undefined}
        role="img"
        aria-label={`Map of ${title}`}
      >
        <Ground scenario={scenario} />
        <Zones scenario={scenario} deployment />
        <Buildings table={Table.bare(scenario)} />
      </svg>
    ),
    [scenario, cropped],
  );
}
