import type { Choices, RulingForm } from "../interface/ruling-form";
import { barrierAt } from "./sections";
import { skirmishOf } from "./troops";

export const SKIRMISH_RULINGS: RulingForm[] = [
  {
    title: "Correct morale",
    fill(fields) {
      const part = fields.part();
      if (!part) return undefined;
      const states: Choices = [
        [0, "steady"],
        [1, "fleeing"],
      ];
      const value = fields.choice("Morale", states, skirmishOf(part)?.fleeing ? 1 : 0) === 1;
      return { case: "correct", value: { part: part.id, what: { case: "fleeing", value } } };
    },
  },
  {
    title: "Correct damage",
    fill(fields, view) {
      const section = fields.section();
      if (!section) return undefined;
      const doors =
        view.section(section).skirmish?.openings.filter((id) => barrierAt(view, id)) ?? [];
      const lostBy = (door: number) =>
        (door ? barrierAt(view, door) : view.damage(section))?.pointsLost ?? 0;
      const opening = fields.target(
        "Structure",
        [[0, "The walls"], ...doors.map<Choices[0]>((id) => [id, view.opening(id)?.name ?? ""])],
        (door) => ({ words: `${view.opening(door)?.name ?? "The walls"}, damage ${lostBy(door)}` }),
        0,
      );
      if (opening === undefined) return undefined;
      const pointsLost = fields.number("Points lost", lostBy(opening));
      const structure = opening
        ? ({ case: "opening", value: opening } as const)
        : ({ case: "section", value: section } as const);
      return { case: "correctDamage", value: { structure, pointsLost } };
    },
  },
];
