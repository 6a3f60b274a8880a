import { batch, computed, signal } from "@preact/signals";

const MOST_STEPS = 200;
/** How much of the history is carried across a reload. */
const KEPT_CHARACTERS = 1_000_000;

/** A text with what it was, and what it was before an undo. The nearest step is last in each. */
export interface Versions {
  past: string[];
  text: string;
  future: string[];
}

/** A text that can be undone and redone. A run of changes by one gesture is one step. */
export class TextHistory {
  private readonly versions;
  readonly text = computed((): string => this.versions.value.text);
  readonly canUndo = computed((): boolean => this.versions.value.past.length > 0);
  readonly canRedo = computed((): boolean => this.versions.value.future.length > 0);
  /** The gesture that made the last step, and how things stood before it. */
  private last?: { gesture: unknown; before: Versions };

  constructor(text: string, kept?: Versions) {
    this.versions = signal<Versions>(kept?.text === text ? kept : { past: [], text, future: [] });
  }

  replace(text: string, gesture?: unknown): void {
    if (text === this.text.peek()) return;
    const before = this.startOf(gesture);
    this.last = { gesture, before };
    const past = [...before.past, before.text].slice(-MOST_STEPS);
    this.versions.value = text === before.text ? before : { past, text, future: [] };
  }

  /**
   * Takes back what a gesture has done so far, and runs `act` as the whole of it. So a value that
   * was only passed on the way, such as half of a name, leaves no trace.
   */
  restart(gesture: unknown, act: () => void): void {
    batch(() => {
      const before = this.startOf(gesture);
      this.versions.value = before;
      this.last = undefined;
      act();
      this.last = { gesture, before };
    });
  }

  undo(): void {
    const { past, text, future } = this.versions.peek();
    this.moveTo(past.at(-1), past.slice(0, -1), [...future, text]);
  }

  redo(): void {
    const { past, text, future } = this.versions.peek();
    this.moveTo(future.at(-1), [...past, text], future.slice(0, -1));
  }

  /** As many of the nearest steps as session storage has room for. */
  kept(): Versions {
    const { past, text, future } = this.versions.peek();
    const steps = Math.ceil(KEPT_CHARACTERS / 2 / (text.length + 1));
    return { past: past.slice(-steps), text, future: future.slice(-steps) };
  }

  private startOf(gesture: unknown): Versions {
    const { last } = this;
    return last && gesture !== undefined && gesture === last.gesture
      ? last.before
      : this.versions.peek();
  }

  private moveTo(text: string | undefined, past: string[], future: string[]): void {
    if (text === undefined) return;
    this.last = undefined;
    this.versions.value = { past, text, future };
  }
}
