import type { Choices, RulingForm } from "../interface/ruling-form";
import { barrierAt } from "./sections";
import { skirmishOf } from "./troops";

export const SKIRMISH_RULINGS: RulingForm[] = [
  {
    title: "Correct morale",
    fill(fields) {
      const part = fields.part();
      const states: Choices = [
        [0, "steady"],
        [1, "fleeing"],
      ];
      const value =
        fields.choice("Morale", states, part && skirmishOf(part)?.fleeing ? 1 : 0) === 1;
      return { case: "correct", value: { part: part?.id, what: { case: "fleeing", value } } };
    },
  },
  {
    title: "Correct damage",
    fill(fields, view) {
      const section = fields.section() ?? 0;
      const doors =
        view.section(section).skirmish?.openings.filter((id) => barrierAt(view, id)) ?? [];
      const opening = fields.choice("Structure", [
        [0, "The walls"],
        ...doors.map<Choices[0]>((id) => [id, view.opening(id)?.name ?? ""]),
      ]);
      const pointsLost = fields.number(
        "Points lost",
        (opening ? barrierAt(view, opening) : view.damage(section))?.pointsLost ?? 0,
      );
      const structure = opening
        ? ({ case: "opening", value: opening } as const)
        : ({ case: "section", value: section } as const);
      return { case: "correctDamage", value: { structure, pointsLost } };
    },
  },
];
