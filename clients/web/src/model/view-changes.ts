// Changes to a view, for showing the events of one update one at a time.
import { clone } from "@bufbuild/protobuf";
import { PieceSchema, type Part, type Piece } from "@proto/position";
import type { View } from "./view";

const partIn = ({ kind }: Piece) => (kind.case === "part" ? kind.value : undefined);

export function withChangedParts(
  view: View,
  wanted: (part: Part) => boolean,
  change: (part: Part) => void,
) {
  const changed = view.pieces.flatMap((piece) => {
    const part = partIn(piece);
    if (!part || !wanted(part)) return [];
    const copy = clone(PieceSchema, piece);
    change(copy.kind.value as Part);
    return [copy];
  });
  return view.with(changed);
}

/** `view`, with the pieces that `wanted` picks as they stand in `after`. */
export function withPiecesFrom(view: View, after: View, wanted: (piece: Piece) => boolean): View {
  const removed = view.pieces.filter(wanted).map(({ key }) => key);
  return view.with(after.pieces.filter(wanted), removed);
}

/** `view`, with one unit's parts as they stand in `after`. */
export const withUnitFrom = (view: View, after: View, unit: number) =>
  withPiecesFrom(view, after, (piece) => partIn(piece)?.unit === unit);
