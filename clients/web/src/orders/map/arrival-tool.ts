// Turns taps and drags on the map into changes to a draft arrival (T17).
import { create } from "@bufbuild/protobuf";
import { PointSchema } from "@proto/basics";
import type { Placement } from "@proto/order";
import { PartSchema } from "@proto/position";
import { shortName } from "../../descriptions/troops";
import { touchedId, type Drag, type MapTouch } from "../../drawing/gestures";
import {
  boxAt,
  centreOf,
  contains,
  INCH,
  ORIGIN,
  roundedSpot,
  shifted,
  wholeDegrees,
  type Box,
  type Spot,
} from "../../model/geometry";
import { detailsOf } from "../../model/orders";
import { inwardFrom } from "../../model/timetables";
import type { View } from "../../model/view";
import { ruleSetOf } from "../../rule-sets/registry";
import type { OrderComposer } from "../order-composer";
import { OrderTool } from "./order-tool";
import { withinReach } from "./reach";
import { draftDrag, turningDrag, type Ghost, type TroopTool } from "./troop-tool";

export class ArrivalTool implements TroopTool {
  constructor(
    private readonly composer: OrderComposer,
    private readonly view: View,
  ) {}

  get footprint(): Box | undefined {
    return this.ghosts[this.composer.arriving.value]?.part.footprint;
  }

  get ghosts(): Ghost[] {
    const { composer, view } = this;
    const placements = detailsOf(composer.draft.value?.order, "arrive")?.placements ?? [];
    return placements.map(({ unit: id, place, facing, files }, index) => {
      const unit = view.unit(id);
      const previewed = composer.preview.value?.parts.find((part) => part.unit === id);
      const { edge } =
        view.timetable(unit.side)?.reinforcements.find(({ units }) => units.includes(id)) ?? {};
      const { width, depth } =
        previewed?.footprint ?? ruleSetOf(view).troops.roughFootprint(unit, unit.models, files);
      const footprint = {
        centre: place.case === "at" ? place.value : undefined,
        width,
        depth,
        facing: facing ?? previewed?.footprint?.facing ?? inwardFrom(edge),
      };
      const { side, models } = unit;
      const part = create(PartSchema, {
        unit: id,
        side,
        models,
        footprint,
        rules: previewed?.rules,
      });
      return { part, thing: `arrival:${index}`, name: shortName(view, id) };
    });
  }

  tap(touch: MapTouch): void {
    const { composer, view } = this;
    const index = this.touched(touch);
    const touched =
      view.part(touchedId(touch, "part") ?? 0) ?? view.general(touchedId(touch, "general") ?? 0);
    if (index !== undefined) composer.arriving.value = index;
    else if (touched?.side === composer.side && !touch.near)
      new OrderTool(composer, view).tap(touch);
    else if (touch.thing !== "handle") this.put(touch.spot, touch);
  }

  grab(touch: MapTouch): Drag | undefined {
    const { composer, view } = this;
    if (touch.thing === "handle") return turningDrag(this);
    const index = this.touched(touch);
    if (index === undefined) return new OrderTool(composer, view).grab(touch);
    composer.arriving.value = index;
    const from = centreOf(this.footprint);
    return draftDrag(composer, (spot) =>
      this.put(shifted(from, touch.spot, spot), { ...touch, spot }),
    );
  }

  nudge(by: Spot): void {
    this.put(shifted(centreOf(this.footprint), ORIGIN, by));
  }

  face(degrees: number): void {
    this.change((placement) => (placement.facing = wholeDegrees(degrees)));
  }

  /** Takes the next of the arriving units in hand, or with -1 the one before. */
  takeNext(by: number): void {
    const { arriving } = this.composer;
    const count = this.ghosts.length;
    arriving.value = (arriving.value + by + count) % count;
  }

  /** The index of the unit under a touch. A finger may miss it by a little. */
  private touched(touch: MapTouch): number | undefined {
    const slack = Math.max(touch.breadth - INCH, 0) / 2;
    const near = this.ghosts.findIndex(({ part }) => contains(part.footprint, touch.spot, slack));
    return touchedId(touch, "arrival") ?? (near < 0 || touch.thing === "handle" ? undefined : near);
  }

  /**
   * A spot that was pointed at, and is out of reach, means as far as they can go. One unit that is
   * refused would hold up all the rest.
   */
  private put(spot: Spot, pointer?: MapTouch): void {
    const { composer } = this;
    if (pointer) composer.pointedAt.value = boxAt(pointer.spot, pointer.breadth);
    const to = pointer ? withinReach(composer.range.value?.reach ?? [], spot, Infinity) : spot;
    const value = create(PointSchema, roundedSpot(to));
    this.change((placement) => (placement.place = { case: "at", value }));
  }

  private change(how: (placement: Placement) => unknown): void {
    this.composer.edit((order) => {
      const placement = detailsOf(order, "arrive")?.placements[this.composer.arriving.value];
      if (placement) how(placement);
    });
  }
}
