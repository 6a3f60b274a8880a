import { Phase, type Piece } from "@proto/position";
import { withPiecesFrom, withUnitFrom } from "../../model/view-changes";
import type { EventDisplay } from "../interface/rule-set";

const isOf = ({ kind }: Piece, wanted: "assault" | "damage", section: number) =>
  kind.case === wanted && kind.value.section === section;

export const SKIRMISH_EVENTS: EventDisplay = {
  firstPhase: Phase.RALLY,

  viewAfter(view, { kind }, after) {
    switch (kind.case) {
      case "merged":
        return withUnitFrom(view, after, kind.value.unit);
      case "manned":
      case "planDrawn":
      case "advanced":
        return withPiecesFrom(view, after, (piece) => isOf(piece, "assault", kind.value.section));
      case "collapsed":
        return withPiecesFrom(view, after, (piece) => isOf(piece, "damage", kind.value.section));
      default:
        return view;
    }
  },

  causeAndEffect(view, { kind }) {
    if (kind.case === "volleyed") return [kind.value.from, kind.value.to];
    if (kind.case !== "charged") return undefined;
    const { chargers, target } = kind.value;
    return [view.unitSpot(chargers?.unit ?? 0), target && view.targetBox(target)?.centre];
  },
};
