// The rulings on arrivals (T17) and generals (B20), for a scenario that has any.
import { describeArrival } from "../descriptions/arrivals";
import { ORIGIN } from "../model/geometry";
import { SIDES } from "../model/sides";
import { awaitedBy } from "../model/timetables";
import type { View } from "../model/view";
import type { RulingForm } from "../rule-sets/interface/ruling-form";

const hasGenerals = (_info: unknown, { scenario }: View) =>
  scenario.commands.some(({ general }) => general);

const RESCHEDULE: RulingForm = {
  title: "Reschedule an arrival",
  suits: (_info, view) => SIDES.some((side) => view.timetable(side)?.reinforcements.length),
  fill(fields, view) {
    // An arrival is named by any of its units that is still to come.
    const byUnit = new Map(
      SIDES.flatMap((side) => awaitedBy(view, side)).map((it) => [it.toCome[0] ?? 0, it]),
    );
    const armyOf = (unit: number) => view.armyName(view.unit(unit).side);
    const unit = fields.target(
      "Troops to come",
      [...byUnit].map(([id, { name }]) => [id, `${name} (${armyOf(id)})`]),
      (id) => {
        const troops = byUnit.get(id);
        return { words: troops ? `${troops.name} · ${describeArrival(view, troops)}` : "" };
      },
    );
    if (!unit) return undefined;
    const turn = fields.number("Turn", byUnit.get(unit)?.turn ?? 1, { least: 1 });
    return { case: "reschedule", value: { unit, turn } };
  },
};

export const MOVE_GENERAL: RulingForm = {
  title: "Move a general",
  suits: hasGenerals,
  fill(fields, view) {
    const command = fields.general();
    if (!command) return undefined;
    const value = fields.spot(view.general(command)?.at ?? ORIGIN);
    return { case: "correctCommand", value: { command, what: { case: "generalAt", value } } };
  },
};

const CORRECT_POINTS: RulingForm = {
  title: "Correct a general’s points",
  suits: hasGenerals,
  fill(fields, view) {
    const command = fields.general();
    if (!command) return undefined;
    const value = fields.number("Points left", view.commandPoints(command)?.left ?? 0);
    return { case: "correctCommand", value: { command, what: { case: "points", value } } };
  },
};

export const BATTLE_FORMS = [RESCHEDULE, MOVE_GENERAL, CORRECT_POINTS];
