// The parts of a draft that can be changed from the panel.
import type { Table } from "../model/table";
import { nameOf, profileOf, skirmishOf } from "../model/troops";
import { capitalised, counted } from "../model/words";
import { Choice } from "../ui/Choice";
import { IconButton } from "../ui/Icon";
import { Stepper } from "../ui/Stepper";
import type { Commander, Draft } from "./commander";
import type { Handler } from "./handling";
import { journeyOf } from "./shapes";
import { addOne, availableIn, slotsOf, usedIn, type Count, type Slot } from "./slots";
import type { Share } from "@proto/skirmish";
import type { Charge } from "@proto/skirmish_order";

interface Props {
  commander: Commander;
  table: Table;
  draft: Draft;
}

export const TURN_STEP = 15;

export function Facing({ handler }: { handler: Handler }) {
  const facing = handler.footprint?.facing;
  if (facing === undefined) return null;
  return (
    <div class="stepper" role="group" aria-label="Facing">
      <span>Facing</span>
      <IconButton icon="left" label="Turn left" onClick={() => handler.face(facing - TURN_STEP)} />
      <output>{facing}°</output>
      <IconButton
        icon="right"
        label="Turn right"
        onClick={() => handler.face(facing + TURN_STEP)}
      />
    </div>
  );
}

/** Loose, or so many models to a rank. */
export function Formation(props: {
  files: number;
  models: number;
  onChange: (files: number) => void;
}) {
  const { files, models, onChange } = props;
  if (models < 2) return null;
  const choices = [
    { value: true, label: "In ranks" },
    { value: false, label: "Loose" },
  ];
  return (
    <>
      <Choice
        label="Formation"
        value={files > 0}
        choices={choices}
        onChange={(ranks) => onChange(ranks ? Math.min(models, 5) : 0)}
      />
      {files > 0 && (
        <Stepper
          label="Models to a rank"
          value={files}
          least={1}
          most={models}
          onChange={onChange}
        />
      )}
    </>
  );
}

export function JourneyEditor({ commander, table, draft, handler }: Props & { handler: Handler }) {
  const journey = journeyOf(draft.order);
  const part = journey && table.part(journey.part);
  if (!part) return null;
  const { bending, preview } = commander;
  const asked = "files" in journey ? journey.files : undefined;
  const files = asked ?? skirmishOf(preview.value?.parts[0] ?? part)?.files;
  const setFiles = (value: number) =>
    commander.edit(({ kind }) => {
      if (kind.case === "move") kind.value.files = value;
    });
  return (
    <>
      <Facing handler={handler} />
      {files !== undefined && !profileOf(table.unit(part.unit))?.weapon?.machine && (
        <Formation files={files} models={part.models} onChange={setFiles} />
      )}
      <div class="actions">
        <button
          type="button"
          aria-pressed={bending.value}
          onClick={() => (bending.value = !bending.value)}
        >
          {bending.value ? "Pick the next spot" : "Go on from here"}
        </button>
        {journey.waypoints.length > 0 && (
          <button
            type="button"
            onClick={() => commander.edit((order) => journeyOf(order)?.waypoints.splice(0))}
          >
            Go straight there
          </button>
        )}
      </div>
    </>
  );
}

export function SlotsEditor({ commander, table, draft }: Props) {
  const slots = slotsOf(table, draft);
  if (slots.length === 0) return null;
  const available = availableIn(draft);
  const add = (slot: Slot, count?: Count) =>
    commander.edit((order) => count && addOne(order, draft, slots, slot, count));
  const stepper = (slot: Slot, count: Count) => (
    <Stepper
      key={count.label}
      label={capitalised(count.label || slot.label)}
      value={count.value}
      most={Math.min(slot.most, available)}
      onChange={(models) =>
        models > count.value
          ? add(slot, count)
          : commander.edit((order) => count.set(order, models))
      }
    />
  );
  // With several targets or units to choose from, only those in use are given a row.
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

/** A garrison that charges out chooses its way out and, against troops in the open, how many go. */
export function SallyEditor({ commander, table, draft }: Props) {
  const { kind } = draft.order;
  if (kind.case !== "charge" || !kind.value.sally) return null;
  const { part, sally, openings } = kind.value;
  const ways = (table.section(table.part(part)?.section ?? 0).skirmish?.openings ?? [])
    .flatMap((id) => table.opening(id) ?? [])
    .filter(({ passes }) => passes);
  const change = (to: Partial<Pick<Share, "opening" | "models">>) =>
    commander.edit((order) => Object.assign((order.kind.value as Charge).sally ?? {}, to));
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

export function FollowUpEditor({ commander, table, draft: { order } }: Props) {
  if (order.kind.case !== "followUp") return null;
  const going = order.kind.value.parts;
  const winners = table.all("skirmishTurn")[0]?.winners.flatMap((id) => table.part(id) ?? []) ?? [];
  const toggle = (id: number) =>
    commander.edit(({ kind }) => {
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
          {nameOf(table, part)}
        </label>
      ))}
    </>
  );
}
