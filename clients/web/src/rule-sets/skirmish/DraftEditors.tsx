// The controls for the parts of a skirmish order that the player may change.
import type { Share } from "@proto/skirmish";
import type { Charge } from "@proto/skirmish_order";
import { PlacedLabel } from "../../drawing/PlacedLabel";
import { capitalised, counted } from "../../model/format";
import { boxAt } from "../../model/geometry";
import { Stepper } from "../../ui/Stepper";
import type { DraftProps } from "../interface/rule-set";
import { addOne, availableIn, slotsOf, usedIn, type Count, type Slot } from "./slots";
import { SKIRMISH_TROOPS } from "./troops";

function SlotsEditor({ composer, view, draft }: DraftProps) {
  const slots = slotsOf(view, draft);
  if (slots.length === 0) return null;
  const available = availableIn(draft);
  const add = (slot: Slot, count?: Count) =>
    composer.edit((order) => count && addOne(order, draft, slots, slot, count));
  const stepper = (slot: Slot, count: Count) => (
    <Stepper
      key={count.label}
      label={capitalised(count.label || slot.label)}
      value={count.value}
      most={Math.min(slot.most, available)}
      onChange={(models) =>
        models > count.value ? add(slot, count) : composer.edit((order) => count.set(order, models))
      }
    />
  );
  // With several targets or units to choose from, only those in use have a row; this adds another.
  const picker = (slot: Slot) => (
    <label class="stepper">
      <span>{capitalised(slot.label)}</span>
      <select
        onChange={({ currentTarget: select }) => {
          add(slot, slot.counts[select.selectedIndex - 1]);
          select.selectedIndex = 0;
        }}
      >
        <option>Add…</option>
        {slot.counts.map(({ label }) => (
          <option key={label}>{label}</option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="slots">
      <p class="quiet">
        Using {usedIn(slots)} of {counted(available, "model")}
      </p>
      {slots.map((slot) => (
        <div key={slot.opening}>
          {slot.counts[0]?.label && picker(slot)}
          {slot.counts
            .filter(({ label, value }) => !label || value > 0)
            .map((count) => stepper(slot, count))}
        </div>
      ))}
    </div>
  );
}

/** For a garrison that charges out: its way out and, against troops in the open, how many go. */
function SallyEditor({ composer, view, draft }: DraftProps) {
  const { kind } = draft.order;
  if (kind.case !== "charge" || !kind.value.sally) return null;
  const { part, sally, openings } = kind.value;
  const ways = (view.section(view.part(part)?.section ?? 0).skirmish?.openings ?? [])
    .flatMap((id) => view.opening(id) ?? [])
    .filter(({ passes }) => passes);
  const change = (to: Partial<Pick<Share, "opening" | "models">>) =>
    composer.edit((order) => Object.assign((order.kind.value as Charge).sally ?? {}, to));
  return (
    <>
      <label class="stepper">
        <span>Out by</span>
        <select
          value={sally.opening}
          onChange={(event) => change({ opening: Number(event.currentTarget.value) })}
        >
          {ways.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {openings.length === 0 && (
        <Stepper
          label="Models that go"
          value={sally.models}
          least={1}
          most={availableIn(draft)}
          onChange={(models) => change({ models })}
        />
      )}
    </>
  );
}

function FollowUpEditor({ composer, view, draft: { order } }: DraftProps) {
  if (order.kind.case !== "followUp") return null;
  const going = order.kind.value.parts;
  const winners = view.all("skirmishTurn")[0]?.winners.flatMap((id) => view.part(id) ?? []) ?? [];
  const toggle = (id: number) =>
    composer.edit(({ kind }) => {
      if (kind.case !== "followUp") return;
      kind.value.parts = going.includes(id)
        ? going.filter((other) => other !== id)
        : [...going, id];
    });
  return (
    <>
      {winners.map((part) => (
        <label key={part.id} class="tick">
          <input
            type="checkbox"
            checked={going.includes(part.id)}
            onChange={() => toggle(part.id)}
          />
          {SKIRMISH_TROOPS.partName(view.unit(part.unit), part, view.unit(part.unit).name)}
        </label>
      ))}
    </>
  );
}

/**
 * A button at each opening with the number of models that the draft sends there. A press adds one.
 */
export function SlotButtons({ composer, view, draft }: DraftProps) {
  const slots = slotsOf(view, draft);
  return slots.map((slot) => {
    const spot = view.opening(slot.opening)?.at;
    const count = slot.counts.find(({ value }) => value > 0) ?? slot.counts[0];
    if (!spot || !count) return null;
    const press = () =>
      composer.edit((order) => {
        if (slot.total < slot.most) addOne(order, draft, slots, slot, count);
        else count.set(order, 0);
      });
    return (
      <PlacedLabel
        key={slot.opening}
        subject={boxAt(spot)}
        stance="at"
        rank="button"
        class="buttons"
      >
        <button
          type="button"
          class="marker"
          tabIndex={-1}
          title={slot.label}
          aria-label={`${slot.label}: ${slot.total}`}
          aria-pressed={slot.total > 0}
          onClick={press}
        >
          {slot.total}
        </button>
      </PlacedLabel>
    );
  });
}

export const DraftFields = (props: DraftProps) => (
  <>
    <SlotsEditor {...props} />
    <SallyEditor {...props} />
    <FollowUpEditor {...props} />
  </>
);
