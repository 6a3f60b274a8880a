import { useSignal } from "@preact/signals";
import type { Scenario } from "@proto/scenario";
import { useEffect } from "preact/hooks";
import { counted } from "../../model/format";
import { bytesOf } from "../../net/scenarios";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { useOwned } from "../../ui/hooks";
import { FailureNote } from "../../ui/RuleLink";
import { draftName, newId } from "../drafts/draft-store";
import type { ScenarioDraft } from "../drafts/scenario-draft";
import { Tick } from "../fields/fields";
import { useEditor } from "../state/editor-state";
import { BalanceRun } from "./balance-run";
import { BalanceResults } from "./BalanceResults";
import { Comparison } from "./Comparison";
import { ResultStore, type BalanceResult } from "./result-store";
import { ResultList } from "./ResultList";

/** Starts a test whose result is kept after each game, so that stopping it loses nothing. */
function startRun(store: ResultStore, draft: ScenarioDraft, scenario: Scenario, games: number) {
  const numbers = store.results.value.flatMap((it) => (it.draft === draft.id ? it.number : []));
  const test = {
    id: newId(),
    draft: draft.id,
    draftName: draftName(draft.stored.value),
    number: Math.max(0, ...numbers) + 1,
    startedMs: Date.now(),
    text: draft.text.value,
    sections: scenario.sections.map(({ name }) => name),
  };
  return new BalanceRun(bytesOf(test.text), games, (balance) => store.keep({ ...test, balance }));
}

function RunControls({ store, onStart }: { store: ResultStore; onStart: () => void }) {
  const { catalogue, checker, draft } = useEditor();
  const { mostGames } = catalogue;
  const sizes = [...[10, 50].filter((size) => size < mostGames), mostGames];
  const games = useSignal(sizes[1] ?? mostGames);
  const run = useSignal<BalanceRun | undefined>(undefined);
  useEffect(() => () => run.value?.stop(), []);
  const running = run.value?.running.value;
  const { balance, last, failed } = run.value?.progress.value ?? {};
  const played = balance?.games ?? 0;
  const scenario = checker.scenario.value;

  function startOrStop() {
    if (running) {
      run.value?.stop();
    } else if (scenario) {
      run.value = startRun(store, draft, scenario, games.value);
      onStart();
    }
  }

  return (
    <>
      <div class="actions">
        <Choice
          label="Games"
          value={games.value}
          choices={sizes.map((value) => ({ value, label: counted(value, "game") }))}
          onChange={(value) => (games.value = value)}
        />
        <button
          type="button"
          class={running ? undefined : "primary"}
          disabled={!running && !scenario}
          onClick={startOrStop}
        >
          {running ? "Stop" : "Run"}
        </button>
      </div>
      {checker.current.value && !scenario && (
        <p class="problem">The draft has problems. Mend them, and then it can be tested.</p>
      )}
      {run.value && (
        <p class="field" role="status" aria-busy={running}>
          {played} of {counted(run.value.games, "game")} played
          {last && !failed && played < run.value.games && " in the time allowed"}
          {running && <progress aria-label="Games played" value={played} max={run.value.games} />}
        </p>
      )}
      <FailureNote failure={run.value?.failure.value} />
    </>
  );
}

export function BalanceTest({ onClose }: { onClose: () => void }) {
  const { draft } = useEditor();
  const store = useOwned(() => new ResultStore());
  const withOthers = useSignal(false);
  /** The ids of the ticked tests. Until one is ticked, the latest two are. */
  const ticked = useSignal<string[] | undefined>(undefined);

  const all = store.results.value;
  const own = all.filter((result) => result.draft === draft.id);
  const results = withOthers.value ? all : own;
  const chosen = ticked.value
    ? results.filter(({ id }) => ticked.value?.includes(id))
    : own.slice(0, 2);
  const [later, earlier] = chosen;
  const nameOf = (result: BalanceResult) =>
    `Test ${result.number}${result.draft === draft.id ? "" : ` of ${result.draftName}`}`;
  function toggle({ id }: BalanceResult) {
    const ids = ticked.value ?? chosen.map((it) => it.id).reverse();
    ticked.value = ids.includes(id) ? ids.filter((it) => it !== id) : [...ids, id].slice(-2);
  }

  return (
    <Dialog title="Test the balance" wide onClose={onClose}>
      <div class="stack balance">
        <p>
          The computer plays both sides, each from its own view. Every test is kept: change one
          thing, test again, and tick any two to compare them.
        </p>
        <RunControls store={store} onStart={() => (ticked.value = undefined)} />
        {results.length > 0 && <ResultList {...{ results, chosen, nameOf }} onToggle={toggle} />}
        {all.length > own.length && (
          <Tick checked={withOthers.value} onChange={(shown) => (withOthers.value = shown)}>
            List the tests of other drafts too
          </Tick>
        )}
        {later && earlier && <Comparison {...{ earlier, later, nameOf }} />}
        {later && !earlier && (
          <>
            <BalanceResults result={later} />
            <button type="button" onClick={() => store.remove(later)}>
              Forget {nameOf(later)}
            </button>
          </>
        )}
        <p class="quiet">
          For thousands of games, save the file and run <code>garrison simulate</code> on it.
        </p>
      </div>
    </Dialog>
  );
}
