import { useSignal } from "@preact/signals";
import { Face } from "@proto/basics";
import { Opening_Kind } from "@proto/skirmish";
import type { Advance_Step } from "@proto/skirmish_order";
import { useLayoutEffect } from "preact/hooks";
import { counted, enumWords } from "../../model/format";
import { clamp, INCH } from "../../model/geometry";
import { sideClass } from "../../model/sides";
import type { View } from "../../model/view";
import { Icon } from "../../ui/Icon";
import { Emblem } from "../../ui/Roles";
import type { DraftEditing } from "../interface/rule-set";
import {
  cellName,
  modelsOnPlan,
  openingOn,
  planSectionOf,
  sameCell,
  sameOrigin,
  sendModel,
  stepsIn,
  type Cell,
  type HeldModel,
  type PlanModel,
} from "./ground-plan-draft";
import { ModelFigure } from "./ModelFigure";
import { assaultOn, isBurning, ladderAt } from "./sections";
import { LadderShape } from "./SiegeMarks";
import { isWarded } from "./troops";

interface Props {
  view: View;
  section: number;
  composer?: DraftEditing;
}

/** The columns and rows by which each arrow key moves the focus. */
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Whether an opening is climbed or flown to now, though it is no way in at other times. */
const isScaled = (view: View, section: number, id: number) =>
  !!ladderAt(view, id) || !!assaultOn(view, section)?.fronts.some((it) => it.opening === id);

/** A gateway passes under the plan, and a place on a parapet is nothing until it is used. */
function isOnPlan(view: View, section: number, id: number): boolean {
  const kind = view.opening(id)?.kind;
  return kind === Opening_Kind.PARAPET
    ? isScaled(view, section, id)
    : kind !== Opening_Kind.GATEWAY;
}

/** The inside of a section, model by model. Models can be moved while the draft is about it. */
export function GroundPlan({ view, section, composer }: Props) {
  const held = useSignal<HeldModel | undefined>(undefined);
  const draft =
    planSectionOf(composer?.draft.value) === section ? composer?.draft.value : undefined;
  // A later effect would drop a model that had been picked up meanwhile.
  useLayoutEffect(() => {
    held.value = undefined;
  }, [draft]);

  const { rampart, skirmish } = view.section(section);
  const { columns = 0, rows = 0 } = skirmish ?? {};
  const openings = skirmish?.openings.filter((id) => isOnPlan(view, section, id)) ?? [];
  const models = modelsOnPlan(view, section, draft);
  const hold = held.value;
  const put = (to: Cell | number) => hold && composer?.edit((order) => sendModel(order, hold, to));
  const isHeld = (other?: HeldModel) => !!other && JSON.stringify(other) === JSON.stringify(hold);

  const heldUnit = models.find((model) => isHeld(model.hold))?.unit;

  // Tab stops at one square, and the arrow keys reach the rest.
  const focused = useSignal<Cell | undefined>(undefined);
  const tabStop = focused.value ??
    models.find((model) => model.hold)?.cell ?? { column: 0, row: 0 };
  const walk = (event: KeyboardEvent) => {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const column = clamp(tabStop.column + across, 0, columns - 1);
    const row = clamp(tabStop.row + down, 0, rows - 1);
    (event.currentTarget as Element).querySelectorAll("button")[row * columns + column]?.focus();
  };

  const square = (cell: Cell) => {
    const model = models.find((other) => sameCell(other.cell, cell));
    const keptOff = draft?.option?.leeway?.keepOff.some((other) => sameCell(other, cell));
    const reachable =
      !!hold &&
      !model &&
      ("spot" in hold
        ? !keptOff
        : [...hold.mover.squares, hold.mover.origin.value as Cell].some((other) =>
            sameCell(other, cell),
          ));
    const press = () => {
      const swapping = hold && "spot" in hold && model?.hold && model.unit !== heldUnit;
      if (swapping) put(cell);
      else if (model?.hold) held.value = isHeld(model.hold) ? undefined : model.hold;
      else if (!model) put(cell);
    };
    const usable = model ? !!model.hold : !!hold;
    const ways = openings.filter((id) => sameCell(openingOn(view, section, id).square, cell));
    const facts = [
      model && view.armyName(view.unit(model.unit).side),
      !!model?.wounds && counted(model.wounds, "wound"),
      model?.from && `from ${cellName(model.from)}`,
      model?.hold && "can be moved",
      reachable && "within reach",
      keptOff && "to be kept off",
      ...ways.map((id) => `at the ${view.opening(id)?.name ?? ""}`),
    ];
    return (
      <button
        key={cellName(cell)}
        type="button"
        class={`cell${keptOff ? " shunned" : ""}${reachable ? " reachable" : ""}${model?.hold ? " movable" : ""}`}
        aria-label={`${cellName(cell)}: ${model ? view.unit(model.unit).name : "empty"}`}
        aria-description={facts.filter(Boolean).join(", ")}
        title={model && view.unit(model.unit).name}
        aria-pressed={isHeld(model?.hold)}
        aria-disabled={!usable}
        tabIndex={sameCell(cell, tabStop) ? 0 : -1}
        onFocus={() => (focused.value = cell)}
        onClick={usable ? press : undefined}
      >
        {model && <Model view={view} model={model} />}
      </button>
    );
  };

  const waiting = (draft?.option?.leeway?.movers ?? []).flatMap((mover) => {
    const sent = stepsIn(draft?.order).filter(({ origin }) => sameOrigin(origin, mover.origin));
    const { origin } = mover;
    return origin.case === "arrival"
      ? { mover, by: origin.value.opening, left: mover.models - sent.length }
      : [];
  });

  return (
    <>
      <div
        class="plan"
        role="group"
        aria-label="Squares, reached by the arrow keys"
        onKeyDown={walk}
        style={{ "--columns": columns, "--rows": rows }}
      >
        {Array.from({ length: columns * rows }, (_, index) =>
          square({ column: index % columns, row: Math.floor(index / columns) }),
        )}
        <svg viewBox={`0 0 ${columns * INCH} ${rows * INCH}`} aria-hidden="true">
          <rect class="walls" width={columns * INCH} height={rows * INCH} />
          {rampart > 0 && <path class="crest" d={`M0-14h${columns * INCH}`} />}
          {openings.map((id) => (
            <Doorway key={id} view={view} section={section} id={id} steps={stepsIn(draft?.order)} />
          ))}
          {models.map(
            ({ from, cell }, index) =>
              from && <path key={index} class="step" d={`M${middle(from)}L${middle(cell)}`} />,
          )}
        </svg>
      </div>
      <p class="plan-key">
        {[...new Set(models.map(({ unit }) => unit))].map((id) => (
          <Emblem key={id} side={view.unit(id).side}>
            {view.unit(id).name}
          </Emblem>
        ))}
        {isBurning(view, "walls", section) && (
          <strong>
            <Icon name="flame" /> On fire
          </strong>
        )}
        {isWarded(view, "section", section) && (
          <strong>
            <Icon name="ward" /> Warded
          </strong>
        )}
      </p>
      <div class="actions">
        {waiting.map(({ mover, by, left }, index) => (
          <button
            key={index}
            type="button"
            disabled={left <= 0}
            aria-pressed={isHeld({ mover })}
            onClick={() => (held.value = { mover })}
          >
            Bring in {view.unit(mover.unit).name} by the {view.opening(by)?.name} ({left} waiting)
          </button>
        ))}
        {hold &&
          "mover" in hold &&
          hold.mover.waysOut.map((id) => (
            <button key={`out${id}`} type="button" onClick={() => put(id)}>
              Leave by the {view.opening(id)?.name}
            </button>
          ))}
        {stepsIn(draft?.order).length > 0 && (
          <button type="button" onClick={() => composer?.edit((order) => stepsIn(order).splice(0))}>
            Clear the moves
          </button>
        )}
      </div>
    </>
  );
}

