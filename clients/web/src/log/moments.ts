// The positions that play can go back to, and the play that going back has undone.
import type { Side } from "@proto/basics";
import type { Notice, Update } from "@proto/update";
import { enemyOf, sideOf } from "../model/sides";
import type { View } from "../model/view";

/** An update that changed the table. */
export interface Moment {
  seq: number;
  view: View;
  /** For a rewind or a take-back, the update that it went back to. */
  backTo?: number;
  /** For an undo, whose it was. */
  undoBy?: Side;
  /** For an order, whose it was: unspecified if no event says. */
  orderBy?: Side;
  /** Which of the side's players gave that order or undid one, if the role was told. */
  mate?: number;
}

export const actIn = (notice?: Notice) =>
  notice?.kind.case === "act" ? notice.kind.value.kind : undefined;

export const actOf = ({ notices: [notice] }: Update) => actIn(notice);

/** The notice of who gave an update's order. */
export const ordererOf = ({ notices }: Update) =>
  notices.find(({ kind }) => kind.case === "ordered");

/** `askedFor` is where the latest request to take back would go. */
export function momentOf(update: Update, view: View, askedFor?: number): Moment {
  const { seq, notices, events } = update;
  if (!notices[0]) return { seq, view, orderBy: events[0]?.side ?? 0 };
  const { role, mate } = notices[0];
  if (ordererOf(update)) return { seq, view, orderBy: sideOf(role), mate };
  const act = actOf(update);
  if (act?.case === "undo") return { seq, view, undoBy: sideOf(role), mate };
  if (act?.case === "answerTakeBack") return { seq, view, backTo: askedFor };
  const ruling = act?.case === "ruling" ? act.value.kind : undefined;
  return { seq, view, backTo: ruling?.case === "rewind" ? ruling.value.toSeq : undefined };
}

/** The table once an update had come, unless that was before the first moment. */
export const viewAt = (moments: readonly Moment[], seq: number) =>
  moments.findLast((moment) => moment.seq <= seq)?.view;

/** The moments that had not been undone once an update had come. */
function standingAt(moments: readonly Moment[], last: number): Set<number> {
  const standing = new Set<number>();
  // Whose undos have been passed on the way back, and have yet to meet their orders.
  const undos: { side: Side; mate?: number }[] = [];
  for (const { seq, backTo, undoBy, orderBy, mate } of [...moments].reverse()) {
    if (seq > last) continue;
    const undo = undos.findIndex(
      (by) =>
        orderBy !== undefined && orderBy !== enemyOf(by.side) && (mate ?? by.mate) === by.mate,
    );
    if (undo >= 0) {
      undos.splice(undo, 1);
      continue;
    }
    standing.add(seq);
    if (undoBy) undos.push({ side: undoBy, mate });
    last = backTo ?? last;
  }
  return standing;
}

/** The updates whose play has since been undone, taken back or rewound. */
export function undoneUpdates(moments: readonly Moment[]): Set<number> {
  const standing = standingAt(moments, Infinity);
  return new Set(moments.map(({ seq }) => seq).filter((seq) => !standing.has(seq)));
}

/** The updates whose play would be undone by going back to one. */
export function undoneByGoingTo(moments: readonly Moment[], seq: number): Set<number> {
  const then = standingAt(moments, seq);
  return new Set([...standingAt(moments, Infinity)].filter((now) => !then.has(now)));
}
