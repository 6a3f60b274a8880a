// The words and buttons that a player's selection and draft put over the map.
import type { Option } from "@proto/advice";
import { PlacedLabel, useKeptClear } from "../../drawing/PlacedLabel";
import { ReachCaptions } from "../../map/Generals";
import { RefusalNote } from "../../map/MapNote";
import { inches } from "../../model/format";
import { boxAt, centreOf, distance, INCH, type Box, type Spot } from "../../model/geometry";
import { detailsOf, sameTarget } from "../../model/orders";
import { sideClass } from "../../model/sides";
import type { View } from "../../model/view";
import { ruleSetOf } from "../../rule-sets/registry";
import { Icon } from "../../ui/Icon";
import type { OrderComposer } from "../order-composer";
import { iconOf, spotOfOption } from "../targeting";
import type { TroopTool } from "./troop-tool";

interface Props {
  composer: OrderComposer;
  view: View;
  tool: TroopTool;
}

/** A button on the map for each option that has a place there. Buttons at one place form a row. */
function OptionButtons({ composer, view }: Props) {
  const draft = composer.draft.value;
  if (composer.dragging.value || draft?.option?.leeway?.slots.length) return null;
  const rows: {
    spot: Spot;
    options: Option[];
  }[] = [];
  for (const option of composer.advice.partOptions.value?.options ?? []) {
    // Once a target is chosen, only the other ways of going at it are worth a button.
    const elsewhere = draft?.option
      ? !sameTarget(option.target, draft.option.target)
      : ruleSetOf(view).orders.awaitsTarget?.(option);
    const spot =
      elsewhere || option.order?.kind.case === "move" ? undefined : spotOfOption(view, option);
    const row = spot && rows.find((other) => distance(other.spot, spot) < INCH / 2);
    if (row) row.options.push(option);
    else if (spot) rows.push({ spot, options: [option] });
  }
  return rows.map(({ spot, options }, index) => (
    <PlacedLabel key={index} subject={boxAt(spot)} stance="at" rank="button" class="buttons">
      {options.map((option) => (
        <button
          key={option.label}
          type="button"
          class="marker"
          tabIndex={-1}
          title={option.label}
          aria-pressed={option.label === draft?.option?.label}
          onClick={() => composer.choose(option)}
        >
          <Icon name={iconOf(view, option)} />
        </button>
      ))}
    </PlacedLabel>
  ));
}

/** Where a general who is being moved by himself would stand. */
function generalsGround({ draft, preview }: OrderComposer): Box | undefined {
  const to = detailsOf(draft.value?.order, "moveGeneral")?.to;
  return to && boxAt(preview.value?.generals[0]?.at ?? to, 1.3 * INCH);
}

/** The names of troops that are marching on. */
const GhostNames = ({ composer, tool }: Props) =>
  tool.ghosts?.map(({ part: { footprint, side }, name, thing }, index) => {
    const look = index === composer.arriving.value ? "selected" : "ready";
    return (
      name &&
      footprint && (
        <PlacedLabel key={thing} subject={footprint} stance="beside" rank={look} class="part">
          <span class={`chip ${sideClass(side)} ${look}`} data-thing={thing}>
            {name}
          </span>
        </PlacedLabel>
      )
    );
  });

/** A move's distance and, for a mouse, a button that confirms it, beside where the troops would stand. */
function MoveLabel({ composer, view, tool }: Props) {
  const { preview, range, dragging, pointedAt, draft } = composer;
  const part = view.part(composer.selected.value);
  const footprint = draft.value && (tool.footprint ?? generalsGround(composer));
  // The button must not appear under the pointer.
  useKeptClear(footprint && pointedAt.value);
  if (!footprint || detailsOf(draft.value?.order, "arrive")) return null;
  const costs = preview.value?.routes.map(({ cost }) => cost) ?? [];
  const straight = part ? distance(view.spotOf(part), centreOf(footprint)) : 0;
  const cost = costs.length > 0 ? Math.max(...(part ? costs.slice(0, 1) : costs)) : straight;
  return (
    <PlacedLabel
      subject={footprint}
      stance="beside"
      rank="reading"
      class={preview.value?.refusal ? "bubble refused" : "bubble"}
    >
      <output aria-label="Distance" aria-live="off">
        {inches(cost)}
        {!!range.value?.allowance && <small> of {inches(range.value.allowance)}</small>}
      </output>
      {!dragging.value && !preview.value?.refusal && (
        <button
          type="button"
          class="marker go"
          tabIndex={-1}
          title="Move here"
          disabled={!composer.confirmable.value}
          onClick={() => composer.confirm()}
        >
          <Icon name="check" />
        </button>
      )}
    </PlacedLabel>
  );
}

/** Why the last gesture cannot be an order, said where it was made. */
export function GestureRefusal({ composer, view, tool }: Props) {
  const refusal = composer.preview.value?.refusal;
  const part = view.part(composer.selected.value);
  // A team-mate's placement can fault any of a deployment's troops. The panel always says so.
  const ofOthers =
    view.deploying &&
    composer.match.lineup.value &&
    part &&
    !refusal?.text.includes(view.unit(part.unit).name) &&
    !(part.section && refusal?.text.includes(view.section(part.section).name));
  const failures = [...composer.failures.value, ...(refusal && !ofOthers ? [refusal] : [])];
  const subject =
    tool.footprint ??
    generalsGround(composer) ??
    composer.pointedAt.value ??
    (part && view.boxOf(part));
  return subject ? <RefusalNote subject={subject} failures={failures} /> : null;
}

export function DraftLabels(props: Props) {
  const { composer, view } = props;
  const { DraftButtons } = ruleSetOf(view).orders;
  const draft = composer.draft.value;
  const riding = detailsOf(draft?.order, "moveGeneral") && composer.preview.value?.generals[0];
  return (
    <>
      {riding && <ReachCaptions view={view} general={riding} />}
      <OptionButtons {...props} />
      {DraftButtons && draft && <DraftButtons {...{ composer, view, draft }} />}
      <GhostNames {...props} />
      <MoveLabel {...props} />
    </>
  );
}
