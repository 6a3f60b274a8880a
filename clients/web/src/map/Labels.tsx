// The labels on the map: who troops are, and what is known of each section. Each holds all that it
// could say, and style/labels.css hides more of that in each shorter form.
import type { Side } from "@proto/basics";
import type { Part, Sighting } from "@proto/position";
import type { Section } from "@proto/scenario";
import type { ScoringPlace } from "../descriptions/sections";
import { describeSighting, garrisonOf, leastSeen } from "../descriptions/sightings";
import { initials } from "../descriptions/initials";
import { casualtiesOf, partName, shortName } from "../descriptions/troops";
import type { Rank } from "../drawing/label-placement";
import { PlacedLabel } from "../drawing/PlacedLabel";
import { counted } from "../model/format";
import { extentOf, INCH, pointOn, type Box } from "../model/geometry";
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

const FORMS = { part: 3, section: 5 };

/** A name, with the shorter ones that the style sheet may show in its place. */
const Name = ({ full, brief, mark }: { full: string; brief: string; mark?: number }) => (
  <span class="who" data-brief={brief} data-mark={mark}>
    <span>{full}</span>
  </span>
);

function PartChip({ view, part, look }: { view: View; part: Part; look: string }) {
  const { troops } = ruleSetOf(view);
  const condition = troops.conditionOf(part);
  const casualties = casualtiesOf(view, view.unit(part.unit));
  const symbol = troops.symbolOf?.(view.unit(part.unit), part);
  const name = shortName(view, part.unit);
  const count = view.unit(part.unit).models > 1 ? part.models : undefined;
  return (
    <span
      class={`chip ${sideClass(part.side)} ${look} ${condition && "troubled"}`}
      data-thing={`part:${part.id}`}
    >
      {symbol && <Icon name={symbol} />}
      <Name
        full={partName(view, part, name)}
        brief={[count, initials(name)].join("\u00a0").trim()}
        mark={count}
      />{" "}
      {troops.Signs && <troops.Signs view={view} part={part} />}
      {casualties > 0 && (
        <b title={counted(casualties, "casualty", "casualties")}>−{casualties}</b>
      )}{" "}
      {condition && <em>{condition}</em>}{" "}
      {part.section > 0 && <PartBadge view={view} part={part} />}
    </span>
  );
}

const RANK_BY_LOOK: Partial<Record<string, Rank>> = {
  selected: "selected",
  targeted: "selected",
  grouped: "ready",
  ready: "ready",
};

/** Troops in the open, and any leaders who are with them. */
export function PartLabel(props: { view: View; part: Part; partClass: PartClass }) {
  const { view, part, partClass } = props;
  if (!part.footprint || part.host) return null;
  const named = [part, ...view.leadersWith(part)];
  const ranks = named.map((each) => RANK_BY_LOOK[partClass(each)]);
  const rank = ranks.includes("selected") ? "selected" : (ranks.find(Boolean) ?? "troops");
  return (
    <PlacedLabel
      subject={part.footprint}
      stance="beside"
      rank={rank}
      forms={FORMS.part}
      class={ruleSetOf(view).troops.symbolOf?.(view.unit(part.unit), part) ? "part signed" : "part"}
    >
      {named.map((each) => (
        <PartChip key={each.id} view={view} part={each} look={partClass(each)} />
      ))}
    </PlacedLabel>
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
      {sighting.held ? (
        <Name full={held} brief={least ? `${least}+` : "held"} />
      ) : (
        <Name full="seen empty" brief="empty" />
      )}{" "}
      {age > 0 && <small>{counted(age, "turn")} ago</small>}
    </span>
  );
}

/** What the enemy believes of a side's section, for a viewer who knows the truth. */
function EnemySighting({ view, section, side }: { view: View; section: number; side: Side }) {
  const sighting = view.sighting(section, side);
  const title = `To ${view.armyName(enemyOf(side))}: ${describeSighting(view, sighting)}`;
  const least = sighting?.held ? leastSeen(view, sighting) : 0;
  return (
    <span class={sighting?.held ? "exposure" : "exposure unexposed"} title={title}>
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
      <span class={`chip rumour aside ${sideClass(side)}`}>thought held</span>
    ) : null;
  }
  return (
    <>
      {parts.map((part) => (
        <PartChip key={part.id} view={view} part={part} look={partClass(part)} />
      ))}
      {view.knows(side) && !view.over && !sections?.isAssaulted(view, section) && (
        <span class="chip aside">
          {capacity !== undefined && !section.rampart && (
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

/** What a place is worth to the viewer's side or, for an onlooker, at most. */
function worthOf(view: View, { redPoints, bluePoints }: ScoringPlace) {
  const mine = sideOf(view.role);
  return mine ? [redPoints, bluePoints][mine - 1] : Math.max(redPoints, bluePoints);
}

export function Worth({ view, place }: { view: View; place: ScoringPlace }) {
  const points = worthOf(view, place);
  return points ? (
    <span class="points" title={`Worth ${counted(points, "point")}`}>
      ★{points}
    </span>
  ) : null;
}

/** A rampart's labels stand back, so that its outer side and its gates can be seen. */
const behindTheCrest = (shape: Box): Box => ({
  ...shape,
  centre: pointOn(shape, { x: 0, y: -0.35 * INCH }),
});

export function SectionLabel({ view, section, partClass }: SectionProps) {
  const { id, name, shape, plain } = section;
  const rampart = view.scenario.ramparts[section.rampart - 1];
  if (!shape) return null;
  const damage = view.damage(id);
  const { sections } = ruleSetOf(view);
  const damagePoints = sections?.damagePointsOf(section);
  const points = worthOf(view, section);
  const empty = !view.parts.some((part) => part.section === id);
  const unknown =
    empty && !view.deploying && SIDES.some((side) => !view.knows(side) && !view.sighting(id, side));
  const sighted = SIDES.some((side) => !view.knows(side) && view.sighting(id, side)?.held);
  const selected = view.parts.some((part) => part.section === id && partClass(part) === "selected");
  const { x, y } = extentOf(shape);
  const usable = !plain && !damage?.fallen;
  return (
    <PlacedLabel
      subject={rampart ? behindTheCrest(shape) : shape}
      stance={rampart ? "astride" : "on"}
      rank={selected ? "selected" : empty && !sighted ? "section" : "garrison"}
      forms={FORMS.section}
      class={rampart ? `section of-rampart ${x < y ? "tall" : ""}` : "section"}
    >
      <span class={points ? "name objective" : "name"} data-thing={`section:${id}`}>
        <span>{rampart ? rampart.sections.indexOf(id) + 1 : name}</span>
        <Worth view={view} place={section} />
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
      {damage?.fallen && sections?.isBreached(section) && <span class="chip aside">breach</span>}
      {usable && damage && damagePoints !== undefined && (
        <span class="chip aside">
          damage {damage.pointsLost}/{damagePoints}
        </span>
      )}
    </PlacedLabel>
  );
}
