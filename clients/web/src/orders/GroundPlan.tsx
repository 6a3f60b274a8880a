import { useSignal } from "@preact/signals";
import { Face } from "@proto/basics";
import { Opening_Kind } from "@proto/skirmish";
import { useEffect } from "preact/hooks";
import { Fighter } from "../map/Fighter";
import { INCH } from "../model/geometry";
import { sideClass } from "../model/sides";
import type { Table } from "../model/table";
import { spoken } from "../model/words";
import type { Commander } from "./commander";
import {
  cellName,
  countersOf,
  openingOn,
  planOf,
  sameCell,
  sameOrigin,
  send,
  stepsIn,
  type Cell,
  type Counter,
  type Grip,
} from "./plan";
import type { Advance_Step } from "@proto/skirmish_order";

interface Props {
  table: Table;
  section: number;
  commander?: Commander;
}

/** The inside of a section, model by model. With a draft for it in hand, models can be moved. */
export function GroundPlan({ table, section, commander }: Props) {
  const held = useSignal<Grip | undefined>(undefined);
  const draft = planOf(commander?.draft.value) === section ? commander?.draft.value : undefined;
  useEffect(() => {
    held.value = undefined;
  }, [draft]);

  const { columns = 0, rows = 0, openings = [] } = table.section(section).skirmish ?? {};
  const counters = countersOf(table, section, draft);
  const grip = held.value;
  const put = (to: Cell | number) => grip && commander?.edit((order) => send(order, grip, to));
  const isHeld = (other?: Grip) => !!other && JSON.stringify(other) === JSON.stringify(grip);

  const heldUnit = counters.find((counter) => isHeld(counter.grip))?.unit;

  const square = (cell: Cell) => {
    const counter = counters.find((other) => sameCell(other.cell, cell));
    const shunned = draft?.option?.leeway?.keepOff.some((other) => sameCell(other, cell));
    const reachable =
      !!grip &&
      !counter &&
      ("spot" in grip
        ? !shunned
        : [...grip.mover.squares, grip.mover.origin.value as Cell].some((other) =>
            sameCell(other, cell),
          ));
    const press = () => {
      const swapping = grip && "spot" in grip && counter?.grip && counter.unit !== heldUnit;
      if (swapping) put(cell);
      else if (counter?.grip) held.value = isHeld(counter.grip) ? undefined : counter.grip;
      else if (!counter) put(cell);
    };
    return (
      <button
        key={cellName(cell)}
        type="button"
        class={`cell${shunned ? " shunned" : ""}${reachable ? " reachable" : ""}${counter?.grip ? " movable" : ""}`}
        aria-label={`${cellName(cell)}: ${counter ? table.unit(counter.unit).name : "empty"}`}
        title={counter && table.unit(counter.unit).name}
        aria-pressed={isHeld(counter?.grip)}
        disabled={counter ? !counter.grip : !grip}
        onClick={press}
      >
        {counter && <Model table={table} counter={counter} />}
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
      <div class="plan" style={{ "--columns": columns, "--rows": rows }}>
        {Array.from({ length: columns * rows }, (_, index) =>
          square({ column: index % columns, row: Math.floor(index / columns) }),
        )}
        <svg viewBox={`0 0 ${columns * INCH} ${rows * INCH}`} aria-hidden="true">
          <rect class="walls" width={columns * INCH} height={rows * INCH} />
          {openings.map((id) => (
            <Doorway
              key={id}
              table={table}
              section={section}
              id={id}
              steps={stepsIn(draft?.order)}
            />
          ))}
          {counters.map(
            ({ from, cell }, index) =>
              from && <path key={index} class="step" d={`M${middle(from)}L${middle(cell)}`} />,
          )}
        </svg>
      </div>
      <div class="actions">
        {waiting.map(({ mover, by, left }, index) => (
          <button
            key={index}
            type="button"
            disabled={left <= 0}
            aria-pressed={isHeld({ mover })}
            onClick={() => (held.value = { mover })}
          >
            Bring in {table.unit(mover.unit).name} by the {table.opening(by)?.name} ({left} waiting)
          </button>
        ))}
        {grip &&
          "mover" in grip &&
          grip.mover.waysOut.map((id) => (
            <button key={`out${id}`} type="button" onClick={() => put(id)}>
              Leave by the {table.opening(id)?.name}
            </button>
          ))}
        {stepsIn(draft?.order).length > 0 && (
          <button
            type="button"
            onClick={() => commander?.edit((order) => stepsIn(order).splice(0))}
          >
            Clear the moves
          </button>
        )}
      </div>
    </>
  );
}

const middle = ({ column, row }: Cell) => `${(column + 0.5) * INCH} ${(row + 0.5) * INCH}`;

function Model({ table, counter }: { table: Table; counter: Counter }) {
  const unit = table.unit(counter.unit);
  return (
    <svg class={sideClass(unit.side)} viewBox="-52 -52 104 104" aria-hidden="true">
      <Fighter unit={unit} />
      <text x={-30} y={42}>
        {unit.name.slice(0, 1)}
        {counter.wounds > 0 && ` −${counter.wounds}`}
      </text>
    </svg>
  );
}

/** An opening in the plan's wall, with whoever waits outside it. */
function Doorway({ table, section, id, steps }: Props & { id: number; steps: Advance_Step[] }) {
  const opening = table.opening(id);
  const { square, face = Face.FRONT } = openingOn(table, section, id);
  if (!opening?.passes || !square) return null;
  const assault = table.assault(section);
  const front = assault?.fronts.find((charged) => charged.opening === id);
  const arrived = steps.filter(
    ({ origin }) => origin.case === "arrival" && origin.value.opening === id,
  );
  const waiting = Math.max(
    (front?.attackers ?? []).reduce((sum, { models }) => sum + models, -arrived.length),
    0,
  );
  const turn = (face - Face.FRONT) * 90;
  return (
    <g transform={`translate(${middle(square)}) rotate(${turn})`}>
      <rect
        class={opening.kind === Opening_Kind.WINDOW ? "window" : "door"}
        x={-36}
        y={-60}
        width={72}
        height={20}
      />
      <text
        class={waiting ? `waiting ${sideClass(assault?.attacker)}` : undefined}
        transform={`translate(0 -82) rotate(${face === Face.REAR ? 180 : 0})`}
      >
        {waiting ? `${waiting} waiting` : spoken(Opening_Kind[opening.kind])}
      </text>
    </g>
  );
}
