import type { Scenario } from "@proto/scenario";
import { useMemo } from "preact/hooks";
import { Ground } from "../drawing/Ground";
import { Zones } from "../drawing/Zones";
import { View } from "../model/view";
import { Buildings } from "./Buildings";
import { Objectives } from "./Objectives";

/** A still picture of a scenario's layout. */
export function ScenarioPicture({ scenario, cropped }: { scenario: Scenario; cropped?: boolean }) {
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
        <Objectives view={View.withoutTroops(scenario)} />
        <Buildings view={View.withoutTroops(scenario)} />
      </svg>
    ),
    [scenario, cropped],
  );
}
