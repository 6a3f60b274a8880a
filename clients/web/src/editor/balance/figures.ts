// A result's figures by name, so that two results can be set side by side.
import { Side } from "@proto/basics";
import { capitalised } from "../../model/format";
import { SIDES } from "../../model/sides";
import { changesBetween } from "../file/changes";
import { fileOfText, type FileEntry } from "../file/entry";
import { armyName, sectionsWithin } from "../file/layout";
import type { Tally } from "./chance";
import type { BalanceResult } from "./result-store";

export interface Figure extends Tally {
  /** The same in any result that has this figure. */
  key: string;
  label: string;
  side?: Side;
}

export const changesFrom = (before: string, after: string) =>
  changesBetween(fileOfText(before), fileOfText(after));

/** How each section fared. A rampart is one place: held as its sections were, on average. */
function placesOf(file: FileEntry, { sections, balance }: BalanceResult) {
  const ramparts = new Map(
    file
      .list("ramparts")
      .flatMap((rampart) =>
        sectionsWithin(file, rampart).map(({ name }) => [name, `${rampart.name} (average)`]),
      ),
  );
  const labelled = balance.sections.map((tally) => {
    const name = sections[tally.section - 1] ?? "";
    return { ...tally, label: ramparts.get(name) ?? name };
  });
  return [...new Set(labelled.map(({ label }) => label))].map((label) => {
    const own = labelled.filter((it) => it.label === label);
    const mean = (key: "redAtEnd" | "blueAtEnd" | "changedHands") =>
      own.reduce((sum, it) => sum + it[key], 0) / own.length;
    return {
      label,
      redAtEnd: mean("redAtEnd"),
      blueAtEnd: mean("blueAtEnd"),
      changedHands: mean("changedHands"),
    };
  });
}

export function figuresOf(result: BalanceResult) {
  const { text, balance } = result;
  const file = fileOfText(text);
  const places = placesOf(file, result);
  const of = balance.games;
  const winsOf = (side: Side, count: number): Figure => ({
    key: Side[side],
    label: armyName(file, side),
    side,
    count,
    of,
  });
  const [red, blue] = [winsOf(Side.RED, balance.red), winsOf(Side.BLUE, balance.blue)];
  const holding = places.flatMap(({ label, redAtEnd, blueAtEnd }) =>
    SIDES.map((side): Figure => ({
      key: `${label}/${side}`,
      label,
      side,
      count: side === Side.RED ? redAtEnd : blueAtEnd,
      of,
    })),
  );
  const assaults = balance.assaults
    .filter(({ made }) => made > 0)
    .map(({ kind, made, succeeded }): Figure => ({
      key: kind,
      label: capitalised(kind),
      count: succeeded,
      of: made,
    }));
  const drawn: Figure = { key: "drawn", label: "Drawn", count: balance.draws, of };
  return { red, blue, winners: [red, drawn, blue], places, holding, assaults };
}
