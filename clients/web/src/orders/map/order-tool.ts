// Turns taps and drags on the map into a selection and a draft order, once troops are deployed.
import { create } from "@bufbuild/protobuf";
import { batch } from "@preact/signals";
import type { Option } from "@proto/advice";
import { PointSchema } from "@proto/basics";
import type { Move } from "@proto/order";
import type { Part } from "@proto/position";
import { touchedId, type Drag, type MapTouch } from "../../drawing/gestures";
import { troopsNear } from "../../map/picking";
import {
  bearing,
  boxAt,
  contains,
  nearest,
  roundedSpot,
  wholeDegrees,
  type Box,
  type Spot,
} from "../../model/geometry";
import { detailsOf, moveOf, orderOf, sameTarget, type TargetRef } from "../../model/orders";
import type { View } from "../../model/view";
import { ruleSetOf } from "../../rule-sets/registry";
import { toggleInGroup } from "../groups";
import type { OrderComposer } from "../order-composer";
import { firstLegal, meaningOfTarget, spotOfOption, type Meaning } from "../targeting";
import { generalDrag, selectGeneral, touchedGeneral } from "./general-tool";
import { pickingDrag, touchedMember } from "./group-tool";
import { withinReach } from "./reach";
import { turningDrag, type TroopTool } from "./troop-tool";

interface Destination {
  to: Spot;
  waypoints?: Spot[];
  facing?: number;
  files?: number;
  formation?: Move["formation"];
}

