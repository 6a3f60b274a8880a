import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Part } from "@proto/position";
import type { RulingSchema } from "@proto/ruling";
import type { View } from "../../model/view";

export type RulingKind = MessageInitShape<typeof RulingSchema>["kind"];

export type Choices<Value = number> = [value: Value, label: string][];

/** The fields of a ruling's form. Each call shows one field, and returns what is in it now. */
export interface FormFields {
  choice<Value extends number>(
    label: string,
    choices: Choices<Value>,
    standard?: Value,
  ): Value | undefined;
  number(label: string, standard: number, step?: number): number;
  text(label: string): string;
  /** A choice among all the troops. */
  part(): Part | undefined;
  /** A choice among the sections that can be held. */
  section(): number | undefined;
}

export interface RulingForm {
  /** The form's name in the list, which is unique under one rule set. */
  title: string;

  fill(fields: FormFields, view: View): RulingKind;
}
