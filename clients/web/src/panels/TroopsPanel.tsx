import type { Unit } from "@proto/scenario";
import { describeState } from "../descriptions/troops";
import { counted } from "../model/format";
import { sideOf, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import { Emblem } from "../ui/Roles";

/** Where a unit's models are, as far as this view knows. */
function whereabouts(view: View, unit: Unit): string[] {
  const parts = view.parts.filter((part) => part.unit === unit.id);
  const { lost = 0, exited = 0, casualties = 0 } = view.losses(unit.id) ?? {};
  const unseen = unit.models - lost - exited - parts.reduce((sum, { models }) => sum + models, 0);
  const so = (models: number, what: string) =>
    models <= 0 ? [] : unit.models > 1 ? `${models} ${what}` : what;
  const hurt =
    parts.length === 0 && casualties ? ` · ${counted(casualties, "casualty", "casualties")}` : "";
  return [
    ...parts.map((part) => so(part.models, describeState(view, part))),
    so(unseen, view.deploying ? "not yet on the table" : `out of sight${hurt}`),
    so(exited, "marched off"),
    so(lost, "lost"),
  ].flat();
}

/** The Troops tab: both armies, the viewer's own first. */
export function TroopsPanel({ view }: { view: View }) {
  const { troops } = ruleSetOf(view);
  const sides = sideOf(view.role) === SIDES[1] ? SIDES.toReversed() : SIDES;
  return (
    <div class="roster">
      {sides.map((side) => (
        <section key={side}>
          <h3>
            <Emblem side={side}>{view.army(side)?.name}</Emblem>
          </h3>
          {view.scenario.units
            .filter((unit) => unit.side === side)
            .map((unit) => (
              <details key={unit.id}>
                <summary>
                  <strong>{unit.name}</strong> <span>{whereabouts(view, unit).join("; ")}</span>
                </summary>
                <p class="quiet">
                  {counted(unit.points, "point")} · {troops.describeUnit(unit)}
                </p>
                {troops.Profile && <troops.Profile unit={unit} />}
              </details>
            ))}
        </section>
      ))}
    </div>
  );
}
