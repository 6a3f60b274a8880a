import { Phase } from "@proto/position";
import { withChangedParts, withPiecesFrom, withUnitFrom } from "../../model/view-changes";
import type { EventDisplay } from "../interface/rule-set";

export const BRIGADE_EVENTS: EventDisplay = {
  firstPhase: Phase.ORDERS,

  viewAfter(view, { kind }, after) {
    switch (kind.case) {
      case "tested":
      case "moraleChanged":
        return withChangedParts(
          view,
          (part) => part.unit === kind.value.unit,
          ({ rules }) => {
            if (rules.case === "brigade") rules.value.morale = kind.value.morale;
          },
        );
      case "occupied":
        return withUnitFrom(view, after, kind.value.unit);
      case "fought":
        return withPiecesFrom(view, after, (piece) => piece.kind.case === "brigadeMove");
      default:
        return view;
    }
  },

  causeAndEffect(view, { kind, at }) {
    if (kind.case === "tested") return [view.unitSpot(kind.value.routedUnit), at];
    if (kind.case === "fought") return [view.unitSpot(kind.value.attacker), at];
    return undefined;
  },

  isChained: ({ kind }) => kind.case === "tested" && kind.value.routedUnit !== 0,
};
