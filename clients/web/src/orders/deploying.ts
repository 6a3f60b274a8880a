// What pointing at the map means to a player who is deploying.
import type { Placement } from "@proto/order";
import { touched, type Drag, type Touch } from "../map/gestures";
import { compass, contains, ORIGIN, type Box, type Spot } from "../model/geometry";
import type { Table } from "../model/table";
import type { Commander } from "./commander";
import { inTheOpen, placeAt, placementsOf, settle } from "./deployment";
import { turning, type Handler } from "./handling";

export class Deploying implements Handler {
  /** `table` shows the draft. */
  constructor(
    private readonly commander: Commander,
    private readonly table: Table,
  ) {}

  get footprint(): Box | undefined {
    return this.table.part(this.commander.selected.value)?.footprint;
  }

  tap(touch: Touch): void {
    const { selected } = this.commander;
    const id = touched(touch, "part") ?? (selected.value ? undefined : this.garrisonAt(touch.spot));
    if (id) this.commander.select(id === selected.value ? 0 : id);
    else if (touch.thing !== "handle") this.put(placeAt(this.table, touch.spot));
  }

  grab(touch: Touch): Drag | undefined {
    if (touch.thing === "handle") return turning(this);
    const id = touched(touch, "part") ?? this.garrisonAt(touch.spot);
    const from = placementsOf(this.commander.draft.value?.order)[(id ?? 0) - 1]?.place;
    if (!id || !from) return undefined;
    this.commander.select(id);
    const held =
      from.case === "at" && contains(this.footprint, touch.spot) ? from.value : touch.spot;
    const placeUnder = (spot: Spot) =>
      this.table.sectionAt(spot)
        ? placeAt(this.table, spot)
        : inTheOpen({ x: spot.x + held.x - touch.spot.x, y: spot.y + held.y - touch.spot.y });
    return {
      move: (spot) => this.change((placement) => (placement.place = placeUnder(spot))),
      drop: (spot) => this.put(placeUnder(spot), from),
      cancel: () => this.change((placement) => (placement.place = from)),
    };
  }

  nudge(by: Spot): void {
    const { x, y } = this.footprint?.centre ?? ORIGIN;
    if (this.footprint) this.put(inTheOpen({ x: x + by.x, y: y + by.y }));
  }

  face(degrees: number): void {
    this.change((placement) => (placement.facing = compass(degrees)));
  }

  put(place: Placement["place"], from?: Placement["place"]): void {
    this.change((placement, all) => {
      const before = from ?? placement.place;
      placement.place = place;
      settle(this.table, all, placement, before);
    });
  }

  /** Changes the selected placement, which stays selected even if others come or go. */
  change(how: (placement: Placement, all: Placement[]) => unknown): void {
    const { selected } = this.commander;
    this.commander.edit((order) => {
      const all = placementsOf(order);
      const placement = all[selected.value - 1];
      if (!placement) return;
      how(placement, all);
      selected.value = all.indexOf(placement) + 1;
    });
  }

  private garrisonAt(spot: Spot): number | undefined {
    const section = this.table.sectionAt(spot)?.id;
    return this.table.parts.find((part) => part.section === section)?.id;
  }
}