const moveOrder = ({ id: part, section }: Part, { files, formation, ...way }: Destination) =>
  orderOf(
    section
      ? { case: "leaveSection", value: { part, ...way } }
      : { case: "move", value: { part, files, formation, ...way } },
  );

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
    const { spot, thing } = touch;
    if (thing === "handle" || thing === "ghost" || composer.advice.answering.value) return;
    const member = (touch.shift || touch.control) && touchedMember(composer, view, touch);
    // With troops in hand, a tap that only nears others is a spot, and with Shift a waypoint.
    const exact = !part || !touch.near;
    if (member && exact) {
      toggleInGroup(composer, view, member);
      return;
    }
    if (exact && selectGeneral(composer, touchedGeneral(composer, view, touch))) return;
    const touched = view.part(touchedId(touch, "part") ?? 0);
    // Ground just beside the selected troops is somewhere to send them.
    const other = touch.near && touched === part ? undefined : touched;
    if (this.missesButtons(touch, other)) return;
    const forFriend = other && other !== part && this.optionFor(other);
    if (forFriend) {
      composer.choose(forFriend);
    } else if (other && (other.side === composer.side || !part)) {
      composer.select(other === part ? 0 : other.id);
    } else if (!part) {
      composer.select(this.garrisonAt(spot)?.id ?? 0);
    } else {
      const target = this.targetAt(touch, other);
      composer.pointedAt.value = boxAt(spot, touch.breadth);
      if (target) this.settle(meaningOfTarget(composer, view, { part, target, spot }));
      else if (this.move && (touch.shift || composer.addingWaypoint.value)) this.goOnTo(spot);
      else this.tapGround(part, spot);
    }
  }

  grab(touch: MapTouch): Drag | undefined {
    const { composer, view } = this;
    if (touch.thing === "handle") return turningDrag(this);
    if (touch.shift && (!touch.thing || touch.near)) return pickingDrag(composer, view, touch.spot);
    const general = composer.advice.answering.value ? 0 : touchedGeneral(composer, view, touch);
    if (general && composer.advice.awaited.value)
      return generalDrag(composer, general, touch.breadth);
    const part =
      touch.thing === "ghost"
        ? this.part
        : (view.part(touchedId(touch, "part") ?? 0) ?? this.garrisonAt(touch.spot));
    if (!part || part.side !== composer.side) return undefined;
    if (!composer.advice.answering.value) return this.dragTroops(part, touch);
    const drop = (spot: Spot) => {
      composer.pointedAt.value = boxAt(spot, touch.breadth);
      this.explainStaying(part, spot);
    };
    return { move: () => undefined, drop };
  }

  nudge(by: Spot): void {
    const from = this.footprint?.centre ?? (this.part && this.view.spotOf(this.part));
    if (!from) return;
    const to = { x: from.x + by.x, y: from.y + by.y };
    if (this.move && this.composer.addingWaypoint.value) this.goOnTo(to);
    else this.sendTo(to, false);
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

  /** The formation that the draft changes to, if it does. */
  private get formation(): Move["formation"] | undefined {
    return detailsOf(this.composer.draft.value?.order, "move")?.formation;
  }

  private missesButtons(touch: MapTouch, touched?: Part): boolean {
    const { view, composer } = this;
    const draft = composer.draft.value;
    if (!draft || (touched?.footprint && !touch.near)) return false;
    const section =
      touchedId(touch, "section") ?? touched?.section ?? view.sectionAt(touch.spot)?.id;
    return !!ruleSetOf(view).orders.missesButtons?.(view, draft, { ...touch, section });
  }

  /** What the selected troops can do for some friends in the open, such as join them or ward them. */
  private optionFor({ id, side }: Part): Option | undefined {
    const { advice, side: own } = this.composer;
    const target = { kind: { case: "part", value: id } } as const;
    return side === own
      ? advice.partOptions.value?.options.find((it) => sameTarget(it.target, target))
      : undefined;
  }

  private garrisonAt(spot: Spot): Part | undefined {
    const section = this.view.sectionAt(spot)?.id;
    return this.view.parts.find(
      (part) => part.section === section && part.side === this.composer.side && !part.host,
    );
  }

  private dragTroops(part: Part, touch: MapTouch): Drag {
    const { composer, view } = this;
    const before = { selected: composer.selected.value, draft: composer.draft.value };
    const ghost = touch.thing === "ghost";
    const held = ghost
      ? this.footprint?.centre
      : contains(part.footprint, touch.spot) && part.footprint?.centre;
    const grip = held ? { x: held.x - touch.spot.x, y: held.y - touch.spot.y } : { x: 0, y: 0 };
    const gripped = (spot: Spot) => ({ x: spot.x + grip.x, y: spot.y + grip.y });
    composer.dragging.value = true;
    if (!ghost && !(part === this.part && this.formation)) composer.select(part.id);
    let over: TargetRef | undefined;
    const move = (spot: Spot) => {
      // Troops must be able to stop close to an enemy, so a drag needs truer aim than a tap.
      const target = this.targetAt({ spot, breadth: touch.breadth / 2, shift: false });
      if (!target || !sameTarget(target, over)) {
        composer.pointedAt.value = boxAt(spot, touch.breadth);
        if (target) this.settle(meaningOfTarget(composer, view, { part, target, spot }));
        else this.sendTo(gripped(spot));
      }
      over = target;
    };
    const drop = (spot: Spot) => {
      composer.dragging.value = false;
      if (over) return;
      // A quick drag is over before the server has said how far the troops can go.
      this.once(composer.advice.selectedOptions(), () => {
        if (part.section && this.view.sectionAt(spot)?.id === part.section)
          composer.propose(undefined);
        else if (!this.sendTo(gripped(spot))) this.explainStaying(part, spot);
      });
    };
    // A second finger has made it a pinch, which must leave the order as it was.
    const cancel = () =>
      batch(() => {
        composer.dragging.value = false;
        composer.select(before.selected);
        composer.propose(before.draft);
      });
    return { move, drop, cancel };
  }

  private targetAt(touch: MapTouch, named?: Part): TargetRef | undefined {
    const { view, composer } = this;
    const others = view.parts.filter((part) => part.side !== composer.side || this.optionFor(part));
    const enemy = named ?? troopsNear(view, others, touch.spot, touch.breadth);
    if (enemy?.footprint) return { kind: { case: "part", value: enemy.host || enemy.id } };
    const section = enemy?.section ?? touchedId(touch, "section") ?? view.sectionAt(touch.spot)?.id;
    if (!section || section === this.part?.section || view.damage(section)?.fallen)
      return undefined;
    return { kind: { case: "section", value: section } };
  }

  /** Acts on the server's answer, unless another gesture or selection has overtaken it. */
  private once<Answer>(answer: Promise<Answer>, act: (answer: Answer) => void): void {
    const { pointedAt, showFailure } = this.composer;
    const asked = pointedAt.value;
    answer.then((value) => pointedAt.value === asked && act(value), showFailure);
  }

  private settle(meaning: Promise<Meaning>): void {
    const { composer } = this;
    this.once(meaning, (meant) =>
      batch(() => {
        if ("draft" in meant) composer.propose(meant.draft);
        else if (!composer.advice.answering.value) composer.propose(undefined);
        if ("reasons" in meant) composer.failures.value = meant.reasons;
      }),
    );
  }

  /** Asks why troops cannot go to a spot. */
  private explainStaying(part: Part, spot: Spot): void {
    const { composer, view } = this;
    const { orders } = ruleSetOf(view);
    const wayOut = part.section > 0 ? orders.likelyWayOut?.(view, part, spot) : undefined;
    const order = wayOut ?? moveOrder(part, { to: roundedSpot(spot) });
    this.settle(firstLegal(composer.match, [order]));
  }

  private tapGround(part: Part, spot: Spot): void {
    const { composer } = this;
    this.once(composer.advice.selectedOptions(), () => {
      const stuck = !composer.advice.partOptions.value?.reach.length;
      const home = this.view.sectionAt(spot)?.id === part.section;
      const told = stuck && composer.failures.value.length > 0;
      if (home || told) composer.select(0);
      else if (stuck ? !this.leaveToward(spot) : !this.sendTo(spot))
        this.explainStaying(part, spot);
    });
  }

  /** Drafts the way out that is nearest a spot, for a garrison that leaves only by set ways. */
  private leaveToward(spot: Spot): boolean {
    const { composer, view } = this;
    const { isWayOut = () => false } = ruleSetOf(view).orders;
    const ways = composer.advice.partOptions.value?.options.filter(isWayOut) ?? [];
    const way = nearest(ways, spot, (option) => spotOfOption(view, option) ?? spot);
    if (way && way !== composer.draft.value?.option) composer.choose(way);
    return way !== undefined;
  }

  /** Drafts a move to a spot. False if the troops have no way to set out. */
  private sendTo(spot: Spot, snap = true): boolean {
    const { composer, part, view } = this;
    if (!part) return false;
    if (part.section && ruleSetOf(view).orders.isWayOut) return this.leaveToward(spot);
    const { formation } = this;
    const reach = composer.range.value?.reach ?? [];
    const afresh = composer.draft.value?.option && !formation;
    const { waypoints = [], facing } = afresh ? {} : (this.move ?? {});
    const to = roundedSpot(snap && waypoints.length === 0 ? withinReach(reach, spot) : spot);
    const files = this.move && "files" in this.move ? this.move.files : undefined;
    composer.propose({ order: moveOrder(part, { to, waypoints, facing, files, formation }) });
    return true;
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
