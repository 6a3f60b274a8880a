// What a player's selection and draft add to the map.
import { create } from "@bufbuild/protobuf";
import { RectSchema } from "@proto/basics";
import type { Part } from "@proto/position";
import { Label, Pin } from "../map/MapView";
import { Arrow } from "../map/Spotlight";
import { covering, frameOf, pointsOf } from "../map/svg";
import { Troops } from "../map/Troops";
import { ahead, centreOf, distance, extentOf, INCH, type Box, type Spot } from "../model/geometry";
import { sideClass } from "../model/sides";
import type { Table } from "../model/table";
import { inches } from "../model/words";
import { Icon } from "../ui/Icon";
import { sameTarget, spotOfOption, targetOf } from "./aiming";
import type { Commander } from "./commander";
import type { Handler } from "./handling";
import { planOf } from "./plan";
import { iconOf, journeyOf } from "./shapes";
import { addOne, shotsIn, slotsOf } from "./slots";
import type { Option } from "@proto/advice";

interface Props {
  commander: Commander;
  table: Table;
  handler: Handler;
}

export const Reach = ({ commander }: Pick<Props, "commander">) => {
  const order = commander.draft.value?.order;
  if (order && !journeyOf(order)) return null;
  const outlines = commander.partOptions.value?.reach.map(({ corners }, index) => (
    <polygon key={index} points={pointsOf(corners)} />
  ));
  return (
    <g class="reach">
      <g class="rim">{outlines}</g>
      {outlines}
    </g>
  );
};

/** The troops as they would stand. */
function ghostsOf({ commander, table, handler }: Props): Part[] {
  const told = commander.preview.value?.parts.filter(({ footprint }) => footprint) ?? [];
  const part = told[0] ?? table.part(commander.selected.value);
  const { footprint } = handler;
  return part && footprint ? [{ ...part, footprint: create(RectSchema, footprint) }] : told;
}

function linesOfFire({ commander, table }: Props): Spot[][] {
  const { order, option } = commander.draft.value ?? {};
  const part = table.part(commander.selected.value);
  if (!order || !part) return [];
  if (order.kind.case === "fire") {
    const box = table.targetBox(
      order.kind.value.target ?? option?.target ?? { kind: { case: undefined } },
    );
    return box ? [[table.spotOf(part), centreOf(box)]] : [];
  }
  return shotsIn(order).flatMap(({ opening, aim }) => {
    const to = aim && table.aimSpot(aim);
    return to ? [[table.opening(opening)?.at ?? table.spotOf(part), to]] : [];
  });
}

function Targets({ commander, table }: Props) {
  const chosen = commander.draft.value?.option;
  const options = chosen ? [chosen] : (commander.partOptions.value?.options ?? []);
  const marks = options.flatMap(({ leeway }) => leeway?.slots.flatMap((slot) => slot.marks) ?? []);
  const targets = [
    ...options.map(({ order, target }) => (journeyOf(order) ? undefined : target)),
    ...marks.map(({ aim }) => aim && targetOf(table, aim)),
  ];
  const boxes = new Set(targets.flatMap((target) => (target && table.targetBox(target)) ?? []));
  return (
    <>
      {[...boxes].map((box, index) => (
        <rect key={index} class="target" rx={20} {...covering(box, 14)} />
      ))}
    </>
  );
}

const Handle = ({ box }: { box: Box }) => (
  <g class="handle" data-thing="handle">
    <path transform={frameOf(box)} d={`M0 ${-box.depth / 2}v${-1.3 * INCH}`} />
    <Pin spot={ahead(centreOf(box), box.facing, box.depth / 2 + 1.3 * INCH)}>
      <circle class="grip" r={18} />
      <circle r={7} />
    </Pin>
  </g>
);

