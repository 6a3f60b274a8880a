// The panel's headings and controls for the part or the general that is in hand.
import type { Part } from "@proto/position";
import { describeGeneral, generalName } from "../../descriptions/generals";
import { describeState, partName } from "../../descriptions/troops";
import { PartBadge } from "../../map/Labels";
import { capitalised } from "../../model/format";
import type { View } from "../../model/view";
import { ruleSetOf } from "../../rule-sets/registry";
import { IconButton } from "../../ui/Icon";
import { Emblem } from "../../ui/Roles";
import type { OrderComposer } from "../order-composer";

interface Props {
  composer: OrderComposer;
  view: View;
}

export function PartHeading({
  view,
  part,
  onClose,
}: {
  view: View;
  part: Part;
  onClose: () => void;
}) {
  const { troops } = ruleSetOf(view);
  return (
    <>
      <header>
        <div>
          <h2>
            <Emblem side={part.side}>{partName(view, part)}</Emblem>
          </h2>
          <p class="quiet">
            {capitalised(troops.describeUnit(view.unit(part.unit), part))} ·{" "}
            {describeState(view, part)} <PartBadge view={view} part={part} />
          </p>
        </div>
        <IconButton icon="close" label="Deselect" onClick={onClose} />
      </header>
      {troops.Warning && <troops.Warning view={view} part={part} />}
    </>
  );
}

/** A way to the leaders who are with some troops, or to the troops that a leader is with (S31). */
export function Companions({ composer, view, part }: Props & { part: Part }) {
  const others = view.parts.filter(({ id, host }) => host === part.id || id === part.host);
  if (others.length === 0) return null;
  return (
    <div class="actions">
      {others.map((other) => (
        <button key={other.id} type="button" onClick={() => composer.select(other.id)}>
          Select {partName(view, other)}
        </button>
      ))}
    </div>
  );
}

export const GeneralHeading = ({ composer, view, general }: Props & { general: number }) => (
  <header>
    <div>
      <h2>
        <Emblem side={view.general(general)?.side ?? 0}>{generalName(view, general)}</Emblem>
      </h2>
      <p class="quiet">
        {capitalised(describeGeneral(view, general)[0] ?? "")}. Drag him, or pick a spot.
      </p>
    </div>
    <IconButton icon="close" label="Deselect" onClick={() => composer.select(0)} />
  </header>
);
