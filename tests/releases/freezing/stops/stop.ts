// A point at which a frozen match is stopped, and the conditions that several stops share.
import type { OrderJson } from "@released/order";
import type { PhaseJson } from "@released/position";
import type { ClientMessageJson } from "@released/wire";
import type { Knowledge } from "../../support/knowledge";
import type { Clients } from "../clients/clients";
import { scenarioFile } from "../scenarios/files";

/** Is given what a player knows, and the nonce or order that the player is about to send. */
export type Condition = (known: Knowledge, message: ClientMessageJson) => boolean;

/** Gives the link of a seat by its name, such as "red2" or "umpire". */
export type LinkOf = (seat: string) => string;

export interface Stop {
  name: string;
  /** The command that makes the match. `fork` is followed by the name of an earlier stop. */
  create: string[];
  /** The players who take their seats, if not all that have a link. */
  players?: string[];
  /** Bots play until this holds. Without it they play to the end. */
  at?: Condition;
  /** The page takes the seats and plays the opening, in place of bots. */
  onThePage?: boolean;
  /** How long the clocks are left to run at the stop. */
  lingersMs?: number;
  /** Lines that the seats type once play has stopped. */
  typed?: [seat: string, line: string][];
  /** Commands to run after that. */
  afterwards?: (clients: Clients, linkOf: LinkOf) => Promise<unknown>;
  /** The order at the stop does reach the server, but its sender has gone by then. */
  deliversLastOrder?: boolean;
  /** The host then restores a backup, which gives fresh dice to every earlier stop too. */
  restored?: boolean;
  /** What must hold of the match in the store, as blue knows it. */
  leaves?: (known: Knowledge) => unknown;
  /** The name of the file to export the finished match to. */
  file?: string;
}

export type GroupedStop = Omit<Stop, "create"> & { options?: string[]; create?: string[] };

/** Names the stops after their group. Each is of `scenario`, with its `options`, unless it has a `create`. */
export const group = (name: string, scenario: string, stops: GroupedStop[]): Stop[] =>
  stops.map(({ options = [], ...stop }) => ({
    create: ["new", scenarioFile(scenario), ...options],
    ...stop,
    name: `${name}: ${stop.name}`,
  }));

export const typedBy = (seat: string, ...lines: string[]) =>
  lines.map((line): [string, string] => [seat, line]);

export const anyOrder: Condition = (_, { giveOrder }) => giveOrder !== undefined;

export const inTurn = (turn: number) => (known: Knowledge) => (known.status.turn ?? 0) >= turn;

export const inPhase =
  (phase: PhaseJson, also: (known: Knowledge) => unknown = () => true): Condition =>
  (known) =>
    known.status.phase === phase && Boolean(also(known));

export const giving =
  (kind: keyof OrderJson): Condition =>
  (_, { giveOrder }) =>
    giveOrder?.order?.[kind] !== undefined;

export const skirmishTurnOf = (known: Knowledge) => known.all("skirmishTurn")[0] ?? {};
