// The balance tests that this browser keeps, each with the text that was tested.
import { toJson, type JsonValue } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { BalanceSchema, type Balance } from "@proto/simulation";
import { messageFromJson } from "../../browser/reload-state";
import { readStored, removeStored, storedNames, writeStored } from "../../browser/storage";

const PREFIX = "editor/results/";
/** Past either limit the oldest results go. They can be had again by testing again. */
const MOST_RESULTS = 60;
const MOST_CHARACTERS = 1_000_000;

/** Later releases will read this, so it may only gain fields. */
export interface BalanceResult {
  id: string;
  /** The id of the draft, and its name at the time. */
  draft: string;
  draftName: string;
  /** Its place among that draft's tests, from 1. */
  number: number;
  startedMs: number;
  text: string;
  /** The sections' names as the server gave them, in order of id. */
  sections: string[];
  balance: Balance;
}

type StoredResult = Omit<BalanceResult, "balance"> & { balance: JsonValue };

function readResult(name: string): BalanceResult[] {
  try {
    const stored = readStored(name) as StoredResult;
    return [{ ...stored, balance: messageFromJson(BalanceSchema, stored.balance) }];
  } catch {
    return [];
  }
}

const readResults = () =>
  storedNames()
    .filter((name) => name.startsWith(PREFIX))
    .flatMap(readResult)
    .sort((a, b) => b.startedMs - a.startedMs);

/** The kept results, from the latest, for as long as the balance test is on show. */
export class ResultStore {
  readonly results = signal(readResults());
  private readonly closing = new AbortController();

  constructor() {
    addEventListener("storage", () => (this.results.value = readResults()), this.closing);
  }

  keep(result: BalanceResult): void {
    writeStored(PREFIX + result.id, { ...result, balance: toJson(BalanceSchema, result.balance) });
    const others = this.results.value.filter(({ id }) => id !== result.id);
    this.results.value = [result, ...others];
    let characters = 0;
    for (const [index, each] of this.results.value.entries()) {
      characters += JSON.stringify(each).length;
      if (index >= MOST_RESULTS || (index > 0 && characters > MOST_CHARACTERS)) this.remove(each);
    }
  }

  remove(result: BalanceResult): void {
    removeStored(PREFIX + result.id);
    this.results.value = this.results.value.filter(({ id }) => id !== result.id);
  }

  close(): void {
    this.closing.abort();
  }
}
