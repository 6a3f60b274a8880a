// Words on the map that answer a gesture: what a thing is, or why an order cannot be given.
import { Terrain_Kind } from "@proto/scenario";
import type { ComponentChildren } from "preact";
import { describeSection } from "../descriptions/sections";
import { describeState, partName } from "../descriptions/troops";
import { touchedId, type MapTouch } from "../drawing/gestures";
import { PlacedLabel } from "../drawing/PlacedLabel";
import { capitalised, enumWords } from "../model/format";
import { boxAt, contains, type Box } from "../model/geometry";
import type { View } from "../model/view";
import type { Failure } from "../net/connection";
import { ruleSetOf } from "../rule-sets/registry";
import { Emblem } from "../ui/Roles";
import { FailureText } from "../ui/RuleLink";

const MapNote = (props: { subject: Box; class: string; children: ComponentChildren }) => (
  <PlacedLabel
    subject={props.subject}
    stance="beside"
    rank="note"
    class={`map-note ${props.class}`}
  >
    {props.children}
  </PlacedLabel>
);

export function RefusalNote({ subject, failures }: { subject: Box; failures: Failure[] }) {
  if (failures.length === 0) return null;
  return (
    <MapNote subject={subject} class="refusal">
      {failures.map((failure, index) => (
        <p key={index}>
          <FailureText failure={failure} />
        </p>
      ))}
    </MapNote>
  );
}

function factsOf(view: View, touch: MapTouch) {
  const part = view.part(touchedId(touch, "part") ?? 0);
  if (part?.footprint) {
    const unit = ruleSetOf(view).troops.describeUnit(view.unit(part.unit));
    const title = <Emblem side={part.side}>{partName(view, part)}</Emblem>;
    return { subject: part.footprint, title, lines: [unit, describeState(view, part)] };
  }
  const id = part?.section ?? touchedId(touch, "section");
  const section = id
    ? view.section(id)
    : view.scenario.sections.find(({ shape }) => contains(shape, touch.spot));
  if (section?.shape) {
    return { subject: section.shape, title: section.name, lines: describeSection(view, section) };
  }
  const terrain = view.scenario.terrain.findLast(({ shape }) => contains(shape, touch.spot));
  if (!terrain) return undefined;
  const kind = enumWords(Terrain_Kind[terrain.kind]);
  return {
    subject: boxAt(touch.spot, touch.breadth),
    title: terrain.name || capitalised(kind),
    lines: terrain.name ? [kind] : [],
  };
}

/** The full name of whatever was tapped, and all that its label may have had no room for. */
export function FactsNote({ view, touch }: { view: View; touch: MapTouch }) {
  const facts = factsOf(view, touch);
  if (!facts) return null;
  return (
    <MapNote subject={facts.subject} class="about">
      <strong>{facts.title}</strong>
      {facts.lines.map((line, index) => (
        <p key={index}>{capitalised(line)}</p>
      ))}
    </MapNote>
  );
}
