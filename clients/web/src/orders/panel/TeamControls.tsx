// What the orders panel adds for a player of a team (T20).
import type { Part } from "@proto/position";
import { useAction } from "../../ui/hooks";
import { FailureNote } from "../../ui/RuleLink";
import type { OrderComposer } from "../order-composer";

/** The commander's choice between their own troops and the side's. */
export function WholeSideSwitch({ composer }: { composer: OrderComposer }) {
  const { lineup, leads, wholeSide } = composer.match;
  if (!lineup.value || !leads.value) return null;
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={wholeSide.value}
        onChange={({ currentTarget }) => composer.actForWholeSide(currentTarget.checked)}
      />
      Act for the whole side
    </label>
  );
}

/** Says whose the selected troops are, if they are a team-mate's. */
export function TeamMatesTroops({ composer, part }: { composer: OrderComposer; part: Part }) {
  const { match } = composer;
  const holder = match.teamMateWith(part.unit);
  if (!holder) return null;
  return (
    <div class="note">
      {holder} has these troops. <WholeSideSwitch composer={composer} />
    </div>
  );
}

export function NotReadyButton({ composer: { match } }: { composer: OrderComposer }) {
  const { run, busy, failure } = useAction();
  return (
    <>
      <button
        type="button"
        disabled={busy}
        onClick={() => run(() => match.act({ case: "notReady", value: {} }))}
      >
        Not ready after all
      </button>
      <FailureNote failure={failure} />
    </>
  );
}
