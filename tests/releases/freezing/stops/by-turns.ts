import { Webhook } from "../../support/webhook";
import { group, inTurn, typedBy } from "./stop";

export const BY_TURNS_STOPS = group("by turns", "pale", [
  {
    name: "with standing orders, one of which has answered",
    options: ["--deadline", "3d"],
    at: inTurn(1),
    typed: [
      ...typedBy("red", "standing suggested", "standing hold for r1"),
      ...typedBy("blue", "standing flee guard stay", "scale b1 Pale 1"),
    ],
    leaves: ({ status }) => status.phase !== "PHASE_REACTION",
  },
  {
    name: "with blue's deadline passed",
    options: ["--deadline", "2s"],
    at: inTurn(1),
    lingersMs: 4000,
    leaves: ({ updates }) =>
      updates.some(({ notices }) => notices?.some(({ deadlineNear }) => deadlineNear?.passed)),
  },
  {
    name: "a club's own scenario, with notices for red",
    create: ["new", "ford", "--deadline", "3d"],
    at: inTurn(1),
    afterwards: (clients, linkOf) =>
      clients.runOnLink("notify", linkOf("red"), `${Webhook.url}/red`),
  },
]);
