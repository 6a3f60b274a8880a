import type { Knowledge } from "../../support/knowledge";
import { group, inPhase, inTurn, skirmishTurnOf, typedBy } from "./stop";

const frontsOf = (known: Knowledge) => known.all("assault").flatMap(({ fronts = [] }) => fronts);

export const SIEGE_STOPS = group("siege", "pale", [
  { name: "in the first charges phase", at: inTurn(1) },
  {
    name: "reacting to ladders at several sections",
    at: inTurn(1),
    typed: typedBy("blue", "light b3 Pale 3", "batter b4 gate", "scale b1 Pale 1 to 2"),
    leaves: (known) => skirmishTurnOf(known).chargesToCome,
  },
  {
    name: "reacting to a flyer",
    at: inTurn(1),
    typed: [["blue", "charge b5 Pale 3 by parapet"]],
    leaves: ({ status }) => status.phase === "PHASE_REACTION",
  },
  {
    name: "moving, with an assault by ladder",
    at: inPhase("PHASE_MOVEMENT", (known) => frontsOf(known).some(({ byLadder }) => byLadder)),
  },
  {
    name: "on the ground plan of a rampart",
    at: (known) => known.all("assault").some(({ plan }) => plan),
  },
  {
    name: "after joining a leader, fighting a fire and casting a ward",
    at: inTurn(1),
    typed: [
      ["umpire", "fire Pale 3 lit"],
      ...typedBy("blue", "end", "end"),
      ...typedBy("red", "end", "join r2 r1", "end"),
      ...typedBy("red", "douse r3", "cast r4 shield on Pale 1 with 3 dice"),
    ],
    leaves: (known) => known.all("ward").length > 0,
  },
  {
    name: "after rulings on ladders, fire, leaders, a gate and a breach",
    at: inTurn(1),
    typed: typedBy(
      "umpire",
      ...["correct b1 ladders 2", "ladder Pale 1 up", "fire Pale 2 lit", "correct b4 wounds 2"],
      ...["correct r2 joins r1", "damage gate to 2", "damage Pale 3 to 3"],
    ),
  },
  { name: "finished", leaves: inTurn(3), file: "siege.garrison" },
]);
