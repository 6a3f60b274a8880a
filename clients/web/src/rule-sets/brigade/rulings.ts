import { Morale } from "@proto/brigade";
import { enumWords } from "../../model/format";
import type { Choices, RulingForm } from "../interface/ruling-form";
import { brigadeOf } from "./troops";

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
];
