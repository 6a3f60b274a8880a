import { Formation, Morale } from "@proto/brigade";
import { enumWords } from "../../model/format";
import type { Choices, RulingForm } from "../interface/ruling-form";
import { armOf } from "./arms";
import { brigadeOf, formationOf, FORMATIONS } from "./troops";

const MORALES = [Morale.FORMED, Morale.DISORDERED, Morale.SHAKEN, Morale.ROUTING];

export const BRIGADE_RULINGS: RulingForm[] = [
  {
    title: "Correct casualties",
    fill(fields, view) {
      const part = fields.part();
      if (!part) return undefined;
      const value = fields.number("Casualties", view.losses(part.unit)?.casualties ?? 0);
      return { case: "correct", value: { part: part.id, what: { case: "casualties", value } } };
    },
  },
  {
    title: "Correct morale",
    fill(fields) {
      const part = fields.part();
      if (!part) return undefined;
      const states: Choices<Morale> = MORALES.map((morale) => [morale, enumWords(Morale[morale])]);
      const value = fields.choice("Morale", states, brigadeOf(part)?.morale) ?? Morale.FORMED;
      return { case: "correct", value: { part: part.id, what: { case: "morale", value } } };
    },
  },
  {
    title: "Correct a formation",
    suits: (_info, view) =>
      view.houseRule("formations") === 1 ||
      view.scenario.units.some((unit) => armOf(unit).kind === "cavalry"),
    fill(fields) {
      const part = fields.part();
      if (!part) return undefined;
      const all: Choices<Formation> = FORMATIONS.map((it) => [it, enumWords(Formation[it])]);
      const value = fields.choice("Formation", all, formationOf(part) || Formation.COLUMN);
      return {
        case: "correct",
        value: { part: part.id, what: { case: "formation", value: value ?? Formation.COLUMN } },
      };
    },
  },
];
