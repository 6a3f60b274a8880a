// The rulings that every rule set has, each as a form whose answers make the ruling.
import { Side } from "@proto/basics";
import type { Part } from "@proto/position";
import { partName } from "../descriptions/troops";
import { centreOf, INCH, roundedSpot } from "../model/geometry";
import { SIDES } from "../model/sides";
import type { View } from "../model/view";
import type { Choices, RulingForm } from "../rule-sets/interface/ruling-form";
import { ruleSetOf } from "../rule-sets/registry";

const armyChoices = (view: View): Choices<Side> =>
  SIDES.map((side) => [side, view.army(side)?.name ?? ""]);

export const sectionChoices = (view: View): Choices =>
  view.scenario.sections.filter(({ plain }) => !plain).map(({ id, name }) => [id, name]);

export const partChoices = (view: View, parts: Part[]): Choices =>
  parts.map((part) => [
    part.id,
    `${partName(view, part)} in ${part.section ? view.section(part.section).name : "the open"}`,
  ]);

export const MOVE_TROOPS: RulingForm = {
  title: "Move troops",
  fill(fields, view) {
    const part = fields.part();
    const section = fields.choice("To", [[0, "The open"], ...sectionChoices(view)], part?.section);
    if (section)
      return {
        case: "movePart",
        value: { part: part?.id, place: { case: "section", value: section } },
      };
    const { x, y } = centreOf(part && view.boxOf(part));
    const at = roundedSpot({
      x: fields.number("Inches from the west", x / INCH, 0.01) * INCH,
      y: fields.number("Inches from the south", y / INCH, 0.01) * INCH,
    });
    const facing = fields.number("Facing", part?.footprint?.facing ?? 0);
    return {
      case: "movePart",
      value: { part: part?.id, place: { case: "at", value: at }, facing },
    };
  },
};

const TABLE_FORMS: RulingForm[] = [
  {
    title: "Whisper to a side",
    fill: (fields, view) => ({
      case: "whisper",
      value: { to: fields.choice("To", armyChoices(view)), line: fields.text("Message") },
    }),
  },
  {
    title: "Reveal a section",
    fill: (fields, view) => ({
      case: "reveal",
      value: {
        section: fields.section(),
        to: fields.choice("To", armyChoices(view)),
      },
    }),
  },
  MOVE_TROOPS,
  {
    title: "Correct a count",
    fill(fields, view) {
      const part = fields.part();
      const what = { case: "models", value: fields.number("Models", part?.models ?? 0) } as const;
      const others = view.parts.filter((other) => other.unit === part?.unit && other !== part);
      const otherPart = fields.choice("Difference to or from", [
        [0, "The unit’s losses"],
        ...partChoices(view, others),
      ]);
      return { case: "correct", value: { part: part?.id, what, otherPart } };
    },
  },
];

const MATCH_FORMS: RulingForm[] = [
  {
    title: "End a phase for an absent player",
    fill: (fields, view) => ({
      case: "endPhaseFor",
      value: { side: fields.choice("Side", armyChoices(view), view.status.awaited[0]) },
    }),
  },
  {
    title: "Give a lost seat a new link",
    fill: (fields, view) => ({
      case: "reseat",
      value: { side: fields.choice("Side", armyChoices(view)) },
    }),
  },
  {
    title: "End the match",
    fill: (fields, view) => ({
      case: "endMatch",
      value: {
        winner: fields.choice("Winner", [
          [Side.UNSPECIFIED, "Nobody: a draw"],
          ...armyChoices(view),
        ]),
      },
    }),
  },
];

export const formsFor = (view: View) => [
  ...TABLE_FORMS,
  ...ruleSetOf(view).rulings,
  ...MATCH_FORMS,
];

export const rewindForm = (toSeq: number): RulingForm => ({
  title: "Rewind to just before the entry picked",
  fill: () => ({ case: "rewind", value: { toSeq } }),
});
