import { effect, signal, untracked } from "@preact/signals";
import { savedMatch, saveMatch } from "../browser/saved-matches";
import { viewWithPlacements } from "../deployment/placements";
import { standingEntries } from "../log/undone-play";
import type { Spot } from "../model/geometry";
import { placementsOf } from "../model/orders";
import type { View } from "../model/view";
import { OrderTool } from "../orders/map/order-tool";
import { Seat } from "../play/seat";
import { LEARNER, type Lesson, type Situation } from "./lesson";
import { COMPLETE, presentStep, type Step } from "./steps";

const WATCHING = { text: "Watch the map." };
const LOOKING_BACK = {
  text: "The map is showing an earlier moment. Press **Back to the present**.",
  control: "Back to the present",
};

/** Follows the learner's seat, and keeps the lesson's present step. */
export class Coach {
  readonly seat;
  /** It stays as it was while the server's options are on their way, so that it never flickers. */
  readonly step = signal<Step | undefined>(undefined);

  private readonly passed;
  private readonly ready = signal<{ view: View; parts: Situation["ready"] } | undefined>(undefined);
  private readonly stops;

  constructor(
    readonly lesson: Lesson,
    private readonly match: string,
  ) {
    this.seat = new Seat(match, LEARNER.role);
    this.passed = signal(savedMatch(match).lesson?.passed ?? []);
    const { composer } = this.seat;
    // Whoever plays on has finished with the remark that was on show.
    const onActing = (acting: unknown) => {
      if (acting && this.step.peek()?.kind === "remark") this.pass();
    };
    this.stops = [
      composer.selected.subscribe(onActing),
      composer.sending.subscribe(onActing),
      effect(() => this.askOptions()),
      effect(() => this.update()),
      effect(() => this.save()),
    ];
  }

  /** Goes on from the present step, whether it was read or is being skipped. */
  pass(): void {
    const title = this.step.peek()?.title;
    if (title) this.passed.value = [...this.passed.peek(), title];
  }

  /** Does what a tap on the map would, for someone who cannot see or aim at it. */
  pick(spot: Spot): void {
    const { composer, match } = this.seat;
    const view = match.view.peek();
    if (view) new OrderTool(composer, view).tap({ spot, breadth: 0, shift: false });
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.seat.close();
  }

  private askOptions(): void {
    const { composer, match } = this.seat;
    const view = match.view.value;
    if (!view || view.over || composer.busy.value) return;
    const parts = view.deploying
      ? []
      : composer.advice.ready.value.flatMap((id) => view.part(id) ?? []);
    const ask = () =>
      Promise.all(parts.map(async (part) => ({ part, advice: await match.options(part.id) })));
    const keep = (answers: Situation["ready"]) => {
      if (view === match.view.peek()) this.ready.value = { view, parts: answers };
    };
    untracked(ask).then(keep, () => keep([]));
  }

  private update(): void {
    const now = this.situation();
    if (!now) return;
    const step = presentStep(this.lesson, now, this.passed.value);
    const { entry, playing } = this.seat.playback;
    const { title, number } = this.step.peek() ?? step;
    const inThePast = playing.value || (!!entry.value && step.kind === "task");
    const words = playing.value ? WATCHING : LOOKING_BACK;
    this.step.value = inThePast ? { kind: "wait", title, number, ...words } : step;
  }

  private situation(): Situation | undefined {
    const { composer, match } = this.seat;
    const log = match.log.value;
    const live = log?.view;
    const ready = this.ready.value;
    if (!live) return undefined;
    const awaited = composer.advice.awaited.value;
    if (awaited && (composer.busy.value || ready?.view !== live)) return undefined;
    const draft = composer.draft.value;
    if (awaited && live.deploying && !draft) return undefined;
    const preview = composer.preview.value;
    const view =
      live.deploying && draft ? viewWithPlacements(live, placementsOf(draft.order), preview) : live;
    return {
      view,
      entries: standingEntries(log),
      sideOptions: composer.advice.sideOptions.value,
      ready: ready?.view === live ? ready.parts : [],
      selected: view.part(composer.selected.value),
      draft,
      refused: !!preview?.refusal,
    };
  }

  private save(): void {
    const { name } = this.lesson;
    const step = this.step.value;
    if (!step) return;
    const lesson = { name, passed: this.passed.value, finished: step.title === COMPLETE };
    if (JSON.stringify(lesson) === JSON.stringify(savedMatch(this.match).lesson)) return;
    saveMatch(this.match, () => ({ lesson }));
  }
}
