// Turns taps and drags on the map into a group of troops, and the one order that moves them (T19).
import { create } from "@bufbuild/protobuf";
import { RectSchema } from "@proto/basics";
import type { Part } from "@proto/position";
import { touchedId, type Drag, type MapTouch } from "../../drawing/gestures";
import {
  boxAt,
  centreOf,
  contains,
  midway,
  nearest,
  ORIGIN,
  overlap,
  pointOn,
  relativeTo,
  roundedSpot,
  shifted,
  wholeDegrees,
  type Box,
  type Spot,
} from "../../model/geometry";
import { detailsOf, orderOf, type Group } from "../../model/orders";
import type { View } from "../../model/view";
import { generalsOption, joined, movableTogether, pickedSoFar, toggleInGroup } from "../groups";
import type { OrderComposer } from "../order-composer";
import { draftDrag, turningDrag, type Ghost, type TroopTool } from "./troop-tool";

/** The troops or the general under a touch, if they could join a group. */
export function touchedMember(composer: OrderComposer, view: View, touch: MapTouch) {
  const part = movableTogether(composer, view).find(({ id }) => id === touchedId(touch, "part"));
  if (part) return { parts: [part.id], generals: [] };
  const command = touchedId(touch, "general");
  return command && generalsOption(composer, command)
    ? { parts: [], generals: [command] }
    : undefined;
}

/** A drag that draws a box, and adds the troops and generals in it to the group. */
export function pickingDrag(composer: OrderComposer, view: View, from: Spot): Drag | undefined {
  const movable = movableTogether(composer, view);
  if (movable.length === 0) return undefined;
  const boxTo = (to: Spot): Box => ({
    centre: midway(from, to),
    width: Math.abs(to.x - from.x),
    depth: Math.abs(to.y - from.y),
    facing: 0,
  });
  const cancel = () => (composer.pickingBox.value = undefined);
  const drop = (spot: Spot) => {
    cancel();
    const box = boxTo(spot);
    const parts = movable.filter(({ footprint }) => footprint && overlap(box, footprint));
    const generals = view
      .all("general")
      .filter(({ command, at = ORIGIN }) => generalsOption(composer, command) && contains(box, at));
    const boxed = { parts: parts.map(({ id }) => id), generals: generals.map((it) => it.command) };
    if (parts.length > 0) composer.selectGroup(joined(pickedSoFar(composer, view), boxed));
  };
  return { move: (spot) => (composer.pickingBox.value = boxTo(spot)), drop, cancel };
}

export class GroupTool implements TroopTool {
  /** The group wheels about the first: the part in the middle, unless a hint has another first. */
  private readonly members: Part[];
  private readonly middle: Spot;

  constructor(
    private readonly composer: OrderComposer,
    private readonly view: View,
    private readonly group: Group,
  ) {
    const parts = group.parts.flatMap((id) => view.part(id) ?? []);
    const mean = (axis: keyof Spot) =>
      parts.reduce((sum, part) => sum + view.spotOf(part)[axis], 0) / parts.length;
    this.middle = { x: mean("x"), y: mean("y") };
    const pivot =
      parts.find(({ id }) => id === this.move?.parts[0]) ??
      nearest(parts, this.middle, (part) => view.spotOf(part));
    this.members = pivot ? [pivot, ...parts.filter((part) => part !== pivot)] : [];
  }

  /** Where the first part would end. Until there is a draft it is where it stands, to be wheeled. */
  get footprint(): Box | undefined {
    const box = this.ghosts[0]?.part.footprint ?? this.start;
    return box && { ...box, facing: this.move?.facing ?? box.facing };
  }

  /** Each part where the server would put it or, until it has said, in its place in the group. */
  get ghosts(): Ghost[] {
    const { move, start } = this;
    if (!move || !start) return [];
    const previewed = this.composer.preview.value?.parts ?? [];
    const end = { centre: move.to, facing: move.facing ?? start.facing };
    const wished = (part: Part) => {
      const footprint = create(RectSchema, {
        width: part.footprint?.width,
        depth: part.footprint?.depth,
        centre: pointOn(end, relativeTo(start, this.view.spotOf(part))),
        facing: (part.footprint?.facing ?? 0) + end.facing - start.facing,
      });
      return { ...part, footprint };
    };
    return this.members.map((part) => ({
      part:
        previewed.length > 0 ? (previewed.find(({ id }) => id === part.id) ?? part) : wished(part),
      thing: "ghost",
    }));
  }

  tap(touch: MapTouch): void {
    const { composer, view } = this;
    if (touch.thing === "handle" || touch.thing === "ghost") return;
    const member = touchedMember(composer, view, touch);
    if (member) {
      toggleInGroup(composer, view, member);
      return;
    }
    composer.pointedAt.value = boxAt(touch.spot, touch.breadth);
    this.send(shifted(centreOf(this.start), this.middle, touch.spot), this.move?.facing);
  }

  grab(touch: MapTouch): Drag | undefined {
    const { composer, view, group } = this;
    if (touch.thing === "handle") return turningDrag(this);
    const ghost = touch.thing === "ghost";
    const held =
      group.parts.includes(touchedId(touch, "part") ?? 0) ||
      group.generals.includes(touchedId(touch, "general") ?? 0);
    if (!ghost && !held) return touch.shift ? pickingDrag(composer, view, touch.spot) : undefined;
    const from = centreOf(ghost ? this.footprint : this.start);
    const facing = this.move?.facing;
    return draftDrag(composer, (spot) => {
      composer.pointedAt.value = boxAt(spot, touch.breadth);
      this.send(shifted(from, touch.spot, spot), facing);
    });
  }

  nudge(by: Spot): void {
    this.send(shifted(this.destination, ORIGIN, by), this.move?.facing);
  }

  face(degrees: number): void {
    this.send(this.destination, wholeDegrees(degrees));
  }

  private get move() {
    return detailsOf(this.composer.draft.value?.order, "moveTogether");
  }

  private get start(): Box | undefined {
    return this.members[0]?.footprint;
  }

  private get destination(): Spot {
    return this.move?.to ?? centreOf(this.start);
  }

  private send(to: Spot, facing?: number): void {
    if (this.members.length === 0) return;
    const parts = this.members.map(({ id }) => id);
    const value = { parts, generals: this.group.generals, to: roundedSpot(to), facing };
    this.composer.propose({ order: orderOf({ case: "moveTogether", value }) });
  }
}
