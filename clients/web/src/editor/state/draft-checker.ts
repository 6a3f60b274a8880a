import { computed, effect, signal } from "@preact/signals";
import type { Scenario, ScenarioProblem } from "@proto/scenario";
import { centreOf, distance, type Spot } from "../../model/geometry";
import { failureOf, type Connection } from "../../net/connection";
import { bytesOf, checkScenario } from "../../net/scenarios";
import { isWithin } from "../file/entry";
import { layoutOf, type LayoutItem } from "../file/layout";
import { linesOf, readToml, type TomlLine } from "../file/toml";
import type { ScenarioDraft } from "./scenario-draft";

/** How long typing or dragging must pause before the server is asked. */
export const QUIET_MS = 250;

export interface LocatedProblem {
  text: string;
  line: number;
  /** The id of the entry at fault. */
  owner: string;
  at?: Spot;
}

interface CheckResult {
  /** The draft's text when it was checked. */
  text: string;
  scenario?: Scenario;
  problems: LocatedProblem[];
  warnings?: LocatedProblem[];
}

/** Finds the entry at fault. A problem's place outranks its line, which may only start a list. */
function locateProblem(
  { text, line, at }: ScenarioProblem,
  lines: TomlLine[],
  items: LayoutItem[],
): LocatedProblem {
  const onLine = lines[line - 1]?.owner ?? "";
  const there = at ? items.filter(({ box }) => distance(centreOf(box), at) < 2) : [];
  const agreed = there.length === 0 || there.some(({ entry }) => isWithin(onLine, entry.id));
  return { text, line, at, owner: agreed ? onLine : (there.at(-1)?.entry.id ?? "") };
}

/** Asks the server about the draft whenever it has changed and been left alone for a moment. */
export class DraftChecker {
  readonly result = signal<CheckResult | undefined>(undefined);
  readonly current = computed(() => this.result.value?.text === this.draft.text.value);
  readonly problems = computed(() => this.result.value?.problems ?? []);
  readonly warnings = computed(() => this.result.value?.warnings ?? []);
  /** The scenario as the server read it, if the draft as it now stands can be played. */
  readonly scenario = computed(() =>
    this.current.value ? this.result.value?.scenario : undefined,
  );
  private asking = false;

  constructor(
    private readonly server: Connection,
    private readonly draft: ScenarioDraft,
  ) {
    effect(() => {
      const timer = draft.text.value && setTimeout(() => void this.catchUp(), QUIET_MS);
      return () => clearTimeout(timer || undefined);
    });
  }

  private async catchUp(): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    while (!this.current.value) this.result.value = await this.check(this.draft.text.value);
    this.asking = false;
  }

  private async check(text: string): Promise<CheckResult> {
    try {
      const { scenario, problems, warnings, text: asRead } = await checkScenario(this.server, bytesOf(text));
      // A no-break space may have been pasted into a field, and names must match as on the server.
      if (asRead !== text && text === this.draft.text.value) this.draft.adoptReading(asRead);
      const file = readToml(text);
      const [lines, items] = [linesOf(file), layoutOf(file)];
      const locate = (it: ScenarioProblem) => locateProblem(it, lines, items);
      return { text, scenario, problems: problems.map(locate), warnings: warnings.map(locate) };
    } catch (error) {
      return { text, problems: [{ text: failureOf(error).text, line: 0, owner: "" }] };
    }
  }
}
