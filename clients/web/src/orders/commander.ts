import { clone } from "@bufbuild/protobuf";
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Option, Options, Preview } from "@proto/advice";
import { OrderSchema, type Order } from "@proto/order";
import type { LiveMatch } from "../match/live";
import { sideOf } from "../model/sides";
import type { Table } from "../model/table";
import { complaintOf, type Complaint } from "../net/connection";
import { firstDeployment, keepDeployment } from "./deployment";

/** Keeps a fast drag well inside the server's limit on messages. */
const PREVIEW_GAP_MS = 30;

/** An order that is being put together, and the server's suggestion that it began as. */
export interface Draft {
  order: Order;
  option?: Option;
}

/** Options, and the table that they were asked about. */
interface Advice {
  options: Options;
  table?: Table;
}

export const isEnding = ({ order }: Option) => order?.kind.case === "endPhase";
const isConceding = ({ order }: Option) => order?.kind.case === "concede";

/** What a player has in hand: the selected part, the server's advice, and the order being made. */
export class Commander {
  /** A part's id; in deployment, a placement's number. */
  readonly selected = signal(0);
  readonly draft = signal<Draft | undefined>(undefined);
  /** The latest preview. It lags a little behind a draft that is being dragged. */
  readonly previewed = signal<{ order: Order; preview: Preview } | undefined>(undefined);
  readonly complaints = signal<Complaint[]>([]);
  readonly sending = signal(false);
  /** A finger or pointer is on the draft. */
  readonly dragging = signal(false);
  /** The next tap on the ground adds a waypoint. */
  readonly bending = signal(false);

  private readonly sideAdvice = signal<Advice | undefined>(undefined);
  private readonly partAdvice = signal<Advice | undefined>(undefined);
  private partAsked: Promise<unknown> = Promise.resolve();
  private previewing = false;
  private draws = 0;
  private readonly stops: (() => void)[];

  readonly side;
  readonly awaited = computed(() => this.match.table.value?.awaits(this.side) ?? false);
  readonly ready = computed(() => this.sideAdvice.value?.options.readyParts ?? []);
  readonly sideOptions = computed(
    () => this.sideAdvice.value?.options.options.filter((option) => !isConceding(option)) ?? [],
  );
  readonly partOptions = computed(() => {
    const advice = this.partAdvice.value;
    return advice?.options.part === this.selected.value ? advice.options : undefined;
  });
  /** An order is on its way, or the advice on show is about a table that has since changed. */
  readonly busy = computed(() => {
    const stale = (advice?: Advice) => advice?.table !== this.match.table.value;
    const { value: part } = this.partAdvice;
    return this.sending.value || stale(this.sideAdvice.value) || (!!part && stale(part));
  });
  readonly preview = computed(() => (this.draft.value ? this.previewed.value?.preview : undefined));
  readonly confirmable = computed(
    () => !!this.draft.value && !this.preview.value?.refusal && !this.sending.value,
  );
  /** Play waits for one answer, so there is no phase to end and nothing to cancel. */
  readonly questioned = computed(
    () => this.awaited.value && !this.sideOptions.value.some(isEnding),
  );

  constructor(readonly match: LiveMatch) {
    this.side = sideOf(match.role);
    let last: Table | undefined;
    this.stops = [
      effect(() => {
        const table = match.table.value;
        if (!table || !this.side || match.paused.value) return;
        untracked(() => this.reconsider(last, table));
        last = table;
      }),
      effect(() => {
        const order = this.draft.value?.order;
        if (order && match.table.value) untracked(() => void this.refreshPreview());
        if (order?.kind.case === "deploy") keepDeployment(match, order);
      }),
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  select(id: number): void {
    const deploying = this.match.table.value?.deploying;
    batch(() => {
      this.selected.value = id;
      this.partAdvice.value = undefined;
      if (!deploying && !this.questioned.value) this.propose(undefined);
    });
    if (id && !deploying) this.partAsked = this.advise(id);
  }

  /** The selected part's options, once they have come. */
  async optionsInHand(): Promise<Option[]> {
    await this.partAsked;
    return this.partOptions.value?.options ?? [];
  }

  choose(option: Option): void {
    if (option.order) this.propose({ order: option.order, option });
  }

  propose(draft: Draft | undefined): void {
    batch(() => {
      if (draft?.order.kind.case !== this.draft.value?.order.kind.case)
        this.previewed.value = undefined;
      this.draft.value = draft;
      this.complaints.value = [];
      this.bending.value = false;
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
    const kept = this.questioned.value || this.match.table.value?.deploying;
    if (this.draft.value && !kept) this.propose(undefined);
    else this.select(0);
  }

  /** Asks for another random suggestion. */
  async redraw(): Promise<void> {
    const [option] = (await this.match.options(0, ++this.draws)).options;
    this.selected.value = 0;
    if (option) this.choose(option);
  }

  confirm(): void {
    if (this.draft.value && this.confirmable.value) void this.give(this.draft.value.order);
  }

  async give(order?: Order): Promise<void> {
    if (!order || this.sending.value) return;
    const given = this.draft.value;
    this.sending.value = true;
    try {
      await this.match.give(order);
      if (this.draft.value === given) this.propose(undefined);
      this.select(0);
    } catch (error) {
      this.complain(error);
    } finally {
      this.sending.value = false;
      this.suggest();
    }
  }

  readonly complain = (error: unknown): void => {
    this.complaints.value = [complaintOf(error)];
  };

  private reconsider(last: Table | undefined, table: Table): void {
    const step = (of?: Table) => [of?.status.turn, of?.status.side, of?.status.phase].join();
    const gone = !table.deploying && this.selected.value !== 0 && !table.part(this.selected.value);
    // It may have been answered from another device, and followed by one of the same kind.
    const asked = this.questioned.value && !table.deploying;
    if (step(last) !== step(table) || gone || asked) {
      this.propose(undefined);
      this.select(0);
    }
    void this.advise(0).then(() => this.suggest());
    if (this.selected.value && !table.deploying) this.partAsked = this.advise(this.selected.value);
  }

  private async advise(part: number): Promise<void> {
    const table = this.match.table.value;
    try {
      const options = await this.match.options(part);
      if (part === 0) this.sideAdvice.value = { options, table };
      else if (part === this.selected.value) this.partAdvice.value = { options, table };
    } catch (error) {
      if (part === 0) this.sideAdvice.value = undefined;
      if (this.awaited.value) this.complain(error);
    }
  }

  /** A question comes with its suggested answer in hand, for one keystroke to accept. */
  private suggest(): void {
    const [option] = this.sideOptions.value;
    if (!option?.order || this.draft.value || this.busy.value || !this.questioned.value) return;
    const deploying = option.order.kind.case === "deploy";
    this.propose({
      option,
      order: deploying ? firstDeployment(this.match, option.order) : option.order,
    });
  }

  /** One preview is asked for at a time, and always of the newest draft. */
  private async refreshPreview(): Promise<void> {
    const order = this.draft.value?.order;
    if (!order || this.previewing) return;
    const table = this.match.table.value;
    this.previewing = true;
    const rested = new Promise((wake) => setTimeout(wake, PREVIEW_GAP_MS));
    try {
      const preview = await this.match.preview(order);
      if (this.draft.value?.order.kind.case === order.kind.case)
        this.previewed.value = { order, preview };
    } catch (error) {
      this.complain(error);
    }
    await rested;
    this.previewing = false;
    if (this.draft.value?.order !== order || this.match.table.value !== table)
      await this.refreshPreview();
  }
}
