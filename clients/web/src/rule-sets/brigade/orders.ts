import { Phase } from "@proto/position";
import { centreOf } from "../../model/geometry";
import { orderOf } from "../../model/orders";
import type { OrderControls } from "../interface/rule-set";
import { armOf } from "./arms";
import { FormationField } from "./FormationField";
import { FORMATION_ICONS } from "./troops";

export const BRIGADE_ORDERS: OrderControls = {
  icons: {
    enterSection: "enter",
    leaveSection: "leave",
    fire: "shoot",
    attack: "attack",
    moveGeneral: "flag",
  },
  iconOf: ({ kind }) => (kind.case === "move" ? FORMATION_ICONS[kind.value.formation] : undefined),
  movingPhase: Phase.ORDERS,
  DraftFields: FormationField,

  likelyOrders(view, { id: part, unit }, target) {
    // That cavalry never fires, or that guns never attack, is not why this target is refused.
    const arm = armOf(view.unit(unit)).kind;
    const section = target.kind.case === "section" ? target.kind.value : 0;
    return [
      ...(section ? [orderOf({ case: "enterSection", value: { part, section } })] : []),
      ...(arm === "battery" ? [] : [orderOf({ case: "attack", value: { part, target } })]),
      ...(arm === "cavalry" ? [] : [orderOf({ case: "fire", value: { part, target } })]),
    ];
  },

  linesOfFire(view, part, { order: { kind }, option }) {
    const target = kind.case === "fire" ? (kind.value.target ?? option?.target) : undefined;
    const box = target && view.targetBox(target);
    return box ? [[view.spotOf(part), centreOf(box)]] : [];
  },
};
