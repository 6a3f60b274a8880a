// A result's figures by name, so that two results can be set side by side.
import { Side } from "@proto/basics";
import { capitalised } from "../../model/format";
import { SIDES } from "../../model/sides";
import { changesBetween } from "../file/changes";
import { FileEntry } from "../file/entry";
import { armyName } from "../file/layout";
import { parsedToml } from "../toml/document";
import type { Tally } from "./chance";
import type { BalanceResult } from "./result-store";

export interface Figure extends Tally {
  /** The same in any result that has this figure. */
  key: string;
  label: string;
  side?: Side;
}

const fileOf = (text: string) => new FileEntry(parsedToml(text)?.table ?? {});

export const changesFrom = (before: string, after: string) =>
  changesBetween(fileOf(before), fileOf(after));

export function figuresOf({ text, sections, balance }: BalanceResult) {
  const file = fileOf(text);
  const of = balance.games;
  const winsOf = (side: Side, count: number): Figure => ({
    key: Side[side],
    label: armyName(file, side),
    side,
    count,
    of,
  });
  const [red, blue] = [winsOf(Side.RED, balance.red), winsOf(Side.BLUE, balance.blue)];
  const holding = balance.sections.flatMap(({ section, redAtEnd, blueAtEnd }) =>
    SIDES.map((side): Figure => {
      const label = sections[section - 1] ?? "";
      return {
        key: `${label}/${side}`,
        label,
        side,
        count: side === Side.RED ? redAtEnd : blueAtEnd,
        of,
      };
    }),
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
  return { red, blue, winners: [red, drawn, blue], holding, assaults };
}
