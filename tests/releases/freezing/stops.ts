// The points at which the frozen matches are stopped.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { OrderJson } from "@released/order";
import type { PhaseJson } from "@released/position";
import type { ClientMessageJson, LinksJson } from "@released/wire";
import type { Knowledge } from "../support/knowledge";

/** Is given what a player knows, and the nonce or order that the player is about to send. */
export type Condition = (known: Knowledge, message: ClientMessageJson) => boolean;

export interface Stop {
  name: string;
  /** The command that makes the match. `fork` is followed by the name of an earlier stop. */
  create: string[];
  /** The sides that take their seats, if not all that have a link. */
  players?: ("red" | "blue")[];
  /** Bots play until this holds. Without it they play to the end. */
  at?: Condition;
  /** The page takes the seats and plays the opening, in place of bots. */
  onThePage?: boolean;
  /** How long the clocks are left to run at the stop. */
  lingersMs?: number;
  /** Lines that the roles type once play has stopped. */
  typed?: [role: keyof LinksJson, line: string][];
  /** The order at the stop does reach the server, but its sender has gone by then. */
  deliversLastOrder?: boolean;
  /** What must hold of the match in the store, as blue knows it. */
  leaves?: (known: Knowledge) => boolean;
}

export const scenarioFile = (name: string) =>
  fileURLToPath(new URL(`scenarios/${name}.toml`, import.meta.url));

const anyOrder: Condition = (_, { giveOrder }) => giveOrder !== undefined;
const inTurn = (turn: number) => (known: Knowledge) => (known.status.turn ?? 0) >= turn;
const inPhase =
  (phase: PhaseJson, also: (known: Knowledge) => unknown = () => true): Condition =>
  (known) =>
    known.status.phase === phase && Boolean(also(known));
const giving =
  (kind: keyof OrderJson): Condition =>
  (_, { giveOrder }) =>
    giveOrder?.order?.[kind] !== undefined;
const turnOf = (known: Knowledge) => known.all("skirmishTurn")[0] ?? {};
const moveOf = (known: Knowledge) => known.all("brigadeMove")[0] ?? {};

interface RuleSet {
  name: string;
  scenario: string;
  stock: [string, ...string[]];
  houseRules: string;
  /** Blue's first chance to move. */
  firstMove: Condition;
  /** Rulings that differ between the rule sets, by the name of their stop. */
  rulings: Record<string, string[]>;
  questions: Omit<Stop, "create">[];
}

const BRIGADE: RuleSet = {
  name: "brigade",
  scenario: scenarioFile("ford"),
  stock: ["crossroads", "market-town"],
  houseRules: 'preset = "decisive"\ngarrison_bonus = 3\ninfantry_move = 8',
  firstMove: inPhase("PHASE_ORDERS"),
  rulings: {
    "a reveal": ["reveal Mill to blue"],
    corrections: ["correct b1 casualties 2", "correct r2 shaken", "correct b3 removed"],
    "a move by the umpire": ["put b2 in Granary because they came by night"],
  },
  questions: [
    { name: "at the start of a move", at: inTurn(2) },
    { name: "about to leave a section", at: giving("leaveSection") },
    { name: "with attacks declared", at: (known) => (moveOf(known).attacks?.length ?? 0) > 1 },
    { name: "with a test owed for fire", at: (known) => Boolean(moveOf(known).hit) },
    { name: "with a brigade broken by fire", at: (known) => Boolean(moveOf(known).broken) },
    {
      name: "with a brigade routing",
      at: (known) => known.all("part").some(({ brigade }) => brigade?.morale === "MORALE_ROUTING"),
    },
  ],
};

