// Troops that march on during the battle (T17), in words.
import { Edge } from "@proto/basics";
import type { Reinforcement } from "@proto/scenario";
import { enumWords } from "../model/format";
import type { View } from "../model/view";

/** "turn 3, on a roll of 4 or more", or how they stand once that turn has come. */
export function describeWhen(view: View, troops: Reinforcement): string {
  const { turn, needs, dueSince, toCome, units } = troops;
  const now = view.status;
  const roll = `a roll of ${needs}${needs < 6 ? " or more" : ""}`;
  if (toCome.length === 0) return "arrived";
  if (view.over) return "never arrived";
  if (dueSince && dueSince === now.turn && now.side === view.unit(units[0] ?? 0).side)
    return "due now";
  if (dueSince) return `blocked since turn ${dueSince}`;
  if (needs && now.turn > turn) return `late since turn ${turn}, needing ${roll}`;
  return needs ? `from turn ${turn}, on ${roll}` : `turn ${turn}`;
}

export const describeEntry = ({ edge }: Reinforcement) => `from the ${enumWords(Edge[edge])}`;

export const describeArrival = (view: View, troops: Reinforcement) =>
  `${describeWhen(view, troops)}, ${describeEntry(troops)}`;
