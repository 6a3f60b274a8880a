// Each kind of ruling as a form: the things to ask, and the ruling that the answers make.
import type { MessageInitShape } from "@bufbuild/protobuf";
import { Side } from "@proto/basics";
import { Morale } from "@proto/brigade";
import type { Part } from "@proto/position";
import type { RulingSchema } from "@proto/ruling";
import { centreOf, INCH, whole } from "../model/geometry";
import { SIDES } from "../model/sides";
import type { Table } from "../model/table";
import { brigadeOf, nameOf, skirmishOf } from "../model/troops";
import { spoken } from "../model/words";

export type RulingKind = MessageInitShape<typeof RulingSchema>["kind"];

type Choices<Value = number> = [value: Value, label: string][];

/** A form is a function: each call here shows a field, and returns what is in it now. */
export interface Ask {
  choice<Value extends number>(
    label: string,
    choices: Choices<Value>,
    standard?: Value,
  ): Value | undefined;
  number(label: string, standard: number, step?: number): number;
  text(label: string): string;
}

export interface Form {
  title: string;
  /** The one rule set that it is for, if not both. */
  rules?: string;
  fill(ask: Ask, table: Table): RulingKind;
}

const armies = (table: Table): Choices<Side> =>
  SIDES.map((side) => [side, table.army(side)?.name ?? ""]);

const sections = (table: Table): Choices =>
  table.scenario.sections.filter(({ plain }) => !plain).map(({ id, name }) => [id, name]);

const listed = (table: Table, parts: Part[]): Choices =>
  parts.map((part) => [
    part.id,
    `${nameOf(table, part)} in ${part.section ? table.section(part.section).name : "the open"}`,
  ]);

const askPart = (ask: Ask, table: Table) =>
  table.part(ask.choice("Troops", listed(table, table.parts)) ?? 0);

const MORALES = [Morale.FORMED, Morale.DISORDERED, Morale.SHAKEN, Morale.ROUTING];

export const MOVE_TROOPS: Form = {
  title: "Move troops",
  fill(ask, table) {
    const part = askPart(ask, table);
    const section = ask.choice("To", [[0, "The open"], ...sections(table)], part?.section);
    if (section)
      return {
        case: "movePart",
        value: { part: part?.id, place: { case: "section", value: section } },
      };
    const { x, y } = centreOf(part && table.boxOf(part));
    const at = whole({
      x: ask.number("Inches from the west", x / INCH, 0.01) * INCH,
      y: ask.number("Inches from the south", y / INCH, 0.01) * INCH,
    });
    const facing = ask.number("Facing", part?.footprint?.facing ?? 0);
    return {
      case: "movePart",
      value: { part: part?.id, place: { case: "at", value: at }, facing },
    };
  },
};

export const FORMS: Form[] = [
  {
    title: "Whisper to a side",
    fill: (ask, table) => ({
      case: "whisper",
      value: { to: ask.choice("To", armies(table)), line: ask.text("Message") },
    }),
  },
  {
    title: "Reveal a section",
    fill: (ask, table) => ({
      case: "reveal",
      value: {
        section: ask.choice("Section", sections(table)),
        to: ask.choice("To", armies(table)),
      },
    }),
  },
  MOVE_TROOPS,
  {
    title: "Correct a count",
    fill(ask, table) {
      const part = askPart(ask, table);
      const what = { case: "models", value: ask.number("Models", part?.models ?? 0) } as const;
      const others = table.parts.filter((other) => other.unit === part?.unit && other !== part);
      const otherPart = ask.choice("Difference to or from", [
        [0, "The unit’s losses"],
        ...listed(table, others),
      ]);
      return { case: "correct", value: { part: part?.id, what, otherPart } };
    },
  },
  {
    title: "Correct casualties",
    rules: "brigade",
    fill(ask, table) {
      const part = askPart(ask, table);
      const value = ask.number("Casualties", table.losses(part?.unit ?? 0)?.casualties ?? 0);
      return { case: "correct", value: { part: part?.id, what: { case: "casualties", value } } };
    },
  },
  {
    title: "Correct morale",
    rules: "brigade",
    fill(ask, table) {
      const part = askPart(ask, table);
      const states: Choices<Morale> = MORALES.map((morale) => [morale, spoken(Morale[morale])]);
      const value = ask.choice("Morale", states, part && brigadeOf(part)?.morale) ?? Morale.FORMED;
      return { case: "correct", value: { part: part?.id, what: { case: "morale", value } } };
    },
  },
  {
    title: "Correct morale",
    rules: "skirmish",
    fill(ask, table) {
      const part = askPart(ask, table);
      const states: Choices = [
        [0, "steady"],
        [1, "fleeing"],
      ];
      const value = ask.choice("Morale", states, part && skirmishOf(part)?.fleeing ? 1 : 0) === 1;
      return { case: "correct", value: { part: part?.id, what: { case: "fleeing", value } } };
    },
  },
  {
    title: "Correct damage",
    rules: "skirmish",
    fill(ask, table) {
      const section = ask.choice("Section", sections(table)) ?? 0;
      const doors =
        table.section(section).skirmish?.openings.filter((id) => table.barrier(id)) ?? [];
      const opening = ask.choice("Structure", [
        [0, "The walls"],
        ...doors.map<Choices[0]>((id) => [id, table.opening(id)?.name ?? ""]),
      ]);
      const pointsLost = ask.number(
        "Points lost",
        (opening ? table.barrier(opening) : table.damage(section))?.pointsLost ?? 0,
      );
      const structure = opening
        ? ({ case: "opening", value: opening } as const)
        : ({ case: "section", value: section } as const);
      return { case: "correctDamage", value: { structure, pointsLost } };
    },
  },
  {
    title: "End a phase for an absent player",
    fill: (ask, table) => ({
      case: "endPhaseFor",
      value: { side: ask.choice("Side", armies(table), table.status.awaited[0]) },
    }),
  },
  {
    title: "Give a lost seat a new link",
    fill: (ask, table) => ({ case: "reseat", value: { side: ask.choice("Side", armies(table)) } }),
  },
  {
    title: "End the match",
    fill: (ask, table) => ({
      case: "endMatch",
      value: {
        winner: ask.choice("Winner", [[Side.UNSPECIFIED, "Nobody: a draw"], ...armies(table)]),
      },
    }),
  },
];

export const rewindTo = (toSeq: number): Form => ({
  title: "Rewind to just before the entry picked",
  fill: () => ({ case: "rewind", value: { toSeq } }),
});
