// What pointing at the map means to a player whose turn it is.
import { create } from "@bufbuild/protobuf";
import { PointSchema } from "@proto/basics";
import type { Part } from "@proto/position";
import { touched, type Drag, type Tool, type Touch } from "../map/gestures";
import {
  bearing,
  compass,
  contains,
  INCH,
  nearest,
  whole,
  type Box,
  type Spot,
} from "../model/geometry";
import type { Table } from "../model/table";
import { brigadeOf, roughFootprint } from "../model/troops";
import { aimAt, sameTarget, spotOfOption, type Pointed } from "./aiming";
import type { Commander } from "./commander";
import { journeyOf, orderOf, withinReach } from "./shapes";

/** The troops in hand can be shifted and turned, by pointer or by keyboard. */
export interface Handler extends Tool {
  /** Where they would stand, if that can be changed. */
  readonly footprint?: Box;
  nudge(by: Spot): void;
  face(degrees: number): void;
}

/** Turning by the handle goes in steps, so that a straight line is easy to keep. */
export function turning(handler: Handler): Drag | undefined {
  const centre = handler.footprint?.centre;
  return centre && { move: (spot) => handler.face(Math.round(bearing(centre, spot) / 5) * 5) };
}

export class Playing implements Handler {
  constructor(
    private readonly commander: Commander,
    private readonly table: Table,
  ) {}

  get footprint(): Box | undefined {
    const { part, journey } = this;
    if (!part || !journey) return undefined;
    const told = this.commander.preview.value?.parts.find(({ footprint }) => footprint)?.footprint;
    const { width, depth } =
      told ?? part.footprint ?? roughFootprint(this.table.unit(part.unit), part.models);
    const centre = journey.to ?? told?.centre;
    const from = journey.waypoints.at(-1) ?? this.table.spotOf(part);
    return (
      centre && {
        centre,
        width,
        depth,
        facing: journey.facing ?? told?.facing ?? bearing(from, centre),
      }
    );
  }

  tap(touch: Touch): void {
    const { commander, part, table } = this;
    if (touch.thing === "handle") return;
    const other = table.part(touched(touch, "part") ?? 0);
    const target = this.targetAt(touch.spot, other, touched(touch, "section"));
    if (touch.thing === "ghost") commander.confirm();
    else if (other && (other.side === commander.side || !part))
      commander.select(other === part ? 0 : other.id);
    else if (!part) commander.select(this.garrisonAt(touch.spot)?.id ?? 0);
    else if (target) aimAt(commander, table, target, touch.spot).catch(commander.complain);
    else if (this.journey && (touch.shift || commander.bending.value)) this.goOnTo(touch.spot);
    else void this.tapGround(touch.spot);
  }

  grab(touch: Touch): Drag | undefined {
    const { commander, table } = this;
    if (touch.thing === "handle") return turning(this);
    const ghost = touch.thing === "ghost";
    const part = ghost
      ? this.part
      : (table.part(touched(touch, "part") ?? 0) ?? this.garrisonAt(touch.spot));
    if (!part || part.side !== commander.side || commander.questioned.value) return undefined;
    if (!ghost) commander.select(part.id);
    const held = ghost
      ? this.footprint?.centre
      : contains(part.footprint, touch.spot) && part.footprint?.centre;
    const grip = held ? { x: held.x - touch.spot.x, y: held.y - touch.spot.y } : { x: 0, y: 0 };
    let over: Pointed | undefined;
    commander.dragging.value = true;
    const move = (spot: Spot) => {
      const target = this.targetAt(spot);
      if (target && !sameTarget(target, over))
        aimAt(commander, table, target, spot).catch(commander.complain);
      if (!target) this.sendTo({ x: spot.x + grip.x, y: spot.y + grip.y });
      over = target;
    };
    const release = () => (commander.dragging.value = false);
    return { move, drop: release, cancel: release };
  }

  nudge(by: Spot): void {
    const from = this.footprint?.centre ?? (this.part && this.table.spotOf(this.part));
    if (from) this.sendTo({ x: from.x + by.x, y: from.y + by.y }, false);
  }

  face(degrees: number): void {
    if (!this.journey) this.nudge({ x: 0, y: 0 });
    this.commander.edit((order) => {
      const journey = journeyOf(order);
      if (journey) journey.facing = compass(degrees);
    });
  }

  private get part(): Part | undefined {
    const part = this.table.part(this.commander.selected.value);
    return part?.side === this.commander.side ? part : undefined;
  }

  private get journey() {
    return journeyOf(this.commander.draft.value?.order);
  }

  private garrisonAt(spot: Spot): Part | undefined {
    const section = this.table.sectionAt(spot)?.id;
    return this.table.parts.find(
      (part) => part.section === section && part.side === this.commander.side,
    );
  }

  private targetAt(spot: Spot, named?: Part, namedSection?: number): Pointed | undefined {
    const { table, commander } = this;
    const enemy =
      named ??
      table.parts.find(
        ({ side, footprint }) => side !== commander.side && contains(footprint, spot),
      );
    if (enemy?.footprint) return { kind: { case: "part", value: enemy.id } };
    const section = enemy?.section ?? namedSection ?? table.sectionAt(spot)?.id;
    if (!section || section === this.part?.section || table.damage(section)?.fallen)
      return undefined;
    return { kind: { case: "section", value: section } };
  }

  private async tapGround(spot: Spot): Promise<void> {
    const { commander } = this;
    const options = await commander.optionsInHand();
    const free =
      !!commander.partOptions.value?.reach.length ||
      options.some(({ order }) => order?.kind.case === "goOut");
    if (free && this.table.sectionAt(spot)?.id !== this.part?.section) this.sendTo(spot);
    else commander.select(0);
  }

  private sendTo(spot: Spot, snap = true): void {
    const { commander, part, table } = this;
    if (!part) return;
    const advice = commander.partOptions.value;
    if (part.section && !brigadeOf(part)) {
      const ways = advice?.options.filter(({ order }) => order?.kind.case === "goOut") ?? [];
      const way = nearest(ways, spot, (option) => spotOfOption(table, option) ?? spot);
      if (way && way !== commander.draft.value?.option) commander.choose(way);
      return;
    }
    const { waypoints = [], facing } = commander.draft.value?.option ? {} : (this.journey ?? {});
    const to = whole(
      snap && waypoints.length === 0 ? withinReach(advice?.reach ?? [], spot) : spot,
    );
    const value = { part: part.id, to, waypoints, facing };
    const files = this.journey && "files" in this.journey ? this.journey.files : undefined;
    commander.propose({
      order: orderOf(
        part.section
          ? { case: "leaveSection", value }
          : { case: "move", value: { ...value, files } },
      ),
    });
  }

  /** The destination becomes a waypoint. */
  private goOnTo(spot: Spot): void {
    this.commander.edit((order) => {
      const journey = journeyOf(order);
      if (!journey) return;
      if (journey.to) journey.waypoints.push(journey.to);
      journey.to = create(PointSchema, whole(spot));
    });
  }
}

/** How far one press of an arrow key moves troops. */
export const stride = ({ shiftKey }: KeyboardEvent) => (shiftKey ? INCH / 10 : INCH);
