import { clone, equals } from "@bufbuild/protobuf";
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Option } from "@proto/advice";
import { OrderSchema, type Order } from "@proto/order";
import type { Accepted } from "@proto/wire";
import { keepForReload, keptBeforeReload } from "../browser/reload-state";
import { beganPhase } from "../log/match-log";
import type { LiveMatch } from "../match/live-match";
import type { Box } from "../model/geometry";
import { detailsOf, placementsOf, type DraftOrder, type Group } from "../model/orders";
import { sideOf } from "../model/sides";
import type { View } from "../model/view";
import { failureOf, type Failure } from "../net/connection";
import { Advice } from "./advice";
import { changeUnder } from "./changed-draft";
import { decodeDraft, encodeDraft, phaseKey, stillApplies, type KeptOrder } from "./kept-order";
import { Previewer } from "./previewer";
import { deploymentSoFar, ownDeployment, saveDeployment } from "./saved-deployment";

/** The order that a player is composing: the selected troops and the draft. */
export class OrderComposer {
  /** The selected part's id or, in deployment, its placement's number; 0 for none. */
  readonly selected = signal(0);
  /** Set, in place of `selected`, while troops are being picked and moved together. */
  readonly group = signal<Group | undefined>(undefined);
  /** The box that is being dragged round troops to pick them. */
  readonly pickingBox = signal<Box | undefined>(undefined);
  /** In a draft arrival, the index of the placement that is in hand. */
  readonly arriving = signal(0);
  readonly draft = signal<DraftOrder | undefined>(undefined);
  readonly failures = signal<Failure[]>([]);
  readonly sending = signal(false);
  /** Whether the draft is being dragged. */
  readonly dragging = signal(false);
  /** Whether the next tap on the ground adds a waypoint. */
  readonly addingWaypoint = signal(false);
  /** The ground under the pointer at the last gesture, beside which the map answers it. */
  readonly pointedAt = signal<Box | undefined>(undefined);
  /** How many drafts have been begun, which tells one question from the next. */
  draftsBegun = 0;

  private draws = 0;
  /** Whether the table has changed under the last draft, so that the player must choose afresh. */
  private interrupted = false;
  /** Whether this phase's arrival has been drafted unasked. */
  private arrivalPrompted = false;
  private lastView?: View;
  /** The phase that the draft is for, as `phaseKey` gives it. */
  private phase?: string;
  /** What was being composed before a reload, until the match has been joined again. */
  private kept?: KeptOrder;
  private readonly stops: (() => void)[];

  readonly side;
  readonly advice: Advice;
  readonly previewer: Previewer;
  /** Where the draft can go, and how far: by its own option's reach, if it has one. */
  readonly range = computed(() => {
    const { order, option } = this.draft.value ?? {};
    const ofPart = this.advice.partOptions.value;
    if (order?.kind.case === "arrive" || order?.kind.case === "moveGeneral") return option;
    const formationIn = (any?: Order) => detailsOf(any, "move")?.formation;
    const wanted = formationIn(order);
    return (
      (wanted ? ofPart?.options.find((it) => formationIn(it.order) === wanted) : undefined) ??
      ofPart
    );
  });
  /** Whether an order is on its way, or the options on show are out of date. */
  readonly busy = computed(() => this.sending.value || this.advice.stale.value);
  readonly preview = computed(() =>
    this.draft.value ? this.previewer.latest.value?.preview : undefined,
  );
  readonly confirmable = computed(
    () => !!this.draft.value && !this.preview.value?.refusal && !this.sending.value,
  );