const SKIRMISH: RuleSet = {
  name: "skirmish",
  scenario: scenarioFile("inn"),
  stock: ["hamlet", "manor-house", "watchtower", "bypass"],
  houseRules: "opening_hits_on = 5\nshooters_per_opening = 3\npanic_spreads = 9",
  firstMove: inPhase("PHASE_MOVEMENT", ({ status }) => status.side === "SIDE_BLUE"),
  rulings: {
    "a reveal": ["reveal Kitchen to blue"],
    corrections: ["correct b3 fleeing", "correct b2 models 5"],
    "a correction of damage": ["damage Kitchen to 1"],
    "a collapse ruled by the umpire": ["damage Stable to 2"],
    "a move by the umpire": ["put b3 at 3,20 facing east"],
  },
  questions: [
    { name: "in the charges phase", at: inPhase("PHASE_CHARGES", inTurn(2)) },
    { name: "in the movement phase", at: inPhase("PHASE_MOVEMENT", inTurn(2)) },
    { name: "in the shooting phase", at: inPhase("PHASE_SHOOTING") },
    {
      name: "in the shooting phase, with shots made from an opening",
      at: inPhase("PHASE_SHOOTING", (known) => turnOf(known).shotsFrom),
    },
    {
      name: "reacting to a charge in the open",
      at: inPhase("PHASE_REACTION", (known) => turnOf(known).charge?.target?.part),
    },
    {
      name: "reacting to a charge at a building",
      at: inPhase("PHASE_REACTION", (known) => turnOf(known).charge?.target?.section),
    },
    {
      name: "reacting to a charge through an inner doorway",
      at: inPhase("PHASE_REACTION", (known) =>
        turnOf(known).charge?.openings?.some(
          ({ opening = 0 }) => known.scenario.openings?.[opening - 1]?.kind === "KIND_DOORWAY",
        ),
      ),
    },
    ...(["PLACING", "STORMING"] as const).flatMap((phase) =>
      (["CHARGES", "MOVEMENT"] as const).map((stage) => ({
        name: `${phase.toLowerCase()}, after ${stage === "CHARGES" ? "a charge" : "pushing in"}`,
        at: inPhase(`PHASE_${phase}`, (known) => turnOf(known).stage === `STAGE_${stage}`),
      })),
    ),
    {
      name: "following up, to pursue",
      at: inPhase("PHASE_FOLLOW_UP", (known) => turnOf(known).broken),
    },
    {
      name: "following up, to move into a section",
      at: inPhase("PHASE_FOLLOW_UP", (known) => turnOf(known).section),
    },
    {
      name: "following up, with combats still to fight",
      at: inPhase("PHASE_FOLLOW_UP", (known) => turnOf(known).combats),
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
  ],
};

function openingStops(create: string[]): Stop[] {
  const stops: Omit<Stop, "create">[] = [
    { name: "nobody seated", players: [] },
    { name: "one seat claimed", players: ["red"], at: anyOrder },
    {
      name: "a nonce not yet given",
      at: (known, message) => known.side === "SIDE_BLUE" || anyOrder(known, message),
    },
    { name: "deploying, with neither side ready", at: anyOrder },
    {
      name: "deploying, with one side ready",
      at: (known, message) => known.side === "SIDE_BLUE" && anyOrder(known, message),
    },
    { name: "opened on the page", onThePage: true },
  ];
  return stops.map((stop) => ({ ...stop, create }));
}

function actStops({ scenario, firstMove, rulings }: RuleSet): Stop[] {
  const create = ["new", scenario];
  const ruling = (name: string, at: Condition, lines: string[]): Stop => ({
    name: `after ${name}`,
    create,
    at,
    typed: lines.map((line) => ["umpire", line]),
  });
  return [
    ...Object.entries(rulings).map(([name, lines]) => ruling(name, firstMove, lines)),
    ruling("a whisper", firstMove, ["whisper red Smoke rises in the south"]),
    ruling("a phase ended by the umpire", firstMove, ["skip blue"]),
    ruling("a rewind", inTurn(2), ["rewind turn 1"]),
    ruling("a reseat", inTurn(2), ["reseat red"]),
    { name: "paused", create, at: inTurn(2), typed: [["umpire", "pause because it is supper"]] },
    {
      name: "with a take-back awaiting its answer",
      create,
      at: inTurn(2),
      typed: [
        ["red", "say May I have that again?"],
        ["red", "takeback turn 1"],
      ],
      leaves: ({ match }) => match.takeBack !== undefined,
    },
    {
      name: "with an order that can be undone",
      create,
      at: firstMove,
      typed: [["blue", "move b2 south 1"]],
      leaves: ({ latest }) => latest.undoable === 1,
    },
  ];
}

function termsStops(rules: RuleSet, folder: string): Stop[] {
  const { name, scenario, stock } = rules;
  const changed = join(folder, `${name}.toml`);
  writeFileSync(changed, `${readFileSync(scenario, "utf8")}\n[house_rules]\n${rules.houseRules}\n`);
  const fork = ["fork", `${name}: finished`, "--turn", "2"];
  return [
    ...stock.map((stock) => ({
      name: `${stock} in turn 3`,
      create: ["new", stock],
      at: inTurn(3),
    })),
    { name: "with clocks", create: ["new", scenario, "--clock", "14d"], at: inTurn(2) },
    {
      name: "with blue's clock at zero",
      create: ["new", scenario, "--clock", "1s"],
      at: rules.firstMove,
      lingersMs: 1500,
    },
    {
      name: "unlisted, with no umpire and changed house rules",
      create: ["new", changed, "--unlisted", "--no-umpire"],
      at: inTurn(2),
    },
    { name: "against the computer", create: ["new", scenario, "--computer", "red"], at: inTurn(2) },
    {
      name: "with the computer awaited",
      create: ["new", stock[0], "--computer", "red"],
      at: (known, { giveOrder }) => inTurn(2)(known) && giveOrder?.order?.endPhase !== undefined,
      deliversLastOrder: true,
      leaves: ({ status }) => status.awaited?.[0] === "SIDE_RED",
    },
    { name: "finished", create: ["new", scenario], leaves: inTurn(3) },
    { name: "a fork with nobody seated", create: fork, players: [] },
    { name: "a fork in play", create: fork, at: inTurn(3) },
  ];
}

/** Scenarios with changed house rules are written to `folder`. */
export function allStops(folder: string): Stop[] {
  return [BRIGADE, SKIRMISH].flatMap((rules) => {
    const create = ["new", rules.scenario];
    return [
      ...openingStops(create),
      ...rules.questions.map((question) => ({ ...question, create })),
      ...actStops(rules),
      ...termsStops(rules, folder),
    ].map((stop) => ({ ...stop, name: `${rules.name}: ${stop.name}` }));
  });
}
