// The writing on the map: who troops are, and what is known of each section.
import type { Side } from "@proto/basics";
import type { Part, Sighting } from "@proto/position";
import type { Section } from "@proto/scenario";
import { ahead, centreOf, extentOf, INCH } from "../model/geometry";
import { belief, garrisonOf, leastSeen } from "../model/knowledge";
import { enemyOf, sideClass, sideOf, SIDES } from "../model/sides";
import type { Table } from "../model/table";
import { brigadeOf, nameOf, plightOf, roomTaken, shortName } from "../model/troops";
import { counted } from "../model/words";
import { Icon } from "../ui/Icon";
import { Label } from "./MapView";

/** How a part should stand out: "selected", "ready" and so on. */
export type Looks = (part: Part) => string;

/** A brigade's moves of occupation, as 1, 2, 3. */
export function Occupation({ table, part }: { table: Table; part: Part }) {
  const brigade = brigadeOf(part);
  if (!brigade || !part.section) return null;
  const needed = table.houseRule("moves_to_occupy") ?? 0;
  const label = `Occupation ${brigade.occupation} of ${needed}`;
  return (
    <span class="occupation" role="img" title={label} aria-label={label}>
      {Array.from({ length: needed }, (_, index) => (
        <i key={index} class={index < brigade.occupation ? "done" : undefined}>
          {index + 1}
        </i>
      ))}
    </span>
  );
}

function Who({ table, part }: { table: Table; part: Part }) {
  const casualties = table.losses(part.unit)?.casualties ?? 0;
  return (
    <>
      {nameOf(table, part, shortName(table, part.unit))}{" "}
      {casualties > 0 && <b title={counted(casualties, "casualty", "casualties")}>−{casualties}</b>}{" "}
      {plightOf(part) && <em>{plightOf(part)}</em>}
    </>
  );
}

export function PartTag({ table, part, look }: { table: Table; part: Part; look: string }) {
  if (!part.footprint) return null;
  const { x, y } = centreOf(part.footprint);
  const reach = extentOf(part.footprint);
  // The name goes behind the troops, where the enemy is least likely to be.
  const above = Math.cos((part.footprint.facing * Math.PI) / 180) < -0.1;
  const room = Math.max(2 * reach.x + INCH, 3.6 * INCH);
  return (
    <Label
      spot={{ x, y: y + (above ? reach.y : -reach.y) }}
      room={room}
      class={above ? "above" : "below"}
    >
      <span class={`chip ${sideClass(part.side)} ${look}`} data-thing={`part:${part.id}`}>
        <Who table={table} part={part} />
      </span>
    </Label>
  );
}

/** The enemy's last sight of a side in a section, for a viewer who knows no better. */
function Rumour({ table, sighting }: { table: Table; sighting: Sighting }) {
  const least = leastSeen(table, sighting);
  const age = table.status.turn - sighting.turn;
  const names = sighting.units.map(({ unit }) => shortName(table, unit)).join(", ");
  const held = `${least ? `${least}+\u00a0` : ""}${names || "held"}`;
  return (
    <span
      class={`chip rumour ${sideClass(sighting.of)} ${sighting.held ? "held" : ""}`}
      title={belief(table, sighting)}
    >
      {sighting.held ? held : "seen empty"} {age > 0 && <small>{counted(age, "turn")} ago</small>}
    </span>
  );
}

/** What the enemy believes of a side's section, for a viewer who knows the truth. */
function Exposure({ table, section, side }: { table: Table; section: number; side: Side }) {
  const sighting = table.sighting(section, side);
  const title = `To ${table.army(enemyOf(side))?.name ?? ""}: ${belief(table, sighting)}`;
  const least = sighting?.held ? leastSeen(table, sighting) : 0;
  return (
    <span class="exposure" title={title}>
      <Icon name={sighting?.held ? "eye" : "lock"} />
      {sighting?.held ? `seen${least ? ` ${least}+` : ""}` : "hidden"}
    </span>
  );
}

interface SectionProps {
  table: Table;
  section: Section;
  looks: Looks;
}

