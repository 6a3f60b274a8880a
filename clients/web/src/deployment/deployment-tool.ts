// Turns taps and drags on the map into changes to a draft deployment.
import { create } from "@bufbuild/protobuf";
import { PlacementSchema, type Placement } from "@proto/order";
import type { Part } from "@proto/position";
import type { Section } from "@proto/scenario";
import { touchedId, type Drag, type MapTouch } from "../drawing/gestures";
import { contains, ORIGIN, wholeDegrees, type Box, type Spot } from "../model/geometry";
import { placementsOf } from "../model/orders";
import { startingPlaces } from "../model/timetables";
import type { View } from "../model/view";
import { turningDrag, type TroopTool } from "../orders/map/troop-tool";
import type { OrderComposer } from "../orders/order-composer";
import { inTheOpen, keepingLeaders, openGround, placeAt, resolveSharedSection } from "./placements";
import { spreadAlong } from "./walls";

export class DeploymentTool implements TroopTool {
  /** `view` has the draft deployment's troops in it. */
  constructor(
    private readonly composer: OrderComposer,
    private readonly view: View,
  ) {}

  get footprint(): Box | undefined {
    return this.view.part(this.composer.selected.value)?.footprint;
  }

  /** The draft's troops come first in the view, and then those that others have placed. */
  canMove({ id }: Part): boolean {
    return id <= placementsOf(this.composer.draft.value?.order).length;
  }

  tap(touch: MapTouch): void {
    const { selected } = this.composer;
    // With troops in hand, a tap that only nears others is a place to put them.
    const touched = touch.near && selected.value ? undefined : touchedId(touch, "part");
    const id = touched ?? (selected.value ? undefined : this.garrisonAt(touch.spot));
    const part = this.view.part(id ?? 0);
    if (part) this.composer.select(id === selected.value || !this.canMove(part) ? 0 : part.id);
    else if (touch.thing !== "handle") this.put(placeAt(this.view, touch.spot));
  }

  grab(touch: MapTouch): Drag | undefined {
    if (touch.thing === "handle") return turningDrag(this);
    const id = touchedId(touch, "part") ?? this.garrisonAt(touch.spot);
    const from = placementsOf(this.composer.draft.value?.order)[(id ?? 0) - 1]?.place;
    if (!id || !from) return undefined;
    const { dragging } = this.composer;
    dragging.value = true;
    this.composer.select(id);
    const held =
      from.case === "at" && contains(this.footprint, touch.spot) ? from.value : touch.spot;
    const placeUnder = (spot: Spot) =>
      this.view.sectionAt(spot)
        ? placeAt(this.view, spot)
        : inTheOpen({ x: spot.x + held.x - touch.spot.x, y: spot.y + held.y - touch.spot.y });
    return {
      move: (spot) => this.change((placement) => (placement.place = placeUnder(spot))),
      drop: (spot) => {
        dragging.value = false;
        this.put(placeUnder(spot), from);
      },
      cancel: () => {
        dragging.value = false;
        this.change((placement) => (placement.place = from));
      },
    };
  }

  nudge(by: Spot): void {
    const { x, y } = this.footprint?.centre ?? ORIGIN;
    if (this.footprint) this.put(inTheOpen({ x: x + by.x, y: y + by.y }));
  }

  face(degrees: number): void {
    this.change((placement) => (placement.facing = wholeDegrees(degrees)));
  }

  put(place: Placement["place"], from?: Placement["place"]): void {
    this.change((placement, all) => {
      const before = from ?? placement.place;
      placement.place = place;
      resolveSharedSection(this.view, all, placement, before);
    });
  }

  /** Spreads the selected unit along a wall. Any left over stand in the open, if they may. */
  man(wall: Section[]): void {
    const { view, composer } = this;
    const unit = view.unit(view.part(composer.selected.value)?.unit ?? 0);
    const posts = spreadAlong(view, unit, wall);
    const left = posts.reduce((rest, { models }) => rest - models, unit.models);
    const { zones, compounds } = startingPlaces(view, unit);
    if (posts.length === 0 || (left > 0 && zones.length + compounds.length === 0)) {
      const room = posts.length > 0 ? `room for only ${unit.models - left} of` : "no room for";
      composer.failures.value = [{ rule: "S6", text: `That wall has ${room} ${unit.name}.` }];
      return;
    }
    if (left > 0)
      posts.push(
        create(PlacementSchema, { unit: unit.id, models: left, place: openGround(view, unit.id) }),
      );
    this.change((placement, all) => {
      const others = all.filter((other) => other.unit !== unit.id);
      // The first post takes over the selected placement, and so stays selected.
      const kept = Object.assign(placement, posts[0]);
      others.splice(
        all.findIndex((it) => it.unit === unit.id),
        0,
        kept,
        ...posts.slice(1),
      );
      all.splice(0, all.length, ...others);
    });
  }

  /** Changes the selected placement, which stays selected even if others come or go. */
  change(how: (placement: Placement, all: Placement[]) => unknown): void {
    const { selected } = this.composer;
    this.composer.edit((order) => {
      const all = placementsOf(order);
      const placement = all[selected.value - 1];
      if (!placement) return;
      keepingLeaders(this.view, all, () => how(placement, all));
      selected.value = all.indexOf(placement) + 1;
    });
  }

  private garrisonAt(spot: Spot): number | undefined {
    const section = this.view.sectionAt(spot)?.id;
    return this.view.parts.find((part) => part.section === section && !part.host)?.id;
  }
}
