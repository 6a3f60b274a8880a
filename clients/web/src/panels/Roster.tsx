import type { Unit } from "@proto/scenario";
import { sideOf, SIDES } from "../model/sides";
import type { Table } from "../model/table";
import { kindOf, profileOf, stateOf } from "../model/troops";
import { counted } from "../model/words";
import { Emblem } from "../ui/Army";

/** A skirmish unit's profile. */
export function Characteristics({ unit }: { unit: Unit }) {
  const profile = profileOf(unit);
  if (!profile) return null;
  const columns = Object.entries({
    M: profile.movement,
    WS: profile.weaponSkill,
    BS: profile.ballisticSkill,
    S: profile.strength,
    T: profile.toughness,
    W: profile.wounds,
    I: profile.initiative,
    A: profile.attacks,
    Ld: profile.leadership,
    Save: profile.save ? `${profile.save}+` : "–",
  });
  return (
    <dl class="profile">
      {columns.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Where a unit's models are, as far as this view knows. */
function whereabouts(table: Table, unit: Unit): string[] {
  const parts = table.parts.filter((part) => part.unit === unit.id);
  const { lost = 0, exited = 0, casualties = 0 } = table.losses(unit.id) ?? {};
  const unseen = unit.models - lost - exited - parts.reduce((sum, { models }) => sum + models, 0);
  const so = (models: number, what: string) =>
    models <= 0 ? [] : unit.models > 1 ? `${models} ${what}` : what;
  const hurt =
    parts.length === 0 && casualties ? ` · ${counted(casualties, "casualty", "casualties")}` : "";
  return [
    ...parts.map((part) => so(part.models, stateOf(table, part))),
    so(unseen, table.deploying ? "not yet on the table" : `out of sight${hurt}`),
    so(exited, "marched off"),
    so(lost, "lost"),
  ].flat();
}

/** Both armies, one's own first. */
export function Roster({ table }: { table: Table }) {
  const sides = sideOf(table.role) === SIDES[1] ? [...SIDES].reverse() : SIDES;
  return (
    <div class="roster">
      {sides.map((side) => (
        <section key={side}>
          <h3>
            <Emblem side={side}>{table.army(side)?.name}</Emblem>
          </h3>
          {table.scenario.units
            .filter((unit) => unit.side === side)
            .map((unit) => (
              <details key={unit.id}>
                <summary>
                  <strong>{unit.name}</strong> <span>{whereabouts(table, unit).join("; ")}</span>
                </summary>
                <p class="quiet">
                  {counted(unit.points, "point")} · {kindOf(unit)}
                </p>
                <Characteristics unit={unit} />
              </details>
            ))}
        </section>
      ))}
    </div>
  );
}
