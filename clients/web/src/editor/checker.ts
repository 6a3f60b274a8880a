import { computed, effect, signal } from "@preact/signals";
import type { Scenario, ScenarioProblem } from "@proto/scenario";
import { centreOf, distance, type Spot } from "../model/geometry";
import { complaintOf, type Connection } from "../net/connection";
import { checkScenario } from "../net/scenarios";
import type { Draft } from "./draft";
import { isWithin } from "./file/entry";
import { thingsOf, type Thing } from "./file/layout";
import { linesOf, readText, type Line } from "./file/text";

/** Long enough that a drag or a sentence is checked once. */
const QUIET_MS = 250;

export interface Fault {
  text: string;
  line: number;
  /** The id of the entry at fault. */
  owner: string;
  at?: Spot;
}

interface Verdict {
  /** What was checked. */
  text: string;
  scenario?: Scenario;
  faults: Fault[];
}

/** Some problems give only the line on which a whole list starts, so their place counts for more. */
function blame({ text, line, at }: ScenarioProblem, lines: Line[], things: Thing[]): Fault {
  const onLine = lines[line - 1]?.owner ?? "";
  const there = at ? things.filter(({ box }) => distance(centreOf(box), at) < 2) : [];
  const agreed = there.length === 0 || there.some(({ entry }) => isWithin(onLine, entry.id));
  return { text, line, at, owner: agreed ? onLine : (there.at(-1)?.entry.id ?? "") };
}

/** Asks the server about the draft whenever it has changed and been left alone for a moment. */
export class Checker {
  readonly verdict = signal<Verdict | undefined>(undefined);
  readonly current = computed(() => this.verdict.value?.text === this.draft.text.value);
  readonly faults = computed(() => this.verdict.value?.faults ?? []);
  /** Set if the draft, as it now stands, can be played. */
  readonly scenario = computed(() =>
    this.current.value ? this.verdict.value?.scenario : undefined,
  );
  private asking = false;

  constructor(
    private readonly server: Connection,
    private readonly draft: Draft,
  ) {
    effect(() => {
      const timer = draft.text.value && setTimeout(() => void this.catchUp(), QUIET_MS);
      return () => clearTimeout(timer || undefined);
    });
  }

  private async catchUp(): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    while (!this.current.value) this.verdict.value = await this.judge(this.draft.text.value);
    this.asking = false;
  }

  private async judge(text: string): Promise<Verdict> {
    try {
      const { scenario, problems } = await checkScenario(this.server, bytesOf(text));
      const file = readText(text);
      const [lines, things] = [linesOf(file), thingsOf(file)];
      return { text, scenario, faults: problems.map((it) => blame(it, lines, things)) };
    } catch (error) {
      return { text, faults: [{ text: complaintOf(error).text, line: 0, owner: "" }] };
    }
  }
}

export const bytesOf = (text: string) => new TextEncoder().encode(text);
