// Turns taps and drags on the map into a selection and a draft order, once troops are deployed.
import { create } from "@bufbuild/protobuf";
import { PointSchema } from "@proto/basics";
import type { Part } from "@proto/position";
import { touchedId, type Drag, type MapTouch } from "../drawing/gestures";
import {
  bearing,
  contains,
  nearest,
  roundedSpot,
  wholeDegrees,
  type Box,
  type Spot,
} from "../model/geometry";
import { moveOf, orderOf, sameTarget, type TargetRef } from "../model/orders";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import type { OrderComposer } from "./order-composer";
import { withinReach } from "./reach";
import { draftOrderAt, spotOfOption } from "./targeting";
import { turningDrag, type TroopTool } from "./troop-tool";

export class OrderTool implements TroopTool {
  constructor(
    private readonly composer: OrderComposer,
    private readonly view: View,
  ) {}

  get footprint(): Box | undefined {
    const { part, move } = this;
    if (!part || !move) return undefined;
    const previewed = this.composer.preview.value?.parts.find(
      ({ footprint }) => footprint,
    )?.footprint;
    const { width, depth } =
      previewed ??
      part.footprint ??
      ruleSetOf(this.view).troops.roughFootprint(this.view.unit(part.unit), part.models);
    const centre = move.to ?? previewed?.centre;
    const from = move.waypoints.at(-1) ?? this.view.spotOf(part);
    return (
      centre && {
        centre,
        width,
        depth,
        facing: move.facing ?? previewed?.facing ?? bearing(from, centre),
      }
    );
  }

  tap(touch: MapTouch): void {
    const { composer, part, view } = this;
    if (touch.thing === "handle") return;
    const other = view.part(touchedId(touch, "part") ?? 0);
    const target = this.targetAt(touch.spot, other, touchedId(touch, "section"));
    if (touch.thing === "ghost") composer.confirm();
    else if (other && (other.side === composer.side || !part))
      composer.select(other === part ? 0 : other.id);
    else if (!part) composer.select(this.garrisonAt(touch.spot)?.id ?? 0);
    else if (target) draftOrderAt(composer, view, target, touch.spot).catch(composer.showFailure);
    else if (this.move && (touch.shift || composer.addingWaypoint.value)) this.goOnTo(touch.spot);
    else void this.tapGround(touch.spot);
  }

  grab(touch: MapTouch): Drag | undefined {
    const { composer, view } = this;
    if (touch.thing === "handle") return turningDrag(this);
    const ghost = touch.thing === "ghost";
    const part = ghost
      ? this.part
      : (view.part(touchedId(touch, "part") ?? 0) ?? this.garrisonAt(touch.spot));
    if (!part || part.side !== composer.side || composer.answering.value) return undefined;
    if (!ghost) composer.select(part.id);
    const held = ghost
      ? this.footprint?.centre
      : contains(part.footprint, touch.spot) && part.footprint?.centre;
    const grip = held ? { x: held.x - touch.spot.x, y: held.y - touch.spot.y } : { x: 0, y: 0 };
    let over: TargetRef | undefined;
    composer.dragging.value = true;
    const move = (spot: Spot) => {
      const target = this.targetAt(spot);
      if (target && !sameTarget(target, over))
        draftOrderAt(composer, view, target, spot).catch(composer.showFailure);
      if (!target) this.sendTo({ x: spot.x + grip.x, y: spot.y + grip.y });
      over = target;
    };
    const release = () => (composer.dragging.value = false);
    return { move, drop: release, cancel: release };
  }

  nudge(by: Spot): void {
    const from = this.footprint?.centre ?? (this.part && this.view.spotOf(this.part));
    if (from) this.sendTo({ x: from.x + by.x, y: from.y + by.y }, false);
  }

  face(degrees: number): void {
    if (!this.move) this.nudge({ x: 0, y: 0 });
    this.composer.edit((order) => {
      const move = moveOf(order);
      if (move) move.facing = wholeDegrees(degrees);
    });
  }

  private get part(): Part | undefined {
    const part = this.view.part(this.composer.selected.value);
    return part?.side === this.composer.side ? part : undefined;
  }

  private get move() {
    return moveOf(this.composer.draft.value?.order);
  }

  private garrisonAt(spot: Spot): Part | undefined {
    const section = this.view.sectionAt(spot)?.id;
    return this.view.parts.find(
      (part) => part.section === section && part.side === this.composer.side,
    );
  }

  private targetAt(spot: Spot, named?: Part, namedSection?: number): TargetRef | undefined {
    const { view, composer } = this;
    const enemy =
      named ??
      view.parts.find(({ side, footprint }) => side !== composer.side && contains(footprint, spot));
    if (enemy?.footprint) return { kind: { case: "part", value: enemy.id } };
    const section = enemy?.section ?? namedSection ?? view.sectionAt(spot)?.id;
    if (!section || section === this.part?.section || view.damage(section)?.fallen)
      return undefined;
    return { kind: { case: "section", value: section } };
  }

  private async tapGround(spot: Spot): Promise<void> {
    const { composer } = this;
    const options = await composer.selectedOptions();
    const { isWayOut } = ruleSetOf(this.view).orders;
    const free = !!composer.partOptions.value?.reach.length || (isWayOut && options.some(isWayOut));
    if (free && this.view.sectionAt(spot)?.id !== this.part?.section) this.sendTo(spot);
    else composer.select(0);
  }

  private sendTo(spot: Spot, snap = true): void {
    const { composer, part, view } = this;
    if (!part) return;
    const advice = composer.partOptions.value;
    const { isWayOut } = ruleSetOf(view).orders;
    if (part.section && isWayOut) {
      const ways = advice?.options.filter(isWayOut) ?? [];
      const way = nearest(ways, spot, (option) => spotOfOption(view, option) ?? spot);
      if (way && way !== composer.draft.value?.option) composer.choose(way);
      return;
    }
    const { waypoints = [], facing } = composer.draft.value?.option ? {} : (this.move ?? {});
    const to = roundedSpot(
      snap && waypoints.length === 0 ? withinReach(advice?.reach ?? [], spot) : spot,
    );
    const value = { part: part.id, to, waypoints, facing };
    const files = this.move && "files" in this.move ? this.move.files : undefined;
    composer.propose({
      order: orderOf(
        part.section
          ? { case: "leaveSection", value }
          : { case: "move", value: { ...value, files } },
      ),
    });
  }

  /** Makes the move's destination a waypoint, and `spot` its new destination. */
  private goOnTo(spot: Spot): void {
    this.composer.edit((order) => {
      const move = moveOf(order);
      if (!move) return;
      if (move.to) move.waypoints.push(move.to);
      move.to = create(PointSchema, roundedSpot(spot));
    });
  }
}
