// A ground plan as a draft would leave it, and the changes that taps on it make to the draft.
import { create } from "@bufbuild/protobuf";
import type { Order } from "@proto/order";
import { SquareSchema, type Square } from "@proto/skirmish";
import { Advance_StepSchema, type Advance_Step, type Leeway_Mover } from "@proto/skirmish_order";
import type { Table } from "../model/table";
import type { Draft } from "./commander";

export type Cell = Pick<Square, "column" | "row">;
type Origin = Advance_Step["origin"];

export const sameCell = (a?: Cell, b?: Cell) => !!a && a.column === b?.column && a.row === b.row;

/** "c1". */
export const cellName = ({ column, row }: Cell) => `${String.fromCharCode(97 + column)}${row + 1}`;

/** A model as it is drawn. */
export interface Counter {
  unit: number;
  cell: Cell;
  wounds: number;
  /** Where it stood, if the draft moves it. */
  from?: Cell;
  /** Set if the player may move it. */
  grip?: Grip;
}

/** What the player has picked up: a spot of a placing, or a mover and its step if it has one. */
export type Grip = { spot: number } | { mover: Leeway_Mover; step?: number };

/** The section whose plan a draft is about, or 0. */
export function planOf(draft?: Draft): number {
  const kind = draft?.order.kind;
  return kind?.case === "placeModels" || kind?.case === "advance" ? kind.value.section : 0;
}

export const stepsIn = (order?: Order) =>
  order?.kind.case === "advance" ? order.kind.value.steps : [];

export function sameOrigin(a: Origin, b: Origin): boolean {
  if (a.case === "from") return b.case === "from" && sameCell(a.value, b.value);
  return (
    b.case === "arrival" && a.value?.part === b.value.part && a.value.opening === b.value.opening
  );
}

export function countersOf(table: Table, section: number, draft?: Draft): Counter[] {
  const movers = draft?.option?.leeway?.movers ?? [];
  const moverOf = (origin: Origin) => movers.find((mover) => sameOrigin(mover.origin, origin));
  const counters = (table.assault(section)?.plan?.models ?? []).flatMap<Counter>(
    ({ unit, square, wounds }) => {
      const mover = square && moverOf({ case: "from", value: square });
      return square ? { unit, wounds, cell: square, grip: mover && { mover } } : [];
    },
  );

  if (draft?.order.kind.case === "placeModels") {
    const placed = draft.order.kind.value.spots.flatMap<Counter>(({ unit, square }, spot) =>
      square ? { unit, wounds: 0, cell: square, grip: { spot } } : [],
    );
    return [...counters, ...placed];
  }

  const steps = stepsIn(draft?.order);
  const leaves = ({ cell }: Counter, { origin }: Advance_Step) =>
    origin.case === "from" && sameCell(origin.value, cell);
  const moved = steps.flatMap<Counter>((taken, step) => {
    const mover = moverOf(taken.origin);
    if (!mover || taken.destination.case !== "to") return [];
    const was = counters.find((counter) => leaves(counter, taken));
    const from =
      was?.cell ??
      doorstep(table, section, taken.origin.case === "arrival" ? taken.origin.value.opening : 0);
    return {
      unit: mover.unit,
      wounds: was?.wounds ?? 0,
      cell: taken.destination.value,
      from,
      grip: { mover, step },
    };
  });
  return [...counters.filter((counter) => !steps.some((step) => leaves(counter, step))), ...moved];
}

/** An opening as one section's plan has it: the square inside it, and its wall. */
export function openingOn(table: Table, section: number, id: number) {
  const opening = table.opening(id);
  const near = opening?.section === section;
  return {
    square: near ? opening.square : opening?.farSquare,
    face: near ? opening.face : opening?.farFace,
  };
}

const doorstep = (table: Table, section: number, id: number) =>
  openingOn(table, section, id).square;

/** Sends what is gripped to a square, or out by an opening. A model placed on another swaps. */
export function send(order: Order, grip: Grip, to: Cell | number): void {
  const square =
    typeof to === "number" ? undefined : create(SquareSchema, { column: to.column, row: to.row });
  if ("spot" in grip) {
    const spots = order.kind.case === "placeModels" ? order.kind.value.spots : [];
    const moved = spots[grip.spot];
    const displaced = spots.find((spot) => sameCell(spot.square, square));
    if (displaced) displaced.square = moved?.square;
    if (moved) moved.square = square;
    return;
  }
  const steps = stepsIn(order);
  const { origin } = grip.mover;
  if (grip.step !== undefined) steps.splice(grip.step, 1);
  if (origin.case === "from" && sameCell(origin.value, square)) return;
  const step = create(Advance_StepSchema, { origin });
  step.destination = square ? { case: "to", value: square } : { case: "outBy", value: Number(to) };
  steps.push(step);
}