function Garrison({ table, section, side, looks }: SectionProps & { side: Side }) {
  const parts = garrisonOf(table, section.id, side);
  const sighting = table.sighting(section.id, side);
  if (parts.length === 0) {
    if (!sighting || table.over) return null;
    if (!table.knows(side)) {
      const mine = garrisonOf(table, section.id, enemyOf(side)).length > 0;
      return mine && !sighting.held ? null : <Rumour table={table} sighting={sighting} />;
    }
    return sighting.held ? (
      <span class={`chip rumour ${sideClass(side)}`}>thought held</span>
    ) : null;
  }
  return (
    <>
      {parts.map((part) => (
        <span
          key={part.id}
          class={`chip ${sideClass(side)} ${looks(part)}`}
          data-thing={`part:${part.id}`}
        >
          <Who table={table} part={part} /> <Occupation table={table} part={part} />
        </span>
      ))}
      {table.knows(side) && !table.over && !table.assault(section.id) && (
        <span class="chip aside">
          {section.skirmish && (
            <span title="Room taken, of the capacity">
              {roomTaken(table, parts)}/{section.skirmish.capacity}
            </span>
          )}
          <Exposure table={table} section={section.id} side={side} />
        </span>
      )}
    </>
  );
}

export function SectionTag({ table, section, looks }: SectionProps) {
  const { id, name, shape, plain, skirmish, redPoints, bluePoints } = section;
  if (!shape) return null;
  const damage = table.damage(id);
  const mine = sideOf(table.role);
  const points = mine ? [redPoints, bluePoints][mine - 1] : Math.max(redPoints, bluePoints);
  const empty = !table.parts.some((part) => part.section === id);
  const unknown =
    empty &&
    !table.deploying &&
    SIDES.some((side) => !table.knows(side) && !table.sighting(id, side));
  const rumoured = SIDES.some((side) => !table.knows(side) && table.sighting(id, side)?.held);
  const usable = !plain && !damage?.fallen;
  return (
    <Label spot={centreOf(shape)} room={2 * extentOf(shape).x} class="section">
      <span class="name" data-thing={`section:${id}`}>
        {name}
        {points ? (
          <span class="points" title={`Worth ${counted(points, "point")}`}>
            ★{points}
          </span>
        ) : null}
      </span>
      {usable && SIDES.map((side) => <Garrison key={side} {...{ table, section, side, looks }} />)}
      {usable && unknown && !rumoured && (
        <span
          class="chip unknown"
          title="Unknown: nobody has looked"
          role="img"
          aria-label="unknown"
        >
          ?
        </span>
      )}
      {usable && damage && skirmish?.structure && (
        <span class="chip aside">
          damage {damage.pointsLost}/{skirmish.structure.damagePoints}
        </span>
      )}
    </Label>
  );
}

/** Those who can be seen at doors and windows: shooters, guards and attackers. */
export function OpeningTags({ table }: { table: Table }) {
  const total = (groups: { models: number }[]) =>
    groups.reduce((sum, { models }) => sum + models, 0);
  const posts = [
    ...table
      .all("shooters")
      .map((seen) => ({ ...seen, icon: "shoot" as const, out: 1, says: "seen shooting" })),
    ...table.all("assault").flatMap(({ section, attacker, fronts }) =>
      fronts.flatMap(({ opening, attackers, guards }) => [
        {
          section,
          opening,
          side: attacker,
          models: total(attackers),
          icon: "attack" as const,
          out: 1,
          says: "attacking",
        },
        {
          section,
          opening,
          side: enemyOf(attacker),
          models: total(guards),
          icon: "shield" as const,
          out: -1,
          says: "on guard",
        },
      ]),
    ),
  ];
  return (
    <>
      {posts.map(({ section, opening, side, models, icon, out, says }, index) => {
        const gap = table.opening(opening);
        const outward = gap ? gap.facing + (gap.section === section ? 0 : 180) : 0;
        const reach = gap ? 0.45 * INCH : (table.section(section).shape?.depth ?? 0) / 2;
        return models === 0 ? null : (
          <Label
            key={index}
            spot={ahead(table.postSpot(section, opening), outward, out * reach)}
            class="post"
          >
            <span
              class={`chip ${sideClass(side)}`}
              title={`${models} ${says}`}
              data-thing={`section:${section}`}
            >
              <Icon name={icon} />
              {models}
            </span>
          </Label>
        );
      })}
    </>
  );
}
