import { Phase } from "@proto/position";
import type { EventDisplay } from "../interface/rule-set";

export const BRIGADE_EVENTS: EventDisplay = {
  firstPhase: Phase.ORDERS,

  isBlow: ({ kind }) => kind.case === "fought",

  causeAndEffect(view, { kind, at }) {
    if (kind.case === "tested") return [view.unitSpot(kind.value.routedUnit), at];
    if (kind.case === "fought") return [view.unitSpot(kind.value.attacker), at];
    if (kind.case === "pursuitTried")
      return [view.unitSpot(kind.value.unit), view.unitSpot(kind.value.routedUnit)];
    return undefined;
  },

  isChained: ({ kind }) =>
    kind.case === "pursuitTried" || (kind.case === "tested" && kind.value.routedUnit !== 0),
};
