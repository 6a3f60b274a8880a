import { signal, useSignal } from "@preact/signals";
import type { Scenario } from "@proto/scenario";
import type { BalanceProgress } from "@proto/workshop";
import { useEffect } from "preact/hooks";
import { counted } from "../../model/words";
import { complaintOf, Connection, type Complaint } from "../../net/connection";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Rules";
import { useBench } from "../bench";
import { Findings, LossMap } from "./Findings";

/** Always the same, so that two tests differ only by what was changed between them. */
const SEED = 1;

/** One test, on a connection of its own: closing that is what stops it. */
class Trial {
  readonly progress = signal<BalanceProgress | undefined>(undefined);
  readonly complaint = signal<Complaint | undefined>(undefined);
  readonly running = signal(true);
  private readonly server = new Connection({
    told: (message) => {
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
          .catch((error: unknown) => this.running.peek() && this.fail(complaintOf(error).text));
    });
  }

  stop(): void {
    this.running.value = false;
    this.server.close();
  }

  private fail(text: string): void {
    this.complaint.value = { rule: "", text };
    this.running.value = false;
    // The connection may be in the middle of arranging to try again.
    queueMicrotask(() => this.server.close());
  }
}

interface Props {
  scenario: Scenario;
  file: Uint8Array;
  onClose: () => void;
}

export function BalanceTest({ scenario, file, onClose }: Props) {
  const { mostGames } = useBench().catalogue;
  const sizes = [...[10, 50].filter((size) => size < mostGames), mostGames];
  const games = useSignal(sizes[1] ?? mostGames);
  const trial = useSignal<Trial | undefined>(undefined);
  useEffect(() => () => trial.value?.stop(), []);
  const running = trial.value?.running.value;
  const { balance, last, failed } = trial.value?.progress.value ?? {};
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
                running ? trial.value?.stop() : (trial.value = new Trial(file, games.value))
              }
            >
              {running ? "Stop" : "Run"}
            </button>
          </div>
          {trial.value && (
            <label class="field" role="status">
              {played} of {counted(trial.value.games, "game")} played
              {last && !failed && played < trial.value.games && " in the time allowed"}
              {running && <progress value={played} max={trial.value.games} />}
            </label>
          )}
          <Problem complaint={trial.value?.complaint.value} />
          {balance && played > 0 && <Findings scenario={scenario} balance={balance} />}
          <p class="quiet">
            For thousands of games, save the file and run <code>garrison simulate</code> on it.
          </p>
        </div>
      </div>
    </Dialog>
  );
}
