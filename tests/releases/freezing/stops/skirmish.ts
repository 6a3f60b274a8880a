import { giving, group, inPhase, inTurn, skirmishTurnOf, typedBy } from "./stop";

export const SKIRMISH_STOPS = group("skirmish", "inn", [
  { name: "nobody seated", players: [] },
  { name: "in the charges phase", at: inPhase("PHASE_CHARGES", inTurn(2)) },
  { name: "in the movement phase", at: inPhase("PHASE_MOVEMENT", inTurn(2)) },
  { name: "in the shooting phase", at: inPhase("PHASE_SHOOTING") },
  {
    name: "in the shooting phase, with shots made from an opening",
    at: inPhase("PHASE_SHOOTING", (known) => skirmishTurnOf(known).shotsFrom),
  },
  {
    name: "reacting to a charge in the open",
    at: inPhase("PHASE_REACTION", (known) => skirmishTurnOf(known).charge?.target?.part),
  },
  {
    name: "reacting to a charge at a building",
    at: inPhase("PHASE_REACTION", (known) => skirmishTurnOf(known).charge?.target?.section),
  },
  {
    name: "reacting to a charge through an inner doorway",
    at: inPhase("PHASE_REACTION", (known) =>
      skirmishTurnOf(known).charge?.openings?.some(
        ({ opening = 0 }) => known.scenario.openings?.[opening - 1]?.kind === "KIND_DOORWAY",
      ),
    ),
  },
  ...(["PLACING", "STORMING"] as const).flatMap((phase) =>
    (["CHARGES", "MOVEMENT"] as const).map((stage) => ({
      name: `${phase.toLowerCase()}, after ${stage === "CHARGES" ? "a charge" : "pushing in"}`,
      at: inPhase(`PHASE_${phase}`, (known) => skirmishTurnOf(known).stage === `STAGE_${stage}`),
    })),
  ),
  {
    name: "following up, to pursue",
    at: inPhase("PHASE_FOLLOW_UP", (known) => skirmishTurnOf(known).broken),
  },
  {
    name: "following up, to move into a section",
    at: inPhase("PHASE_FOLLOW_UP", (known) => skirmishTurnOf(known).section),
  },
  {
    name: "following up, with combats still to fight",
    at: inPhase("PHASE_FOLLOW_UP", (known) => skirmishTurnOf(known).combats),
  },
  {
    name: "moving, with an assault at the openings",
    at: inPhase("PHASE_MOVEMENT", (known) => known.all("assault").some(({ plan }) => !plan)),
  },
  {
    name: "moving, on a ground plan",
    at: inPhase("PHASE_MOVEMENT", (known) => known.all("assault").some(({ plan }) => plan)),
  },
  { name: "about to come out of a section", at: giving("goOut") },
  { name: "about to go through an inner doorway", at: giving("goThrough") },
  { name: "about to post guards", at: giving("postGuards") },
  { name: "about to share attackers out afresh", at: giving("redistribute") },
  {
    name: "with troops battering",
    at: (known) => known.all("part").some(({ skirmish }) => skirmish?.battering),
  },
  {
    name: "with troops fleeing",
    at: (known) => known.all("part").some(({ skirmish }) => skirmish?.fleeing),
  },
  {
    name: "after rulings on the table",
    at: inTurn(1),
    typed: typedBy(
      "umpire",
      ...["reveal Kitchen to blue", "damage Kitchen to 1", "damage Stable to 2"],
      ...["correct b2 models 5", "bring back b2 models 1 at 2,9", "correct b1 fleeing"],
    ),
  },
  { name: "finished", leaves: inTurn(3), file: "skirmish.garrison" },
  {
    name: "a fork with nobody seated",
    create: ["fork", "skirmish: finished", "--turn", "2"],
    players: [],
  },
]);
