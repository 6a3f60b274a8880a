// Why a match that was decided on points went as it did, in a sentence or two.
import type { Side } from "@proto/basics";
import { counted } from "../model/format";
import { enemyOf } from "../model/sides";
import type { View } from "../model/view";
import { sourcesOf, type Source } from "./points";

const NAMES: Record<Source, string> = {
  buildings: "buildings held at the end",
  losses: "enemy troops destroyed or running",
  exit: "troops who left by the exit",
  awards: "the umpire’s awards",
};

export function describeVerdict(view: View, winner: Side): string {
  const [won, lost] = [sourcesOf(view, winner), sourcesOf(view, enemyOf(winner))];
  const leadIn = (source: Source) => won[source].points - lost[source].points;
  const [chief = "buildings", ...others] = (Object.keys(NAMES) as Source[])
    .filter((source) => won[source].points !== 0 || lost[source].points !== 0)
    .sort((a, b) => leadIn(b) - leadIn(a));
  const score = (source: Source) =>
    `${counted(won[source].points, "point")} to ${lost[source].points}`;
  return [
    `${view.army(winner)?.name ?? ""} won on ${NAMES[chief]}, by ${score(chief)}.`,
    ...others.map((source) => `For ${NAMES[source]}, they had ${score(source)}.`),
  ].join(" ");
}
