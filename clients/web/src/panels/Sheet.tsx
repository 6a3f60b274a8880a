import type { Side } from "@proto/basics";
import type { Section } from "@proto/scenario";
import { Size } from "@proto/skirmish";
import { Occupation } from "../map/Tags";
import { belief, garrisonOf } from "../model/knowledge";
import { enemyOf, sideOf, SIDES } from "../model/sides";
import type { Table } from "../model/table";
import { nameOf, plightOf } from "../model/troops";
import { spoken } from "../model/words";
import { Emblem } from "../ui/Army";

function factsOf(table: Table, { id, skirmish }: Section): string {
  const damage = table.damage(id);
  if (damage?.fallen) return "rubble";
  if (!skirmish?.structure) return "";
  const { toughness, damagePoints } = skirmish.structure;
  const fits = skirmish.largest > Size.MAN ? `, ${spoken(Size[skirmish.largest])} too` : "";
  return `holds ${skirmish.capacity}${fits} · T${toughness}, damage ${damage?.pointsLost ?? 0}/${damagePoints}`;
}

/** Every section: who is in it, as far as this view knows, beside what each side believes. */
export function Sheet({ table }: { table: Table }) {
  const sections = table.scenario.sections.filter(({ plain }) => !plain);
  const believer = (side: Side) =>
    side === sideOf(table.role) ? "You believe" : `${table.army(side)?.name ?? ""} believe`;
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
              {SIDES.flatMap((side) => garrisonOf(table, section.id, side)).map((part) => (
                <div key={part.id} class="garrison">
                  <Emblem side={part.side}>{nameOf(table, part)}</Emblem> {plightOf(part)}{" "}
                  <Occupation table={table} part={part} />
                </div>
              ))}
              <small>{factsOf(table, section)}</small>
            </th>
            {SIDES.map((side) => {
              const sighting = table.sighting(section.id, enemyOf(side));
              const own = garrisonOf(table, section.id, side).length > 0 && !sighting?.held;
              return (
                <td key={side} class={sighting?.held ? undefined : "quiet"}>
                  {own ? "own troops" : belief(table, sighting)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
