import { signal } from "@preact/signals";
import type { Balance } from "@proto/simulation";
import type { BalanceProgress } from "@proto/workshop";
import { Connection, failureOf, type Failure } from "../../net/connection";

/** Every test has this seed, so that two differ only by what was changed between them. */
const SEED = 1;

/**
 * One balance test. It has a connection of its own, since closing that is how a test is stopped.
 */
export class BalanceRun {
  readonly progress = signal<BalanceProgress | undefined>(undefined);
  readonly failure = signal<Failure | undefined>(undefined);
  readonly running = signal(true);
  private readonly server = new Connection({
    onPush: (message) => {
      if (message.case !== "balanceProgress") return;
      this.progress.value = message.value;
      if (message.value.balance?.games) this.onGames(message.value.balance);
      if (message.value.failed) this.fail("The test met an error; the server’s log says what.");
      else if (message.value.last) this.stop();
    },
  });

  constructor(
    file: Uint8Array,
    readonly games: number,
    private readonly onGames: (balance: Balance) => void,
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
