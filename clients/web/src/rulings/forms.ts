// The rulings that every rule set has, each as a form whose answers make the ruling.
import { Side } from "@proto/basics";
import { Ruling_RollDice_ShownTo as ShownTo } from "@proto/ruling";
import type { MatchInfo } from "@proto/update";
import { bearing } from "../model/geometry";
import { sideOf, SIDES } from "../model/sides";
import { playerAndSeat, playerSeats, seatTitle } from "../model/teams";
import { startingPlaces } from "../model/timetables";
import type { View } from "../model/view";
import type { Choices, FormFields, RulingForm } from "../rule-sets/interface/ruling-form";
import { ruleSetOf } from "../rule-sets/registry";
import { BATTLE_FORMS } from "./battle-forms";
import type { DraftRuling } from "./draft-ruling";
import { RULE_SET_FORMS } from "./rule-set-registry";
import { partChoices, partState } from "./targets";

const TIME_UNITS: Choices = [
  [1, "seconds"],
  [60, "minutes"],
  [3600, "hours"],
  [86_400, "days"],
];

const armyChoices = (view: View): Choices<Side> => SIDES.map((side) => [side, view.armyName(side)]);

/** 1 or -1. */
const signOf = (fields: FormFields, more: string, less: string) =>
  fields.choice("Change", [
    [1, more],
    [-1, less],
  ]) ?? 1;

export const MOVE_TROOPS: RulingForm = {
  title: "Move troops",
  fill(fields, view) {
    const part = fields.part();
    if (!part) return undefined;
    const to = fields.destination({
      centre: view.spotOf(part),
      facing: part.footprint?.facing ?? 0,
    });
    return to && { case: "movePart", value: { part: part.id, ...to } };
  },
};

const BRING_BACK: RulingForm = {
  title: "Bring lost troops back",
  fill(fields, view) {
    const lostBy = (unit: number) => view.losses(unit)?.lost ?? 0;
    const id = fields.target(
      "Unit",
      view.scenario.units.filter((unit) => lostBy(unit.id)).map((unit) => [unit.id, unit.name]),
      (unit) => ({ words: `${view.unit(unit).name} · ${lostBy(unit)} lost` }),
    );
    if (!id) return undefined;
    const lost = lostBy(id);
    const { countsModels } = ruleSetOf(view).troops;
    const models = countsModels ? fields.number("Models", lost, { least: 1, most: lost }) : lost;
    const middle = { x: view.scenario.width / 2, y: view.scenario.depth / 2 };
    const centre = startingPlaces(view, view.unit(id)).zones[0]?.centre ?? middle;
    const facing = (Math.round(bearing(centre, middle) / 90) * 90) % 360;
    const to = fields.destination({ centre, facing });
    return to && { case: "bringBack", value: { unit: id, models, ...to } };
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
    title: "Roll dice",
    fill: (fields, view) => ({
      case: "rollDice",
      value: {
        count: fields.number("Dice", 1, { least: 1 }),
        sides: fields.number("Sides", 6, { least: 2 }),
        shownTo: fields.choice("Shown to", [
          [ShownTo.EVERYONE, "Everyone"],
          [ShownTo.UMPIRE, "Nobody: in secret"],
          [ShownTo.RED, view.armyName(Side.RED)],
          [ShownTo.BLUE, view.armyName(Side.BLUE)],
        ]),
      },
    }),
  },
  {
    title: "Reveal a section",
    fill(fields, view) {
      const section = fields.section();
      if (!section) return undefined;
      const outside = SIDES.find(
        (side) => !view.parts.some((part) => part.section === section && part.side === side),
      );
      return {
        case: "reveal",
        value: { section, to: fields.choice("To", armyChoices(view), outside) },
      };
    },
  },
  MOVE_TROOPS,
  BRING_BACK,
  {
    title: "Correct a count",
    fill(fields, view) {
      const part = fields.part();
      if (!part) return undefined;
      const what = { case: "models", value: fields.number("Models", part.models) } as const;
      const others = view.parts.filter((other) => other.unit === part.unit && other !== part);
      const otherPart = fields.target(
        "Difference to or from",
        [[0, "The unit’s losses"], ...partChoices(view, others)],
        (id) => partState(view, id),
        0,
      );
      return { case: "correct", value: { part: part.id, what, otherPart } };
    },
  },
];

const MATCH_FORMS: RulingForm[] = [
  {
    title: "Award or take points",
    needsReason: true,
    fill(fields, view) {
      const side = fields.choice("Side", armyChoices(view));
      const points =
        signOf(fields, "Award", "Take away") * fields.number("Points", 1, { least: 1 });
      return { case: "awardPoints", value: { side, points } };
    },
  },
  {
    title: "Add or remove turns",
    fill(fields, view) {
      const sign = fields.target(
        "Change",
        [
          [1, "Add"],
          [-1, "Remove"],
        ],
        () => ({ words: `turn ${view.lastTurn} is the last` }),
        1,
      );
      const turns = fields.number("Turns", 1, { least: 1 });
      return { case: "addTurns", value: { turns: (sign ?? 0) * turns } };
    },
  },
  {
    title: "Adjust a clock",
    suits: ({ clockSeconds }) => clockSeconds > 0,
    fill(fields, view) {
      const side = fields.choice("Side", armyChoices(view));
      const sign = signOf(fields, "Add time", "Take time away");
      const amount = fields.number("Time", 5, { least: 1 });
      const unit = fields.choice("In", TIME_UNITS, 60) ?? 60;
      return { case: "adjustClock", value: { side, seconds: sign * amount * unit } };
    },
  },
  {
    title: "End a phase for an absent player",
    fill(fields, view) {
      const { turn, prompt, awaited } = view.status;
      // Any order shows that the player may be back, and one question can follow another like it.
      const play = {
        words: `${turn ? `turn ${turn}, ` : ""}${prompt}`,
        detail: JSON.stringify(view.pieces),
      };
      const side = fields.target("Side", armyChoices(view), () => play, awaited[0]);
      return { case: "endPhaseFor", value: { side } };
    },
  },
  {
    title: "Give a lost seat a new link",
    fill(fields, view, info) {
      const seats = playerSeats(info);
      const label = info.mates.length > 0 ? playerAndSeat : seatTitle;
      const choices: Choices = seats.map((seat, at) => [at + 1, label(view.scenario, seat)]);
      const chosen = fields.target(info.mates.length > 0 ? "Seat" : "Side", choices, (number) => {
        const { claimed, name } = seats[number - 1] ?? {};
        return {
          words: claimed ? `the seat is held${name ? ` by ${name}` : ""}` : "the seat is free",
        };
      });
      const seat = seats[(chosen ?? 0) - 1];
      return { case: "reseat", value: { side: seat && sideOf(seat.role), mate: seat?.mate } };
    },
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

/** The forms that a draft can be changed to, and the one that it is in. */
export function formsFor({ title }: DraftRuling, view: View, info: MatchInfo) {
  const forms = [
    ...TABLE_FORMS,
    ...(RULE_SET_FORMS[view.scenario.rules] ?? []),
    ...BATTLE_FORMS,
    ...MATCH_FORMS,
  ].filter((form) => form.suits?.(info, view) ?? true);
  return {
    forms,
    form: title === undefined ? forms[0] : forms.find((form) => form.title === title),
  };
}
