import { equals, toJson, type JsonValue } from "@bufbuild/protobuf";
import { batch, computed, signal } from "@preact/signals";
import { HintSchema, type Hint } from "@proto/coaching";
import { OrderSchema, type Order } from "@proto/order";
import { focusOrders } from "../browser/focus";
import { keepForReload, keptBeforeReload, messageFromJson } from "../browser/reload-state";
import { detailsOf, partOf, placementsOf, type DraftOrder } from "../model/orders";
import { enemyOf } from "../model/sides";
import { computerAt } from "../model/teams";
import { failureOf } from "../net/connection";
import { decodeDraft, encodeDraft, type KeptOrder } from "../orders/kept-order";
import type { OrderComposer } from "../orders/order-composer";
import { ownDeployment } from "../orders/saved-deployment";
import { optionFor } from "./hinted-option";

/** A busy server may think for a long while, and answer nothing else on the socket meanwhile. */
const SLOWEST_HINT_MS = 60_000;

/** A hint, or why there is none, and the last update at which that holds. */
interface Answer {
  seq: number;
  hint?: Hint;
  failure?: string;
}

/** A hint, in the form in which it is kept across a reload. */
interface KeptHint {
  hint: JsonValue;
  drafted?: JsonValue;
  displaced?: KeptOrder["draft"];
}

/** Asks the computer what it would do, and makes that the draft. It never gives an order. */
export class Hinter {
  readonly asking = signal(false);
  private readonly latest = signal<Answer | undefined>(undefined);
  private readonly drafted = signal<Order | undefined>(undefined);
  /** The draft that the hint took the place of. */
  private displaced?: DraftOrder;

  /** Whether this seat gets hints at all. */
  readonly offered = computed(() => {
    const { side, match } = this.composer;
    return !!side && !!computerAt(match.log.value?.info, enemyOf(side));
  });
  readonly allowed = computed(() => {
    const { match, sending } = this.composer;
    return this.offered.value && match.myTurn.value && !match.paused.value && !sending.value;
  });
  /** The answer on show. It goes when play moves on: talk is not that, nor is the enemy's deploying. */
  readonly answer = computed(() => {
    const { latest, allowed, composer } = this;
    const last = composer.match.log.value?.moments.at(-1);
    const changedAt = last && !last.view.deploying ? last.seq : 0;
    return allowed.value && latest.value && changedAt <= latest.value.seq
      ? latest.value
      : undefined;
  });
  /** Whether the draft is the hint's order, unchanged. */
  readonly inHand = computed(() => {
    const [drafted, draft] = [this.drafted.value, this.composer.draft.value];
    return !!drafted && !!draft && equals(OrderSchema, drafted, draft.order);
  });
  readonly close: () => void;

  constructor(private readonly composer: OrderComposer) {
    const keptAs = `hint/${composer.match.id}/${composer.match.role}`;
    const kept = keptBeforeReload(keptAs) as KeptHint | undefined;
    if (kept) this.restore(kept);
    this.close = keepForReload(keptAs, () => this.toKeep());
  }

  async ask(): Promise<void> {
    if (this.asking.value || !this.allowed.value) return;
    if (this.answer.value?.hint) return this.show();
    const { server, log } = this.composer.match;
    const untouched = this.watchHand();
    this.latest.value = this.drafted.value = undefined;
    this.asking.value = true;
    server.slowestAnswerMs = SLOWEST_HINT_MS;
    try {
      const hint = await server.askUntilAnswered({ case: "askHint", value: {} }, "hint");
      this.latest.value = { seq: hint.seq, hint };
      if (untouched()) await this.show();
    } catch (error) {
      this.latest.value = { seq: log.value?.seq ?? 0, failure: failureOf(error).text };
    } finally {
      this.asking.value = false;
      server.slowestAnswerMs = 0;
    }
  }

  /** Takes the hint's troops in hand, and drafts its order. */
  async show(): Promise<void> {
    const { composer } = this;
    const answer = this.answer.value;
    const hint = answer?.hint;
    if (!hint?.order || this.inHand.value) return;
    this.displaced = composer.draft.value;
    const part = composer.advice.answering.value ? 0 : partOf(hint.order);
    const { parts, generals = [] } = detailsOf(hint.order, "moveTogether") ?? {};
    if (parts) composer.selectGroup({ parts, generals });
    else composer.select(part);

    const untouched = this.watchHand();
    const options = part
      ? await composer.advice.selectedOptions()
      : composer.advice.sideOptions.value;
    if (this.answer.value !== answer || !untouched()) return;
    const deploying = hint.order.kind.case === "deploy";
    const order = deploying ? ownDeployment(composer.match, placementsOf(hint.order)) : hint.order;
    batch(() => {
      composer.arriving.value = 0;
      composer.propose({ order, option: optionFor(order, hint, options) });
      this.drafted.value = order;
    });
    if (!document.activeElement?.matches("input, textarea")) focusOrders();
  }

  /** Puts the hint away. A deployment or an answer goes back to what the player had. */
  dismiss(): void {
    const { composer, displaced } = this;
    batch(() => {
      if (this.inHand.value) {
        composer.select(0);
        if (composer.advice.answering.value && displaced) composer.propose(displaced);
      }
      this.latest.value = undefined;
    });
  }

  private toKeep(): KeptHint | undefined {
    const [hint, drafted] = [this.latest.value?.hint, this.drafted.value];
    return (
      hint && {
        hint: toJson(HintSchema, hint),
        drafted: drafted && toJson(OrderSchema, drafted),
        displaced: this.displaced && encodeDraft(this.displaced),
      }
    );
  }

  private restore({ hint: json, drafted, displaced }: KeptHint): void {
    const hint = messageFromJson(HintSchema, json);
    this.latest.value = { seq: hint.seq, hint };
    this.drafted.value = drafted ? messageFromJson(OrderSchema, drafted) : undefined;
    this.displaced = displaced && decodeDraft(displaced);
  }

  /**
   * Returns a test of whether the player has left the draft and the selection alone since now. One
   * who has not may be about to confirm, and must not find another order there.
   */
  private watchHand(): () => boolean {
    const { draft, selected, group } = this.composer;
    const hand = () => [draft.value, selected.value, group.value];
    const before = hand();
    return () => hand().every((held, index) => held === before[index]);
  }
}
