// The panel's account of who has yet to act in a phase, and its warning before the phase ends.
import type { Option } from "@proto/advice";
import { partName } from "../../descriptions/troops";
import { counted } from "../../model/format";
import type { View } from "../../model/view";
import { UnitsCommandMark } from "../../ui/CommandMark";
import { RuleLink } from "../../ui/RuleLink";
import { movableTogether } from "../groups";
import type { OrderComposer } from "../order-composer";

interface Props {
  composer: OrderComposer;
  view: View;
}

export function ReadyParts({ composer, view }: Props) {
  const parts = composer.advice.ready.value.flatMap((id) => view.part(id) ?? []);
  return (
    <>
      <p class="quiet">
        {parts.length > 0
          ? `${parts.length} yet to act. Pick troops, here or on the map:`
          : "No troops are waiting for orders."}
      </p>
      <ul class="unordered" aria-label="Waiting for orders">
        {parts.map((part) => (
          <li key={part.id}>
            <button
              type="button"
              disabled={composer.busy.value}
              onClick={() => composer.select(part.id)}
            >
              <UnitsCommandMark view={view} unit={part.unit} />
              {partName(view, part)}{" "}
              {part.section > 0 && <small>{view.section(part.section).name}</small>}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Names the troops that have had no order, and whose general cannot pay for one. */
export function ShortOfPoints({ composer, view }: Props) {
  const names = movableTogether(composer, view)
    .filter(({ id }) => !composer.advice.ready.value.includes(id))
    .map((part) => partName(view, part));
  if (composer.busy.value || names.length === 0) return null;
  return (
    <p class="note">
      <strong>Too few points for an order:</strong> {names.join(", ")}. <RuleLink rule="B20" />
    </p>
  );
}

export const endingLabel = ({ match }: OrderComposer, { label }: Option) =>
  match.wholeSide.value ? `${label} for everyone` : label;

export function EndingWarning({ composer, view, ending }: Props & { ending: Option }) {
  const names = composer.advice.ready.value
    .flatMap((id) => view.part(id) ?? [])
    .map((part) => partName(view, part));
  return (
    <>
      <h2>{endingLabel(composer, ending)}?</h2>
      {names.length > 0 && (
        <p class="note" role="alert">
          <strong>{counted(names.length, "unit has", "units have")} yet to act:</strong>{" "}
          {names.join(", ")}.
        </p>
      )}
      <ShortOfPoints composer={composer} view={view} />
    </>
  );
}
