// What a lesson is made of.
import type { Option, Options } from "@proto/advice";
import { Role, Side } from "@proto/basics";
import type { Part, Phase } from "@proto/position";
import type { LogEntry } from "../log/match-log";
import type { Box, Spot } from "../model/geometry";
import type { DraftOrder } from "../model/orders";
import type { View } from "../model/view";

export const LEARNER = { side: Side.BLUE, role: Role.BLUE };
export const COMPUTER = Side.RED;

/** All that a lesson goes by: what the learner knows, is offered and is composing. */
export interface Situation {
  /** In deployment it has the draft's troops in it. */
  view: View;
  /** The log, without play that was undone. */
  entries: LogEntry[];
  /** The server's options for the side as a whole. */
  sideOptions: Option[];
  /** The parts that have yet to act, each with the server's options for it. */
  ready: { part: Part; advice: Options }[];
  selected?: Part;
  draft?: DraftOrder;
  /** Whether the server would refuse the draft. */
  refused: boolean;
}

/** What to tell the learner, and what to point at. */
export interface Instruction {
  /** Words between `**` are bold. */
  text: string;
  /** How to do it by keyboard, where there is no control to go to. */
  keys?: string;
  /** How the name of a button, tab or field begins. */
  control?: string;
  /** Troops to pick, and where they are to go. */
  from?: Box;
  to?: Box;
  /** Open ground to pick, for which the panel has no control. */
  spot?: Spot;
}

/** One thing to learn. */
export interface Idea {
  title: string;
  /** What there is to say once the log shows that it has happened. */
  shown(now: Situation): Instruction | undefined;
  /** Why it can no longer be shown, if so. */
  lost(now: Situation): string | undefined;
  /** The next thing to do toward it. */
  next(now: Situation): Instruction;
}

export interface Lesson {
  /** As in the page's address. */
  name: string;
  /** The scenario's file. */
  scenario: string;
  /** Where each unit on the learner's roster stands at first, in inches. */
  lineUp: [x: number, y: number][];
  welcome: string;
  ideas: Idea[];
  /** What each question that can interrupt play is asking. */
  questions: Partial<Record<Phase, string>>;
  /** The stock scenario that is offered at the end. */
  realMatch: { stock: string; title: string };
}
