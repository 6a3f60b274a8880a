import { batch, computed, signal } from "@preact/signals";
import { keepForReload, keptBeforeReload } from "../../browser/reload-state";
import { readStored, writeStored } from "../../browser/storage";
import type { FileEntry } from "../file/entry";
import { layoutOf } from "../file/layout";
import { readToml, writeToml } from "../file/toml";

const SAVED_AS = "editor/draft";
const UNDO_STEPS = 200;

/** The draft that this tab had before a reload, or else the last that any tab changed. */
export function savedDraftText(): string {
  const text = keptBeforeReload(SAVED_AS) ?? readStored(SAVED_AS);
  return typeof text === "string" ? text : "";
}

function tidied(text: string): string {
  try {
    return writeToml(readToml(text));
  } catch {
    return "";
  }
}

/** The scenario being edited, with its undo history. All else is worked out from its text. */
export class ScenarioDraft {
  /** The draft as TOML; empty until something has been opened. */
  readonly text = signal("");
  readonly file = computed(() => readToml(this.text.value));
  readonly items = computed(() => layoutOf(this.file.value));

  readonly past = signal<string[]>([]);
  readonly future = signal<string[]>([]);
  private gesture?: unknown;

  constructor(saved: string) {
    this.text.value = tidied(saved);
    keepForReload(SAVED_AS, () => this.text.peek() || undefined);
  }

  /** Replaces the draft with the server's reading of it, without adding a step to undo. */
  adoptReading(text: string): void {
    const adopted = tidied(text);
    if (adopted && adopted !== this.text.value) this.setText(adopted);
  }

  /** Replaces the draft, as one step that can be undone. Throws if the text is not TOML. */
  open(text: string, gesture?: unknown): void {
    this.replace(readToml(text), gesture);
  }

  /** Edits the draft's tables. Changes in a row that name the same `gesture` are undone as one. */
  change<Made>(edit: (file: FileEntry) => Made, gesture?: unknown): Made {
    const file = readToml(this.text.value);
    const made = edit(file);
    this.replace(file, gesture);
    return made;
  }

  replace(file: FileEntry, gesture?: unknown): void {
    const text = writeToml(file) || "\n";
    if (text === this.text.value) return;
    const continued = gesture !== undefined && gesture === this.gesture;
    this.gesture = gesture;
    batch(() => {
      if (this.text.value && !continued) {
        this.past.value = [...this.past.value, this.text.value].slice(-UNDO_STEPS);
      }
      this.future.value = [];
      this.setText(text);
    });
  }

  /** Undoes an unfinished gesture, leaving nothing to redo. */
  abandon(gesture: unknown): void {
    if (gesture !== this.gesture) return;
    this.undo();
    this.future.value = [];
  }

  undo(): void {
    this.moveThroughHistory(this.past, this.future);
  }

  redo(): void {
    this.moveThroughHistory(this.future, this.past);
  }

  private moveThroughHistory(from: typeof this.past, to: typeof this.past): void {
    const text = from.value.at(-1);
    if (text === undefined) return;
    this.gesture = undefined;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.text.value];
      this.setText(text);
    });
  }

  private setText(text: string): void {
    this.text.value = text;
    writeStored(SAVED_AS, text);
  }
}
