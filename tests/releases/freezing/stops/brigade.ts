import type { Knowledge } from "../../support/knowledge";
import { giving, group, inTurn, typedBy } from "./stop";

const moveOf = (known: Knowledge) => known.all("brigadeMove")[0] ?? {};

export const BRIGADE_STOPS = group("brigade", "ford", [
  { name: "about to leave a section", at: giving("leaveSection") },
  { name: "with attacks declared", at: (known) => (moveOf(known).attacks?.length ?? 0) > 1 },
  { name: "with a test owed for fire", at: (known) => Boolean(moveOf(known).hit) },
  { name: "with a brigade broken by fire", at: (known) => Boolean(moveOf(known).broken) },
  {
    name: "with a brigade routing",
    at: (known) => known.all("part").some(({ brigade }) => brigade?.morale === "MORALE_ROUTING"),
  },
  {
    name: "after rulings on the table",
    at: inTurn(1),
    typed: typedBy(
      "umpire",
      ...["reveal Mill to blue", "correct b1 casualties 2", "correct r2 shaken"],
      ...["put b2 in Granary because they came by night", "correct b3 removed"],
      "bring back b3 at 2,8",
    ),
  },
  { name: "finished", leaves: inTurn(3), file: "brigade.garrison" },
  { name: "a fork in play", create: ["fork", "brigade: finished", "--turn", "2"], at: inTurn(3) },
]);