const middle = ({ column, row }: Cell) => `${(column + 0.5) * INCH} ${(row + 0.5) * INCH}`;

function Model({ view, model }: { view: View; model: PlanModel }) {
  const unit = view.unit(model.unit);
  return (
    <svg class={sideClass(unit.side)} viewBox="-52 -52 104 104" aria-hidden="true">
      <ModelFigure unit={unit} />
      <text x={-30} y={42}>
        {unit.name.slice(0, 1)}
        {model.wounds > 0 && ` −${model.wounds}`}
      </text>
    </svg>
  );
}

/** An opening in the plan's wall, with whoever waits outside it. */
function Doorway({ view, section, id, steps }: Props & { id: number; steps: Advance_Step[] }) {
  const opening = view.opening(id);
  const { square, face = Face.FRONT } = openingOn(view, section, id);
  if (!opening || !square || !(opening.passes || isScaled(view, section, id))) return null;
  const assault = assaultOn(view, section);
  const front = assault?.fronts.find((charged) => charged.opening === id);
  const arrived = steps.filter(
    ({ origin }) => origin.case === "arrival" && origin.value.opening === id,
  );
  const waiting = Math.max(
    (front?.attackers ?? []).reduce((sum, { models }) => sum + models, -arrived.length),
    0,
  );
  const turn = (face - Face.FRONT) * 90;
  const ladder = ladderAt(view, id);
  const name = waiting ? `${waiting} waiting` : enumWords(Opening_Kind[opening.kind]);
  // Ladders may stand at every square, so each has room only for a number beside it.
  const [words, aside] = ladder ? [waiting ? String(waiting) : "", 36] : [name, 0];
  return (
    <g transform={`translate(${middle(square)}) rotate(${turn})`}>
      {ladder ? (
        <LadderShape transform="translate(0 -48) scale(.42)" look={sideClass(ladder.side)} />
      ) : (
        <rect
          class={opening.kind === Opening_Kind.WINDOW ? "window" : "door"}
          x={-36}
          y={-60}
          width={72}
          height={20}
        />
      )}
      <text
        class={waiting ? `waiting ${sideClass(assault?.attacker)}` : undefined}
        transform={`translate(${aside} ${ladder ? -96 : -82}) rotate(${face === Face.REAR ? 180 : 0})`}
      >
        {words}
      </text>
    </g>
  );
}
