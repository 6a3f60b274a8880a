import type { Side } from "@proto/basics";
import { beliefError } from "../descriptions/beliefs";
import { describeRuin } from "../descriptions/sections";
import { describeSighting, garrisonOf } from "../descriptions/sightings";
import { partName } from "../descriptions/troops";
import { PartBadge } from "../map/Labels";
import { enemyOf, sideOf, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import { Emblem } from "../ui/Roles";

/**
 * The Buildings tab: who is in each section, as far as the view knows, and what each side believes.
 */
export function BuildingsPanel({ view }: { view: View }) {
  const ruleSet = ruleSetOf(view);
  const sections = view.scenario.sections.filter(({ plain }) => !plain);
  const believer = (side: Side) =>
    side === sideOf(view.role) ? "You believe" : `${view.armyName(side)} believe`;
  return (
    <table class="sheet">
      <thead>
        <tr>
          <th>Section and garrison</th>
          {SIDES.map((side) => (
            <th key={side}>
              <Emblem side={side}>{believer(side)}</Emblem>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sections.map((section) => (
          <tr key={section.id}>
            <th scope="row">
              <strong>{section.name}</strong>
              {SIDES.flatMap((side) => garrisonOf(view, section.id, side)).map((part) => (
                <div key={part.id} class="garrison">
                  <Emblem side={part.side}>{partName(view, part)}</Emblem>{" "}
                  {ruleSet.troops.conditionOf(part)} <PartBadge view={view} part={part} />
                </div>
              ))}
              <small>
                {view.damage(section.id)?.fallen
                  ? describeRuin(view, section)
                  : ruleSet.sections?.describe(view, section)}
              </small>
            </th>
            {SIDES.map((side) => {
              const sighting = view.sighting(section.id, enemyOf(side));
              const own = garrisonOf(view, section.id, side).length > 0 && !sighting?.held;
              const error = beliefError(view, section.id, side);
              return (
                <td key={side} class={sighting?.held ? undefined : "quiet"}>
                  {own ? "own troops" : describeSighting(view, sighting)}
                  {error?.isFalse && <mark class="false-belief">≠ {error.truth}</mark>}
                  {error && !error.isFalse && <mark class="partial-belief">{error.truth}</mark>}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
