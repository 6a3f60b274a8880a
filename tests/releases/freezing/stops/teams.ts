import { anyOrder, group, inTurn, typedBy } from "./stop";

const TWO_A_SIDE = ["--red-players", "2", "--blue-players", "2"];

export const TEAM_STOPS = [
  ...group("teams", "ford", [
    {
      name: "with a seat listed as open",
      options: [...TWO_A_SIDE, "--open", "red2"],
      players: ["red", "blue", "blue2"],
      at: anyOrder,
    },
    {
      name: "deploying, with a team-mate ready",
      options: TWO_A_SIDE,
      at: (known, message) => known.mate === 0 && anyOrder(known, message),
    },
    {
      name: "after private talk, a sketch and a reseat",
      options: TWO_A_SIDE,
      at: inTurn(1),
      typed: [
        ...typedBy("blue2", "tell side Take the left", "point b1 to 12,9", "tell umpire How deep?"),
        ...typedBy("umpire", "tell blue2 Knee deep", "tell red They are stirring", "reseat red2"),
      ],
    },
    {
      name: "with the computer for a team-mate",
      options: ["--red-players", "2", "--computer", "red2", "--bot", "smart"],
      at: inTurn(2),
    },
    {
      name: "finished, with a rematch offered",
      options: TWO_A_SIDE,
      afterwards: (clients, linkOf) => clients.runOnLink("rematch", linkOf("blue2")),
      file: "teams.garrison",
    },
  ]),
  ...group("teams", "heath", [
    {
      name: "with a command handed out, an order to undo and a player ready",
      options: ["--blue-players", "3"],
      at: inTurn(1),
      typed: [
        ["blue", "hand Division to blue2"],
        ["blue", "hand b5 to blue3"],
        ["blue", "hand b4 to blue1"],
        ["blue2", "move b1 north 1"],
        ["blue3", "end"],
      ],
      leaves: ({ team }) => team?.ready?.includes(2),
    },
  ]),
  ...group("teams", "inn", [
    {
      name: "with a question for a team-mate",
      options: TWO_A_SIDE,
      at: ({ status, mate }) => status.phase === "PHASE_REACTION" && mate === 1,
    },
  ]),
];
