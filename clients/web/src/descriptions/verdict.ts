// Why a match that was decided on points went as it did, in a sentence or two.
import type { Side } from "@proto/basics";
import { counted } from "../model/format";
import { enemyOf } from "../model/sides";
import type { View } from "../model/view";
import { pointsFrom, type SourceKind } from "./points";

const NAMES: Record<SourceKind, string> = {
  section: "buildings held at the end",
  objective: "ground held at the end",
  unit: "enemy troops destroyed or running",
  exit: "troops who left by the exit",
  award: "the umpire’s awards",
};

export function describeVerdict(view: View, winner: Side): string {
  const won = (source: SourceKind) => pointsFrom(view, source, winner);
  const lost = (source: SourceKind) => pointsFrom(view, source, enemyOf(winner));
  const leadIn = (source: SourceKind) => won(source) - lost(source);
  const [chief = "section", ...others] = (Object.keys(NAMES) as SourceKind[])
    .filter((source) => won(source) !== 0 || lost(source) !== 0)
    .sort((a, b) => leadIn(b) - leadIn(a));
  const score = (source: SourceKind) => `${counted(won(source), "point")} to ${lost(source)}`;
  return [
    `${view.armyName(winner)} won on ${NAMES[chief]}, by ${score(chief)}.`,
    ...others.map((source) => `For ${NAMES[source]}, they had ${score(source)}.`),
  ].join(" ");
}
