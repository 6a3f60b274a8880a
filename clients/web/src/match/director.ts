import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { routeOf } from "../model/acting";
import type { Entry, Journal } from "../model/journal";

const DWELL_MS = { move: 750, dice: 2000, other: 1100, aside: 250 };
/** With more entries than this waiting, each gets less time, so that the map keeps up. */
const BACKLOG = 8;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function dwellOn({ event }: Entry): number {
  if (!event || event.kind.case === "phaseBegan") return DWELL_MS.aside;
  if (event.rolls.length > 0) return DWELL_MS.dice;
  return routeOf(event) ? DWELL_MS.move : DWELL_MS.other;
}

/**
 * Chooses which moment of a journal is on the map. It plays new entries as they come, stops at one
 * picked from the log, and runs a replay.
 */
export class Director {
  /** The index of the entry on show, or nothing for the present. */
  readonly cursor = signal<number | undefined>(undefined);
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly entry = computed(() => this.journal.value?.entries[this.cursor.value ?? -1]);
  readonly table = computed(() => this.entry.value?.table ?? this.journal.value?.table);
  /** The ways that troops took to reach the moment on show. */
  readonly routes = computed(() => {
    const { entries = [], seq } = this.journal.value ?? {};
    const latest = this.entry.value
      ? [this.entry.value]
      : entries.filter((entry) => entry.seq === seq);
    return latest.flatMap(({ event }) => (event && routeOf(event)) ?? []);
  });

  private timer?: number;

  constructor(
    private readonly journal: ReadonlySignal<Journal | undefined>,
    readonly live: boolean,
  ) {}

  /**
   * Plays what is added to the journal from now on, until the function returned is called. A
   * player's own order is not played back to them unless it rolled dice: the troops simply go.
   */
  follow(ordering: () => boolean): () => void {
    let seen = this.journal.peek()?.entries.length;
    const stop = this.journal.subscribe((journal) => {
      const first = seen;
      seen = journal?.entries.length;
      const added = journal?.entries.slice(first ?? Infinity) ?? [];
      if (ordering() && !added.some(({ event }) => event?.rolls.length)) return;
      const news = added.find((entry) => entry.event);
      const watching = !document.hidden && !prefersStillness();
      if (news && watching && this.cursor.peek() === undefined) this.run(news.index);
    });
    return () => {
      stop();
      this.pause();
    };
  }

  /** Stops at an entry. */
  show(index: number): void {
    this.pause();
    this.cursor.value = Math.max(0, Math.min(index, this.last));
  }

  step(by: number): void {
    const next = (this.cursor.value ?? this.last + 1) + by;
    if (this.live && next > this.last) this.catchUp();
    else this.show(next);
  }

  play(): void {
    const at = this.cursor.value ?? this.last;
    this.run(at < this.last ? at + 1 : 0);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.playing.value = false;
  }

  catchUp(): void {
    this.pause();
    this.cursor.value = undefined;
  }

  private get last(): number {
    return (this.journal.peek()?.entries.length ?? 0) - 1;
  }

  private run(index: number): void {
    const entry = this.journal.peek()?.entries[index];
    if (!entry) {
      if (this.live) this.catchUp();
      else this.pause();
      return;
    }
    this.cursor.value = index;
    this.playing.value = true;
    const hurry = this.live ? Math.max(1, (this.last - index) / BACKLOG) : this.speed.peek();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.run(index + 1), dwellOn(entry) / hurry);
  }
}
