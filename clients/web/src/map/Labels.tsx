// The labels on the map: who troops are, and what is known of each section.
import type { Side } from "@proto/basics";
import type { Part, Sighting } from "@proto/position";
import type { Section } from "@proto/scenario";
import { describeSighting, garrisonOf, leastSeen } from "../descriptions/sightings";
import { partName, shortName } from "../descriptions/troops";
import { Label } from "../drawing/MapFrame";
import { counted } from "../model/format";
import { centreOf, extentOf, INCH } from "../model/geometry";
import { enemyOf, sideClass, sideOf, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import { Icon } from "../ui/Icon";

/** Gives the CSS class by which a part stands out: "selected", "ready" and so on. */
export type PartClass = (part: Part) => string;

/** The rule set's mark after a garrison's name, if it has one. */
export function PartBadge({ view, part }: { view: View; part: Part }) {
  const { Badge } = ruleSetOf(view).troops;
  return Badge ? <Badge view={view} part={part} /> : null;
}

function PartCaption({ view, part }: { view: View; part: Part }) {
  const condition = ruleSetOf(view).troops.conditionOf(part);
  const casualties = view.losses(part.unit)?.casualties ?? 0;
  return (
    <>
      {partName(view, part, shortName(view, part.unit))}{" "}
      {casualties > 0 && <b title={counted(casualties, "casualty", "casualties")}>−{casualties}</b>}{" "}
      {condition && <em>{condition}</em>}
    </>
  );
}

export function PartLabel({ view, part, look }: { view: View; part: Part; look: string }) {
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
        <PartCaption view={view} part={part} />
      </span>
    </Label>
  );
}

/** The last sighting of a side in a section, for a viewer who does not know the truth. */
function SightingChip({ view, sighting }: { view: View; sighting: Sighting }) {
  const least = leastSeen(view, sighting);
  const age = view.status.turn - sighting.turn;
  const names = sighting.units.map(({ unit }) => shortName(view, unit)).join(", ");
  const held = `${least ? `${least}+\u00a0` : ""}${names || "held"}`;
  return (
    <span
      class={`chip rumour ${sideClass(sighting.of)} ${sighting.held ? "held" : ""}`}
      title={describeSighting(view, sighting)}
    >
      {sighting.held ? held : "seen empty"} {age > 0 && <small>{counted(age, "turn")} ago</small>}
    </span>
  );
}

/** What the enemy believes of a side's section, for a viewer who knows the truth. */
function EnemySighting({ view, section, side }: { view: View; section: number; side: Side }) {
  const sighting = view.sighting(section, side);
  const title = `To ${view.army(enemyOf(side))?.name ?? ""}: ${describeSighting(view, sighting)}`;
  const least = sighting?.held ? leastSeen(view, sighting) : 0;
  return (
    <span class="exposure" title={title}>
      <Icon name={sighting?.held ? "eye" : "lock"} />
      {sighting?.held ? `seen${least ? ` ${least}+` : ""}` : "hidden"}
    </span>
  );
}

interface SectionProps {
  view: View;
  section: Section;
  partClass: PartClass;
}

function Garrison({ view, section, side, partClass }: SectionProps & { side: Side }) {
  const { sections } = ruleSetOf(view);
  const capacity = sections?.capacityOf(section);
  const parts = garrisonOf(view, section.id, side);
  const sighting = view.sighting(section.id, side);
  if (parts.length === 0) {
    if (!sighting || view.over) return null;
    if (!view.knows(side)) {
      const mine = garrisonOf(view, section.id, enemyOf(side)).length > 0;
      return mine && !sighting.held ? null : <SightingChip view={view} sighting={sighting} />;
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
          class={`chip ${sideClass(side)} ${partClass(part)}`}
          data-thing={`part:${part.id}`}
        >
          <PartCaption view={view} part={part} /> <PartBadge view={view} part={part} />
        </span>
      ))}
      {view.knows(side) && !view.over && !sections?.isAssaulted(view, section) && (
        <span class="chip aside">
          {capacity !== undefined && (
            <span title="Room taken, of the capacity">
              {sections?.roomTaken(view, parts)}/{capacity}
            </span>
          )}
          <EnemySighting view={view} section={section.id} side={side} />
        </span>
      )}
    </>
  );
}

export function SectionLabel({ view, section, partClass }: SectionProps) {
  const { id, name, shape, plain, redPoints, bluePoints } = section;
  if (!shape) return null;
  const damage = view.damage(id);
  const damagePoints = ruleSetOf(view).sections?.damagePointsOf(section);
  const mine = sideOf(view.role);
  const points = mine ? [redPoints, bluePoints][mine - 1] : Math.max(redPoints, bluePoints);
  const empty = !view.parts.some((part) => part.section === id);
  const unknown =
    empty && !view.deploying && SIDES.some((side) => !view.knows(side) && !view.sighting(id, side));
  const sighted = SIDES.some((side) => !view.knows(side) && view.sighting(id, side)?.held);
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
      {usable &&
        SIDES.map((side) => <Garrison key={side} {...{ view, section, side, partClass }} />)}
      {usable && unknown && !sighted && (
        <span
          class="chip unknown"
          title="Unknown: nobody has looked"
          role="img"
          aria-label="unknown"
        >
          ?
        </span>
      )}
      {usable && damage && damagePoints !== undefined && (
        <span class="chip aside">
          damage {damage.pointsLost}/{damagePoints}
        </span>
      )}
    </Label>
  );
}
