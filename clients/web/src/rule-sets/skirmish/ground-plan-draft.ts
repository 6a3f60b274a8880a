// A ground plan as a draft would leave it, and the changes that taps on it make to the draft.
import { create } from "@bufbuild/protobuf";
import type { Order } from "@proto/order";
import { SquareSchema, type Square } from "@proto/skirmish";
import { Advance_StepSchema, type Advance_Step, type Leeway_Mover } from "@proto/skirmish_order";
import type { DraftOrder } from "../../model/orders";
import type { View } from "../../model/view";
import { assaultOn } from "./sections";

export type Cell = Pick<Square, "column" | "row">;
type Origin = Advance_Step["origin"];

export const sameCell = (a?: Cell, b?: Cell) => !!a && a.column === b?.column && a.row === b.row;

/** A square's name, such as "c1". */
export const cellName = ({ column, row }: Cell) => `${String.fromCharCode(97 + column)}${row + 1}`;

/** A model as it is drawn on a ground plan. */
export interface PlanModel {
  unit: number;
  cell: Cell;
  wounds: number;
  /** The square that the model stood on, if the draft moves it. */
  from?: Cell;
  /** How the model is picked up, if the player may move it. */
  hold?: HeldModel;
}

/**
 * A model that has been picked up: its spot in a placing, or its mover and any step that it has.
 */
export type HeldModel = { spot: number } | { mover: Leeway_Mover; step?: number };

/** The section whose plan a draft is about, or 0. */
export function planSectionOf(draft?: DraftOrder): number {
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

export function modelsOnPlan(view: View, section: number, draft?: DraftOrder): PlanModel[] {
  const movers = draft?.option?.leeway?.movers ?? [];
  const moverOf = (origin: Origin) => movers.find((mover) => sameOrigin(mover.origin, origin));
  const models = (assaultOn(view, section)?.plan?.models ?? []).flatMap<PlanModel>(
    ({ unit, square, wounds }) => {
      const mover = square && moverOf({ case: "from", value: square });
      return square ? { unit, wounds, cell: square, hold: mover && { mover } } : [];
    },
  );

  if (draft?.order.kind.case === "placeModels") {
    const placed = draft.order.kind.value.spots.flatMap<PlanModel>(({ unit, square }, spot) =>
      square ? { unit, wounds: 0, cell: square, hold: { spot } } : [],
    );
    return [...models, ...placed];
  }

  const steps = stepsIn(draft?.order);
  const leaves = ({ cell }: PlanModel, { origin }: Advance_Step) =>
    origin.case === "from" && sameCell(origin.value, cell);
  const moved = steps.flatMap<PlanModel>((taken, step) => {
    const mover = moverOf(taken.origin);
    if (!mover || taken.destination.case !== "to") return [];
    const was = models.find((model) => leaves(model, taken));
    const from =
      was?.cell ??
      squareInside(view, section, taken.origin.case === "arrival" ? taken.origin.value.opening : 0);
    return {
      unit: mover.unit,
      wounds: was?.wounds ?? 0,
      cell: taken.destination.value,
      from,
      hold: { mover, step },
    };
  });
  return [...models.filter((model) => !steps.some((step) => leaves(model, step))), ...moved];
}

/** An opening as one section's plan has it: the square inside it, and its wall. */
export function openingOn(view: View, section: number, id: number) {
  const opening = view.opening(id);
  const near = opening?.section === section;
  return {
    square: near ? opening.square : opening?.farSquare,
    face: near ? opening.face : opening?.farFace,
  };
}

const squareInside = (view: View, section: number, id: number) =>
  openingOn(view, section, id).square;

/**
 * Sends a held model to a square, or out by an opening. A model placed on another swaps with it.
 */
export function sendModel(order: Order, hold: HeldModel, to: Cell | number): void {
  const square =
    typeof to === "number" ? undefined : create(SquareSchema, { column: to.column, row: to.row });
  if ("spot" in hold) {
    const spots = order.kind.case === "placeModels" ? order.kind.value.spots : [];
    const moved = spots[hold.spot];
    const displaced = spots.find((spot) => sameCell(spot.square, square));
    if (displaced) displaced.square = moved?.square;
    if (moved) moved.square = square;
    return;
  }
  const steps = stepsIn(order);
  const { origin } = hold.mover;
  if (hold.step !== undefined) steps.splice(hold.step, 1);
  if (origin.case === "from" && sameCell(origin.value, square)) return;
  const step = create(Advance_StepSchema, { origin });
  step.destination = square ? { case: "to", value: square } : { case: "outBy", value: Number(to) };
  steps.push(step);
}
