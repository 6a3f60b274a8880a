import type { Side } from "@proto/basics";
import { Outcome_Cause, type Outcome } from "@proto/position";
import type { Section } from "@proto/scenario";
import type { ComponentChildren } from "preact";
import {
  awardsIn,
  exitStanding,
  holdOn,
  lossStanding,
  objectivesOf,
  sectionStanding,
  totalStanding,
  totalText,
  unitsOf,
  type Standing,
} from "../descriptions/points";
import { describeSighting } from "../descriptions/sightings";
import { enemyOf, sideClass, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { Emblem } from "../ui/Roles";
import { RuleLink } from "../ui/RuleLink";

function PointsCell({ side, standing }: { side: Side; standing?: Standing }) {
  if (!standing?.most) return <td class="quiet">–</td>;
  const { points, most, unsure } = standing;
  return (
    <td class={points > 0 ? `scoring ${sideClass(side)}` : undefined}>
      <b>{unsure ? `${points || ""}?` : points}</b> <small>of {most}</small>
    </td>
  );
}

interface RowProps {
  of: (side: Side) => Standing | undefined;
  children: ComponentChildren;
}

const Row = ({ of, children }: RowProps) => (
  <tr>
    <th scope="row">{children}</th>
    {SIDES.map((side) => (
      <PointsCell key={side} side={side} standing={of(side)} />
    ))}
  </tr>
);

const Group = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <tbody>
    <tr>
      <th scope="rowgroup" colSpan={3}>
        {title}
      </th>
    </tr>
    {children}
  </tbody>
);

function describeHold(view: View, section: Section): string {
  const holders = SIDES.filter((side) => holdOn(view, section, side) === "held");
  if (holders.length > 1) return "disputed, so nobody scores";
  if (holders[0]) return `held by ${view.army(holders[0])?.name ?? ""}`;
  const hidden = SIDES.filter((side) => holdOn(view, section, side) !== "not held");
  const sightings = hidden.flatMap((side) => view.sighting(section.id, side) ?? []);
  if (hidden.length === 0) return "held by nobody";
  return describeSighting(view, sightings.find(({ held }) => held) ?? sightings[0]);
}

export const decidedOnPoints = ({ cause }: Outcome) =>
  cause === Outcome_Cause.LAST_TURN || cause === Outcome_Cause.NOTHING_LEFT;

function Explanation({ view }: { view: View }) {
  const { outcome } = view.status;
  const unsure = SIDES.some((side) => totalStanding(view, side).unsure);
  if (outcome) {
    return (
      <p>
        {decidedOnPoints(outcome)
          ? "The side with more points at the end wins."
          : "The points did not decide this match. This is how they stood."}{" "}
        <RuleLink rule="T9" />
      </p>
    );
  }
  return (
    <p>
      The side with more points after turn {view.lastTurn} wins. <RuleLink rule="T9" />{" "}
      {unsure && <span class="quiet">“?” marks what you cannot be sure of.</span>}
    </p>
  );
}

const Total = ({ view, side }: { view: View; side: Side }) => (
  <td class={`scoring ${sideClass(side)}`}>
    <b>{totalText(view, side)}</b>
  </td>
);

/** The Points tab: what scores, and how it stands as far as the view knows. */
export function PointsPanel({ view }: { view: View }) {
  const objectives = objectivesOf(view);
  const awards = awardsIn(view);
  const units = SIDES.flatMap((side) => unitsOf(view, side)).filter(({ points }) => points > 0);
  return (
    <div class="points-panel">
      <Explanation view={view} />
      <table class="sheet" aria-label="Points">
        <thead>
          <tr>
            <td />
            {SIDES.map((side) => (
              <th key={side} scope="col">
                <Emblem side={side}>{view.army(side)?.name}</Emblem>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr class="total">
            <th scope="row">{view.over ? "Final score" : "If it ended now"}</th>
            {SIDES.map((side) => (
              <Total key={side} view={view} side={side} />
            ))}
          </tr>
        </tbody>
        {objectives.length > 0 && (
          <Group title="★ Hold alone at the end">
            {objectives.map((section) => (
              <Row key={section.id} of={(side) => sectionStanding(view, section, side)}>
                {section.name} <small>{describeHold(view, section)}</small>
              </Row>
            ))}
          </Group>
        )}
        {SIDES.some((side) => view.army(side)?.exit?.points) && (
          <Group title="March off the table">
            <Row of={(side) => exitStanding(view, side)}>Troops through the exit</Row>
          </Group>
        )}
        {units.length > 0 && (
          <Group title="Destroy the enemy, or put them to flight">
            {units.map((unit) => (
              <Row
                key={unit.id}
                of={(side) => (side === enemyOf(unit.side) ? lossStanding(view, unit) : undefined)}
              >
                <Emblem side={unit.side}>{unit.name}</Emblem>
              </Row>
            ))}
          </Group>
        )}
        {awards.length > 0 && (
          <Group title="Awarded by the umpire">
            {awards.map(({ side, points, reason }, index) => (
              <tr key={index}>
                <th scope="row">{reason}</th>
                {SIDES.map((each) => (
                  <td key={each}>{each === side && <b>{points}</b>}</td>
                ))}
              </tr>
            ))}
          </Group>
        )}
      </table>
    </div>
  );
}
