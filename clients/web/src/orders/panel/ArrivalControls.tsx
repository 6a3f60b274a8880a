// The panel's prompt and controls for troops that are due to march on (T17).
import { describeEntry } from "../../descriptions/arrivals";
import { detailsOf, type DraftOrder } from "../../model/orders";
import { awaitedBy } from "../../model/timetables";
import type { View } from "../../model/view";
import { ruleSetOf } from "../../rule-sets/registry";
import { RuleLink } from "../../ui/RuleLink";
import type { TroopTool } from "../map/troop-tool";
import type { OrderComposer } from "../order-composer";
import { FacingStepper } from "./MoveEditor";

interface Props {
  composer: OrderComposer;
  view: View;
}

const dueTroops = ({ composer: { side, match }, view }: Props) =>
  (side ? awaitedBy(view, side) : []).filter(
    ({ dueSince, toCome }) => dueSince > 0 && toCome.some((unit) => match.commands(unit)),
  );

export const ArrivalHeading = (props: Props) => (
  <header class="arrival">
    <div>
      <h2>Troops arrive</h2>
      <p>
        {dueTroops(props)
          .map((troops) => `${troops.name}, ${describeEntry(troops)}`)
          .join("; ")}
        . Drag them to change the suggestion.
      </p>
    </div>
  </header>
);

export function ArrivalEditor(props: Props & { draft: DraftOrder; tool: TroopTool }) {
  const { composer, view, draft, tool } = props;
  const placements = detailsOf(draft.order, "arrive")?.placements;
  if (!placements) return null;
  if (placements.length === 1) return <FacingStepper tool={tool} />;
  return (
    <>
      <div class="unordered" role="group" aria-label="Marching on">
        {placements.map(({ unit }, index) => (
          <button
            key={unit}
            type="button"
            aria-pressed={index === composer.arriving.value}
            onClick={() => (composer.arriving.value = index)}
          >
            {view.unit(unit).name}
          </button>
        ))}
      </div>
      <FacingStepper tool={tool} />
    </>
  );
}

/** Says who is due but has no room to come on. */
export function BlockedArrivals(props: Props) {
  const { composer, view } = props;
  const moving = view.status.phase === ruleSetOf(view).orders.movingPhase;
  const offered = detailsOf(composer.advice.arrival.value?.order, "arrive")?.placements ?? [];
  const blocked = dueTroops(props)
    .flatMap(({ toCome }) => toCome)
    .filter((id) => composer.match.commands(id) && !offered.some(({ unit }) => unit === id));
  if (!moving || composer.busy.value || blocked.length === 0) return null;
  return (
    <p class="note">
      <strong>No room to march on yet:</strong> {blocked.map((id) => view.unit(id).name).join(", ")}
      . <RuleLink rule="T17" />
    </p>
  );
}
