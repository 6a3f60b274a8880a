import { Side } from "@proto/basics";
import { Outcome_Cause, type Outcome } from "@proto/position";
import type { Section } from "@proto/scenario";
import { Points_Hold as Hold, type Points_Standing as Standing } from "@proto/update";
import type { ComponentChildren } from "preact";
import {
  awardsIn,
  describeHolder,
  sidesAt,
  sourceIn,
  standingOf,
  totalText,
  type Standings,
} from "../descriptions/points";
import { worthTo, type ScoringPlace } from "../descriptions/sections";
import { describeSighting } from "../descriptions/sightings";
import { counted } from "../model/format";
import { sideClass, SIDES } from "../model/sides";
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
  source?: Standings;
  children: ComponentChildren;
}

const Row = ({ source, children }: RowProps) => (
  <tr>
    <th scope="row">{children}</th>
    {SIDES.map((side) => (
      <PointsCell key={side} side={side} standing={standingOf(source, side)} />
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
  const source = sourceIn(view, "section", section.id);
  const hidden = SIDES.filter((side) => standingOf(source, side)?.hold !== Hold.NOT_HELD);
  if (sidesAt(source).length > 0 || hidden.length === 0) return describeHolder(view, source);
  const sightings = hidden.flatMap((side) => view.sighting(section.id, side) ?? []);
  return describeSighting(view, sightings.find(({ held }) => held) ?? sightings[0]);
}

export const decidedOnPoints = ({ cause }: Outcome) =>
  cause === Outcome_Cause.LAST_TURN || cause === Outcome_Cause.NOTHING_LEFT;

function Explanation({ view }: { view: View }) {
  const { outcome } = view.status;
  const unsure = SIDES.some((side) => standingOf(view.points, side)?.unsure);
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
      {view.turnsBeforeDark > 0 && (
        <>
          Dusk may allow up to {counted(view.turnsBeforeDark, "turn")} more.{" "}
          <RuleLink rule="T18" />{" "}
        </>
      )}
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
  const scores = (place: ScoringPlace) => SIDES.some((it) => worthTo(place, it));
  const sections = view.scenario.sections.filter(scores);
  const objectives = view.scenario.objectives.filter(scores);
  const awards = awardsIn(view);
  const units = view.scenario.units.filter(({ points }) => points > 0);
  const exits = {
    red: sourceIn(view, "exit", Side.RED)?.red,
    blue: sourceIn(view, "exit", Side.BLUE)?.blue,
  };
  return (
    <div class="points-panel">
      <Explanation view={view} />
      <table class="sheet" aria-label="Points">
        <thead>
          <tr>
            <td />
            {SIDES.map((side) => (
              <th key={side} scope="col">
                <Emblem side={side}>{view.armyName(side)}</Emblem>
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
        {sections.length > 0 && (
          <Group title="★ Hold alone at the end">
            {sections.map((section) => (
              <Row key={section.id} source={sourceIn(view, "section", section.id)}>
                {section.name} <small>{describeHold(view, section)}</small>
              </Row>
            ))}
          </Group>
        )}
        {objectives.length > 0 && (
          <Group title="★ Stand on at the end">
            {objectives.map(({ id, name }) => {
              const source = sourceIn(view, "objective", id);
              return (
                <Row key={id} source={source}>
                  {name} <small>{describeHolder(view, source)}</small>
                </Row>
              );
            })}
          </Group>
        )}
        {SIDES.some((side) => view.army(side)?.exit?.points) && (
          <Group title="March off the table">
            <Row source={exits}>Troops through the exit</Row>
          </Group>
        )}
        {units.length > 0 && (
          <Group title="Destroy the enemy, or put them to flight">
            {units.map((unit) => (
              <Row key={unit.id} source={sourceIn(view, "unit", unit.id)}>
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