export function DraftDrawing(props: Props) {
  const { commander, table, handler } = props;
  const preview = commander.preview.value;
  const part = table.part(commander.selected.value);
  const journey = journeyOf(commander.draft.value?.order);
  const straight =
    part && journey?.to ? [[table.spotOf(part), ...journey.waypoints, journey.to]] : [];
  const routes = preview?.routes.length ? preview.routes.map(({ points }) => points) : straight;
  const look = preview?.refusal ? "refused" : sideClass(commander.side);
  return (
    <>
      <Targets {...props} />
      {!table.deploying &&
        ghostsOf(props).map((ghost, index) => (
          <Troops
            key={index}
            part={ghost}
            unit={table.unit(ghost.unit)}
            look={`ghost ${preview?.refusal ? "refused" : ""}`}
            thing="ghost"
          />
        ))}
      {routes.map((points, index) => (
        <Arrow key={index} points={points} class={look} />
      ))}
      {linesOfFire(props).map((points, index) => (
        <Arrow key={`fire${index}`} points={points} class="cause" />
      ))}
      {handler.footprint && !commander.dragging.value && <Handle box={handler.footprint} />}
    </>
  );
}

/** A button on the map for each option that has a place there. Those that share one stand in a row. */
function OptionButtons({ commander, table }: Props) {
  const draft = commander.draft.value;
  if (commander.dragging.value || draft?.option?.leeway?.slots.length) return null;
  const rows: {
    spot: Spot;
    options: Option[];
  }[] = [];
  for (const option of commander.partOptions.value?.options ?? []) {
    // Once a target is chosen, only the other ways of going at it are worth a button.
    const elsewhere = draft?.option && !sameTarget(option.target, draft.option.target);
    const spot =
      elsewhere || option.order?.kind.case === "move" ? undefined : spotOfOption(table, option);
    const row = spot && rows.find((other) => distance(other.spot, spot) < INCH / 2);
    if (row) row.options.push(option);
    else if (spot) rows.push({ spot, options: [option] });
  }
  return rows.map(({ spot, options }, index) => (
    <Label key={index} spot={spot} class="buttons">
      {options.map((option) => (
        <button
          key={option.label}
          type="button"
          class="marker"
          tabIndex={-1}
          title={option.label}
          aria-pressed={option.label === draft?.option?.label}
          onClick={() => commander.choose(option)}
        >
          <Icon name={iconOf(option)} />
        </button>
      ))}
    </Label>
  ));
}

/** How many models the draft sends to each opening. A press sends one more. */
function SlotButtons({ commander, table }: Props) {
  const draft = commander.draft.value;
  const slots = draft ? slotsOf(table, draft) : [];
  return slots.map((slot) => {
    const spot = table.opening(slot.opening)?.at;
    const count = slot.counts.find(({ value }) => value > 0) ?? slot.counts[0];
    if (!draft || !spot || !count) return null;
    const press = () =>
      commander.edit((order) => {
        if (slot.total < slot.most) addOne(order, draft, slots, slot, count);
        else count.set(order, 0);
      });
    return (
      <Label key={slot.opening} spot={spot} class="buttons">
        <button
          type="button"
          class="marker"
          tabIndex={-1}
          title={slot.label}
          aria-pressed={slot.total > 0}
          onClick={press}
        >
          {slot.total}
        </button>
      </Label>
    );
  });
}

/** The distance, and buttons to confirm or drop the move, beside where the troops would stand. */
function Bubble({ commander, table, handler: { footprint } }: Props) {
  const { draft, preview, partOptions, dragging } = commander;
  const part = table.part(commander.selected.value);
  if (!footprint || !part || planOf(draft.value)) return null;
  const centre = centreOf(footprint);
  const cost = preview.value?.routes[0]?.cost ?? distance(table.spotOf(part), centre);
  // It keeps to the side away from the turning handle.
  const east = footprint.facing > 180 || footprint.facing === 0;
  const spot = { x: centre.x + (east ? 1 : -1) * (extentOf(footprint).x + INCH / 4), y: centre.y };
  return (
    <Label
      spot={spot}
      class={`bubble ${east ? "east" : "west"} ${preview.value?.refusal ? "refused" : ""}`}
    >
      <output aria-label="Distance">
        {inches(cost)}
        {!!partOptions.value?.allowance && <small> of {inches(partOptions.value.allowance)}</small>}
      </output>
      {!dragging.value && (
        <button
          type="button"
          class="marker go"
          tabIndex={-1}
          title="Move here"
          disabled={!commander.confirmable.value}
          onClick={() => commander.confirm()}
        >
          <Icon name="check" />
        </button>
      )}
    </Label>
  );
}

export const DraftLabels = (props: Props) => (
  <>
    <OptionButtons {...props} />
    <SlotButtons {...props} />
    <Bubble {...props} />
  </>
);
