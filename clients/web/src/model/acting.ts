// An update says how the table stands after all of its events. To show them one at a time, each is
// acted out on the table before it. This is only for show: the update has the last word.
import { clone } from "@bufbuild/protobuf";
import type { Route } from "@proto/basics";
import type { Event } from "@proto/event";
import { PieceSchema, type Part, type Piece } from "@proto/position";
import type { Table } from "./table";

/** The way that troops went in an event, if they went anywhere. */
export function routeOf({ kind }: Event): Route | undefined {
  return kind.value && "route" in kind.value ? kind.value.route : undefined;
}

/** The unit that an event is about, or 0. */
export function unitOf({ kind }: Event): number {
  return kind.value && "unit" in kind.value ? kind.value.unit : 0;
}

const partIn = ({ kind }: Piece) => (kind.case === "part" ? kind.value : undefined);

function withParts(table: Table, wanted: (part: Part) => boolean, change: (part: Part) => void) {
  const changed = table.pieces.flatMap((piece) => {
    const part = partIn(piece);
    if (!part || !wanted(part)) return [];
    const copy = clone(PieceSchema, piece);
    change(copy.kind.value as Part);
    return [copy];
  });
  return table.with(changed);
}

/** Takes the pieces that `wanted` picks from the table as it will be. */
function settled(table: Table, after: Table, wanted: (piece: Piece) => boolean): Table {
  const removed = table.pieces.filter(wanted).map(({ key }) => key);
  return table.with(after.pieces.filter(wanted), removed);
}

const isOf = ({ kind }: Piece, wanted: "assault" | "damage", section: number) =>
  kind.case === wanted && kind.value.section === section;

/** Whatever happens at a section is likely to have shown who is there. */
function withSightings(table: Table, { kind: { value } }: Event, after: Table): Table {
  const one = value && "section" in value ? [value.section] : [];
  const sections = value && "sections" in value ? value.sections : one;
  return settled(
    table,
    after,
    ({ kind }) => kind.case === "sighting" && sections.includes(kind.value.section),
  );
}

export const actOut = (table: Table, event: Event, after: Table): Table =>
  withSightings(withEffect(table, event, after), event, after);

function withEffect(table: Table, event: Event, after: Table): Table {
  const { kind } = event;
  const unit = unitOf(event);
  const troops = (piece: Piece) => partIn(piece)?.unit === unit;
  switch (kind.case) {
    case "moved": {
      const { part: id, route } = kind.value;
      const arrived = after.part(id)?.footprint;
      if (!table.part(id)?.footprint) return settled(table, after, troops);
      return withParts(
        table,
        (part) => part.id === id,
        ({ footprint }) => {
          if (!footprint) return;
          footprint.centre = route?.points.at(-1) ?? footprint.centre;
          footprint.facing = arrived?.facing ?? footprint.facing;
        },
      );
    }
    case "tested":
    case "moraleChanged":
      return withParts(
        table,
        (part) => part.unit === unit,
        ({ rules }) => {
          if (rules.case === "brigade") rules.value.morale = kind.value.morale;
        },
      );
    case "entered":
    case "exited":
    case "occupied":
    case "merged":
      return settled(table, after, troops);
    case "manned":
    case "planDrawn":
    case "advanced":
      return settled(table, after, (piece) => isOf(piece, "assault", kind.value.section));
    case "fought":
      return settled(table, after, (piece) => piece.kind.case === "brigadeMove");
    case "collapsed":
      return settled(table, after, (piece) => isOf(piece, "damage", kind.value.section));
    case "suffered":
      return settled(
        table,
        after,
        ({ kind: of }) => of.case === "losses" && of.value.unit === unit,
      );
    case "phaseBegan":
      return settled(table, after, (piece) => table.deploying || piece.kind.case === "status");
    default:
      return table;
  }
}
