// An update gives the view only after all of its events. To show them one at a time, the page
// estimates the view after each. The estimates are only for show: the update has the last word.
import type { Event } from "@proto/event";
import { unitOf } from "../model/events";
import type { View } from "../model/view";
import { withChangedParts, withPiecesFrom, withUnitFrom } from "../model/view-changes";
import { ruleSetOf } from "../rule-sets/registry";

/** Brings forward the sightings of the sections in an event, which probably showed who is there. */
function withSightings(view: View, { kind: { value } }: Event, after: View): View {
  const one = value && "section" in value ? [value.section] : [];
  const sections = value && "sections" in value ? value.sections : one;
  return withPiecesFrom(
    view,
    after,
    ({ kind }) => kind.case === "sighting" && sections.includes(kind.value.section),
  );
}

export const viewAfterEvent = (view: View, event: Event, after: View): View =>
  withSightings(withEffect(view, event, after), event, after);

function withEffect(view: View, event: Event, after: View): View {
  const { kind } = event;
  const unit = unitOf(event);

  switch (kind.case) {
    case "moved": {
      const { part: id, route } = kind.value;
      const arrived = after.part(id)?.footprint;
      if (!view.part(id)?.footprint) return withUnitFrom(view, after, unit);
      return withChangedParts(
        view,
        (part) => part.id === id,
        ({ footprint }) => {
          if (!footprint) return;
          footprint.centre = route?.points.at(-1) ?? footprint.centre;
          footprint.facing = arrived?.facing ?? footprint.facing;
        },
      );
    }
    case "entered":
    case "exited":
      return withUnitFrom(view, after, unit);
    case "suffered":
      return withPiecesFrom(
        view,
        after,
        ({ kind: of }) => of.case === "losses" && of.value.unit === unit,
      );
    case "phaseBegan":
      return withPiecesFrom(view, after, (piece) => view.deploying || piece.kind.case === "status");
    default:
      return ruleSetOf(view).events.viewAfter(view, event, after);
  }
}
