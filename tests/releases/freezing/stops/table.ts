// Stops that are alike under any rules: seating, acts, rulings, clocks and the computer.
import { anyOrder, group, inTurn, typedBy } from "./stop";

export const TABLE_STOPS = group("table", "ford", [
  { name: "with fresh dice from a restored backup", at: inTurn(2), restored: true },
  { name: "nobody seated", players: [] },
  { name: "one seat claimed", players: ["red"], at: anyOrder },
  {
    name: "with a seat given back",
    players: ["red"],
    at: anyOrder,
    afterwards: (clients, linkOf) => clients.runOnLink("give-back", linkOf("red")),
  },
  {
    name: "a nonce not yet given",
    at: (known, message) => known.side === "SIDE_BLUE" || anyOrder(known, message),
  },
  {
    name: "deploying, with one side ready",
    at: (known, message) => known.side === "SIDE_BLUE" && anyOrder(known, message),
  },
  { name: "opened on the page", onThePage: true },
  {
    name: "after a whisper, dice, points, turns and time from the umpire",
    options: ["--clock", "14d"],
    at: inTurn(1),
    typed: typedBy(
      "umpire",
      ...["whisper red Smoke rises in the south", "roll 2d6", "roll d20 in secret"],
      ...["roll 3d6 for blue", "points red +2 because they held on", "turns +1", "clock blue +5m"],
    ),
  },
  { name: "after a phase ended by the umpire", at: inTurn(1), typed: [["umpire", "skip blue"]] },
  { name: "after a rewind", at: inTurn(2), typed: [["umpire", "rewind turn 1"]] },
  { name: "after a reseat", at: inTurn(2), typed: [["umpire", "reseat red"]] },
  { name: "paused", at: inTurn(2), typed: [["umpire", "pause because it is supper"]] },
  {
    name: "with a take-back awaiting its answer",
    at: inTurn(2),
    typed: typedBy("red", "say May I have that again?", "takeback turn 1"),
    leaves: ({ match }) => match.takeBack,
  },
  {
    name: "with an order that can be undone",
    at: inTurn(1),
    typed: [["blue", "move b2 south 1"]],
    leaves: ({ latest }) => latest.undoable === 1,
  },
  { name: "with blue's clock at zero", options: ["--clock", "1s"], at: inTurn(1), lingersMs: 1500 },
  { name: "unlisted, with no umpire", options: ["--unlisted", "--no-umpire"], at: inTurn(2) },
  {
    name: "against the strong bot",
    options: ["--computer", "red", "--bot", "strong"],
    at: inTurn(3),
  },
  {
    name: "with the computer awaited",
    create: ["new", "crossroads", "--computer", "red", "--bot", "smart"],
    at: (known, { giveOrder }) => inTurn(2)(known) && giveOrder?.order?.endPhase !== undefined,
    deliversLastOrder: true,
    leaves: ({ status }) => status.awaited?.[0] === "SIDE_RED",
  },
]);
