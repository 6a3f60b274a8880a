import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Part } from "@proto/position";
import type { RulingSchema } from "@proto/ruling";
import type { MatchInfo } from "@proto/update";
import type { Box, Spot } from "../../model/geometry";
import type { View } from "../../model/view";

export type RulingKind = MessageInitShape<typeof RulingSchema>["kind"];

export type Choices<Value = number> = [value: Value, label: string][];

/** How something that a ruling is to land on stands. The form waits if any of this changes. */
export interface TargetState {
  /** "8 Archers, in the Mill". */
  words: string;
  /** Whatever else must stay the same, and is too much to put in words. */
  detail?: string;
}

export interface NumberBounds {
  least?: number;
  most?: number;
  step?: number;
}

/** Where troops are to go. */
export interface Destination {
  place: { case: "section"; value: number } | { case: "at"; value: Spot };
  facing?: number;
}

/**
 * The fields of a ruling's form. Each call shows one field, and returns what is in it now. A choice
 * returns nothing until it is made, and while what was chosen is no longer on offer.
 */
export interface FormFields {
  /** A choice that means the same whatever happens on the table. By default it is the first. */
  choice<Value extends number>(
    label: string,
    choices: Choices<Value>,
    standard?: Value,
  ): Value | undefined;
  /** A choice of something that can change or go. */
  target<Value extends number>(
    label: string,
    choices: Choices<Value>,
    stateOf: (value: Value) => TargetState,
    standard?: Value,
  ): Value | undefined;
  number(label: string, standard: number, bounds?: NumberBounds): number;
  text(label: string): string;

  // The rest are targets that can also be picked on the map.

  /** Any troops. */
  part(): Part | undefined;
  /** Any section that can be held. */
  section(): number | undefined;
  /** The command of any general on the table. */
  general(): number | undefined;
  /** A spot, which is at first `start`. */
  spot(start: Spot): Spot;
  /** A section, or a spot in the open, which is at first that of `start`. */
  destination(start: Pick<Box, "centre" | "facing">): Destination | undefined;
}

export interface RulingForm {
  /** The form's name in the list, which is unique under one rule set. */
  title: string;
  needsReason?: boolean;
  /** Whether a match has any use for the form. The answer must not change as play goes on. */
  suits?(info: MatchInfo, view: View): boolean;

  /** Returns nothing if the ruling cannot be made until more is chosen. */
  fill(fields: FormFields, view: View, info: MatchInfo): RulingKind;
}
