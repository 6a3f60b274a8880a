import { anyOrder, group, inTurn, typedBy } from "./stop";

export const BATTLE_STOPS = group("battle", "heath", [
  { name: "deploying, with troops set up and others to come", at: anyOrder },
  { name: "with troops due", at: inTurn(1) },
  {
    name: "after arriving, riding, moving together, forming and charging",
    at: inTurn(1),
    typed: typedBy(
      "blue",
      ...["arrive", "ride Division north 2", "together b1 b2 north 2", "form b3 line"],
      "attack b4 r2",
    ),
  },
  {
    name: "after rulings on arrivals, generals and formations",
    at: inTurn(1),
    typed: typedBy(
      "umpire",
      ...["reschedule r4 turn 3", "general Division at 12,2", "general Division points 1"],
      "correct r2 square",
    ),
  },
  { name: "in a turn that dusk has added", at: inTurn(4) },
  { name: "finished", leaves: inTurn(3), file: "battle.garrison" },
]);
