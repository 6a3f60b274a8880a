import { batch, computed, signal } from "@preact/signals";
import { read, write } from "../app/saved";
import type { Entry } from "./file/entry";
import { sketchOf, thingsOf } from "./file/layout";
import { readText, writeText } from "./file/text";

const SAVED_AS = "editor/draft";
const UNDO_STEPS = 200;

function savedText(): string {
  const text = read(SAVED_AS);
  try {
    return typeof text === "string" ? writeText(readText(text)) : "";
  } catch {
    return "";
  }
}

/** The scenario in hand. Its text is the only truth: all else is worked out from that. */
export class Draft {
  /** Empty until something has been opened. */
  readonly text = signal(savedText());
  readonly file = computed(() => readText(this.text.value));
  readonly things = computed(() => thingsOf(this.file.value));
  readonly sketch = computed(() => sketchOf(this.file.value, this.things.value));
  readonly past = signal<string[]>([]);
  readonly future = signal<string[]>([]);
  private gesture?: unknown;

  /** Throws if it is not TOML. It is one more step that can be undone. */
  open(text: string, gesture?: unknown): void {
    this.take(readText(text), gesture);
  }

  /** Changes in a row that name the same `gesture` are undone as one. */
  change<Made>(edit: (file: Entry) => Made, gesture?: unknown): Made {
    const file = readText(this.text.value);
    const made = edit(file);
    this.take(file, gesture);
    return made;
  }

  take(file: Entry, gesture?: unknown): void {
    const text = writeText(file) || "\n";
    if (text === this.text.value) return;
    const continued = gesture !== undefined && gesture === this.gesture;
    this.gesture = gesture;
    batch(() => {
      if (this.text.value && !continued) {
        this.past.value = [...this.past.value, this.text.value].slice(-UNDO_STEPS);
      }
      this.future.value = [];
      this.keep(text);
    });
  }

  /** Forgets a gesture that was not finished. */
  abandon(gesture: unknown): void {
    if (gesture !== this.gesture) return;
    this.undo();
    this.future.value = [];
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: typeof this.past, to: typeof this.past): void {
    const text = from.value.at(-1);
    if (text === undefined) return;
    this.gesture = undefined;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.text.value];
      this.keep(text);
    });
  }

  private keep(text: string): void {
    this.text.value = text;
    write(SAVED_AS, text);
  }
}
