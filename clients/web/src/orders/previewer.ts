import { signal, type ReadonlySignal } from "@preact/signals";
import type { Preview } from "@proto/advice";
import type { Order } from "@proto/order";
import type { LiveMatch } from "../match/live-match";
import type { DraftOrder } from "../model/orders";
import type { Basis } from "./advice";

/** The least time between previews, which keeps a fast drag inside the server's rate limit. */
const PREVIEW_GAP_MS = 30;

/** A preview, and the last update that had come when it was asked for. */
interface Previewed {
  order: Order;
  preview: Preview;
  basis: Basis;
  seq?: number;
}

/** Asks the server what a draft would do. */
export class Previewer {
  /** It lags a little behind a draft that is being dragged. */
  readonly latest = signal<Previewed | undefined>(undefined);
  private asking = false;

  constructor(
    private readonly match: LiveMatch,
    private readonly draft: ReadonlySignal<DraftOrder | undefined>,
    private readonly basis: ReadonlySignal<Basis>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  forget(): void {
    this.latest.value = undefined;
  }

  /** Asks for a preview of the newest draft, with only one such request under way at a time. */
  async refresh(): Promise<void> {
    const order = this.draft.peek()?.order;
    if (!order || this.asking) return;
    const [basis, seq] = [this.basis.value, this.match.log.value?.seq];
    this.asking = true;
    const rested = new Promise((wake) => setTimeout(wake, PREVIEW_GAP_MS));
    try {
      const preview = await this.match.preview(order);
      if (this.draft.peek()?.order.kind.case === order.kind.case)
        this.latest.value = { order, preview, basis, seq };
    } catch (error) {
      this.onFailure(error);
    }
    await rested;
    this.asking = false;
    if (this.draft.peek()?.order !== order || this.basis.value !== basis) await this.refresh();
  }
}