  constructor(readonly match: LiveMatch) {
    this.side = sideOf(match.role);
    this.advice = new Advice(match, this.selected, this.showFailure);
    this.previewer = new Previewer(match, this.draft, this.advice.basis, this.showFailure);
    const keptAs = `order/${match.id}/${match.role}`;
    this.kept = keptBeforeReload(keptAs) as KeptOrder | undefined;
    match.wantsWholeSide.value = !!this.kept?.wholeSide;
    this.stops = [
      keepForReload(keptAs, () => this.kept ?? this.toKeep()),
      effect(() => {
        const { view } = this.advice.basis.value;
        if (!view || !this.side || match.paused.value) return;
        untracked(() => this.onViewChanged(view));
      }),
      effect(() => {
        const order = this.draft.value?.order;
        if (order && this.advice.basis.value.view) untracked(() => void this.previewer.refresh());
        if (order?.kind.case === "deploy") saveDeployment(match, order);
      }),
      // Corrected rules leave the view as it was, but may give other options and odds.
      effect(() => {
        if (match.rulesCorrection.value && this.side) untracked(() => this.askAgain());
      }),
    ];
    const resent = match.outbox.takeResent((request) => request.case === "giveOrder");
    if (resent) void this.awaitAnswer(resent.answer);
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  select(id: number): void {
    const deploying = this.match.view.value?.deploying;
    batch(() => {
      this.selected.value = id;
      this.group.value = undefined;
      this.advice.forgetPart();
      this.pointedAt.value = undefined;
      if (!deploying && !this.advice.answering.value) this.propose(undefined);
    });
    this.advice.askForSelected();
  }

  choose(option: Option): void {
    this.arriving.value = 0;
    const { order } = option;
    if (!order) return;
    const deploying = order.kind.case === "deploy";
    this.propose({
      option,
      order: deploying ? ownDeployment(this.match, placementsOf(order)) : order,
    });
  }

  /** For a commander. The draft goes, since "Ready" must not turn into the end of the phase. */
  actForWholeSide(whole: boolean): void {
    batch(() => {
      if (!this.match.view.value?.deploying || !this.match.myTurn.value) this.propose(undefined);
      this.match.wantsWholeSide.value = whole;
    });
  }

  /** Picks troops to move together, in place of any selection and draft. */
  selectGroup(group: Group): void {
    batch(() => {
      this.select(0);
      this.group.value = group;
    });
  }

  /** Drafts the end of the phase, which like any order is given only once it is confirmed. */
  proposeEnding(): void {
    const ending = this.advice.ending.value;
    if (!ending || this.busy.value) return;
    this.select(0);
    this.choose(ending);
  }

  /** Selects the next of some parts, or with -1 the one before. */
  selectNext(among: number[], by = 1): void {
    const at = among.indexOf(this.selected.value);
    this.select(among.at(at < 0 ? Math.min(by, 0) : (at + by) % among.length) ?? 0);
  }

  propose(draft: DraftOrder | undefined): void {
    if (draft && !this.draft.peek()) this.draftsBegun++;
    batch(() => {
      if (draft?.order.kind.case !== this.draft.value?.order.kind.case) this.previewer.forget();
      this.draft.value = draft;
      this.failures.value = [];
      this.addingWaypoint.value = false;
    });
  }

  /** Changes a copy of the draft. */
  edit(change: (order: Order) => void): void {
    const draft = this.draft.value;
    if (!draft) return;
    const order = clone(OrderSchema, draft.order);
    change(order);
    this.propose({ ...draft, order });
  }

  /** Takes one step back: from the draft, or else from the selection. */
  cancel(): void {
    const mustAnswer = this.advice.answering.value || this.match.view.value?.deploying;
    if (this.draft.value && !mustAnswer) this.propose(undefined);
    else this.select(0);
  }

  /** Asks for another random suggestion. */
  async suggestAnother(): Promise<void> {
    const [option] = (await this.match.options(0, ++this.draws)).options;
    this.selected.value = 0;
    if (option) this.choose(option);
  }

  confirm(): void {
    const order = this.draft.value?.order;
    // A team-mate's order may have come since the preview, and the server says whether it matters.
    const { basis, seq } = this.previewer.latest.value ?? {};
    const seenSeq = basis?.lineup && basis !== this.advice.basis.value ? seq : undefined;
    if (order && this.confirmable.value) void this.awaitAnswer(this.match.give(order, seenSeq));
  }

  readonly showFailure = (error: unknown): void => {
    this.failures.value = [failureOf(error)];
  };

  private async awaitAnswer(answer: Promise<Accepted>): Promise<void> {
    const given = this.draft.value;
    this.sending.value = true;
    try {
      await answer;
      this.kept = undefined;
      if (this.draft.value === given) this.propose(undefined);
      this.select(0);
    } catch (error) {
      this.restoreKept();
      this.showFailure(error);
    } finally {
      this.sending.value = false;
      this.suggest();
    }
  }

  /** Whether a team's phase is only held up by questions to others, as after a team-mate's charge. */
  private get heldUp(): boolean {
    const { view, answers } = this.advice.basis.value;
    const log = this.match.log.value;
    return !answers && view?.status.side === this.side && !!log && !beganPhase(log);
  }

  private onViewChanged(view: View): void {
    const { lastView } = this;
    const { lineup, answers } = this.advice.basis.value;
    const { heldUp } = this;
    const samePhase = lastView && (heldUp || this.phase === phaseKey(view));
    if (!heldUp || !lastView) this.phase = phaseKey(view);
    const composing = {
      selected: this.selected.value,
      group: this.group.value,
      draft: this.draft.value,
      answering: lineup ? this.advice.wasAsked() : this.advice.answering.value,
      inTeam: !!lineup,
    };
    // The troops have been handed to another, or the commander has acted for them.
    const relieved = composing.answering && !answers;
    const change =
      samePhase && !view.deploying ? changeUnder(composing, lastView, view) : undefined;
    this.interrupted = change !== undefined && !!composing.draft && !this.sending.value;
    if (!samePhase) this.arrivalPrompted = false;
    if (!samePhase || change !== undefined || relieved) {
      this.propose(undefined);
      this.select(0);
    }
    if (this.interrupted)
      this.failures.value = [{ rule: "", text: `${change ?? ""} Choose again.` }];
    this.refreshOptions();
    this.lastView = view;
    if (!this.sending.value) this.restoreKept();
  }

  private refreshOptions(): void {
    void this.advice.askForSide().then(() => this.suggest());
    this.advice.askForSelected();
  }

  private askAgain(): void {
    this.previewer.forget();
    this.refreshOptions();
    void this.previewer.refresh();
  }

  private toKeep(): KeptOrder {
    const { view, seq } = this.match.log.value ?? {};
    const draft = this.draft.value;
    return {
      phase: phaseKey(view),
      questionSeq: this.advice.answering.value ? seq : undefined,
      selected: this.selected.value,
      group: this.group.value,
      arriving: this.arriving.value,
      wholeSide: this.match.wantsWholeSide.value,
      draft: draft && encodeDraft(draft),
    };
  }

  private restoreKept(): void {
    const { kept, lastView } = this;
    if (!kept || !lastView) return;
    this.kept = undefined;
    if (!stillApplies(kept, lastView, this.match.log.value?.seq)) return;
    this.select(kept.selected);
    this.group.value = kept.group;
    this.arriving.value = kept.arriving ?? 0;
    this.propose(kept.draft && decodeDraft(kept.draft));
  }

  /** Makes the server's suggested answer to a question the draft, for one keystroke to accept. */
  private suggest(): void {
    const [option] = this.advice.sideOptions.value;
    if (this.interrupted) return;
    this.promptArrival();
    if (this.busy.value) return;
    const draft = this.draft.value;
    if (draft?.order.kind.case === "deploy") this.refitDeployment(draft, option?.order);
    if (!option?.order || draft || !this.advice.answering.value) return;
    const deploying = option.order.kind.case === "deploy";
    this.propose({
      option,
      order: deploying ? deploymentSoFar(this.match, undefined, option.order) : option.order,
    });
  }

  /** Keeps a draft deployment to the player's own troops, which a team can change at any time. */
  private refitDeployment(draft: DraftOrder, suggested?: Order): void {
    const order = deploymentSoFar(this.match, draft.order, suggested);
    if (equals(OrderSchema, order, draft.order)) return;
    const inHand = placementsOf(draft.order)[this.selected.value - 1];
    batch(() => {
      this.selected.value = placementsOf(order).findIndex((it) => it === inHand) + 1;
      this.propose({ ...draft, order });
    });
  }

  /** Makes the suggested arrival the draft, once in a phase, unless something else is in hand. */
  private promptArrival(): void {
    const arrival = this.advice.arrival.value;
    if (!arrival || this.busy.value || this.arrivalPrompted) return;
    this.arrivalPrompted = true;
    if (!this.draft.value && !this.selected.value && !this.group.value) this.choose(arrival);
  }
}
