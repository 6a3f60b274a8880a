import type { Scenario } from "@proto/scenario";
import { capitalised, counted, inches } from "../model/format";

const describeLength = ({ turns, extraTurns }: Scenario) =>
  counted(turns, "turn") + (extraTurns > 0 ? `, and up to ${extraTurns} more at dusk` : "");

export const ScenarioFacts = ({ scenario }: { scenario: Scenario }) => (
  <p class="facts">
    {capitalised(scenario.rules)} rules · {describeLength(scenario)} · {inches(scenario.width)} ×{" "}
    {inches(scenario.depth)}
  </p>
);
