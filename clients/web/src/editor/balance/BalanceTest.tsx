import { signal, useSignal } from "@preact/signals";
import type { Scenario } from "@proto/scenario";
import type { BalanceProgress } from "@proto/workshop";
import { useEffect } from "preact/hooks";
import { counted } from "../../model/format";
import { Connection, failureOf, type Failure } from "../../net/connection";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { FailureNote } from "../../ui/RuleLink";
import { useEditor } from "../state/editor-state";
import { BalanceResults, LossMap } from "./BalanceResults";

/** Every test has this seed, so that two differ only by what was changed between them. */
const SEED = 1;

/**
 * One balance test. It has a connection of its own, since closing that is how a test is stopped.
 */
class BalanceRun {
  readonly progress = signal<BalanceProgress | undefined>(undefined);
  readonly failure = signal<Failure | undefined>(undefined);
  readonly running = signal(true);
  private readonly server = new Connection({
    onPush: (message) => {
      if (message.case !== "balanceProgress") return;
      this.progress.value = message.value;
      if (message.value.failed) this.fail("The test met an error; the server’s log says what.");
      else if (message.value.last) this.stop();
    },
  });

  constructor(
    file: Uint8Array,
    readonly games: number,
  ) {
    this.server.state.subscribe((state) => {
      if (!this.running.peek() || state === "connecting") return;
      if (state !== "online") this.fail("The connection was lost, which ended the test.");
      else
        this.server
          .ask({ case: "testBalance", value: { file, games, seed: SEED } }, "done")
          .catch((error: unknown) => this.running.peek() && this.fail(failureOf(error).text));
    });
  }

  stop(): void {
    this.running.value = false;
    this.server.close();
  }

  private fail(text: string): void {
    this.failure.value = { rule: "", text };
    this.running.value = false;
    // The connection may be about to set its retry timer, which closing must come after.
    queueMicrotask(() => this.server.close());
  }
}

interface Props {
  scenario: Scenario;
  file: Uint8Array;
  onClose: () => void;
}

export function BalanceTest({ scenario, file, onClose }: Props) {
  const { mostGames } = useEditor().catalogue;
  const sizes = [...[10, 50].filter((size) => size < mostGames), mostGames];
  const games = useSignal(sizes[1] ?? mostGames);
  const run = useSignal<BalanceRun | undefined>(undefined);
  useEffect(() => () => run.value?.stop(), []);
  const running = run.value?.running.value;
  const { balance, last, failed } = run.value?.progress.value ?? {};
  const played = balance?.games ?? 0;
  return (
    <Dialog title="Test the balance" wide onClose={onClose}>
      <div class="beside balance">
        <LossMap scenario={scenario} balance={balance} />
        <div class="stack">
          <p>The computer plays both sides, each from its own view, and counts what happens.</p>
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
              onClick={() =>
                running ? run.value?.stop() : (run.value = new BalanceRun(file, games.value))
              }
            >
              {running ? "Stop" : "Run"}
            </button>
          </div>
          {run.value && (
            <label class="field" role="status">
              {played} of {counted(run.value.games, "game")} played
              {last && !failed && played < run.value.games && " in the time allowed"}
              {running && <progress value={played} max={run.value.games} />}
            </label>
          )}
          <FailureNote failure={run.value?.failure.value} />
          {balance && played > 0 && <BalanceResults scenario={scenario} balance={balance} />}
          <p class="quiet">
            For thousands of games, save the file and run <code>garrison simulate</code> on it.
          </p>
        </div>
      </div>
    </Dialog>
  );
}
