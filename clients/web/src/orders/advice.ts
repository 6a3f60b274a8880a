import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Option, Options } from "@proto/advice";
import type { LiveMatch } from "../match/live-match";
import { detailsOf, endsPhase } from "../model/orders";
import { sideOf } from "../model/sides";
import type { Lineup } from "../model/teams";
import type { View } from "../model/view";

/** All that options and previews depend on. */
export interface Basis {
  view?: View;
  lineup?: Lineup;
  /** Whether any question that the side is asked is for this player to answer. */
  answers: boolean;
}

/** The server's options, and what they were asked about. */
interface Offer {
  options: Options;
  basis: Basis;
}

const isConceding = ({ order }: Option) => order?.kind.case === "concede";

/** What the server says that a player can do, with the whole side and with the selected part. */
export class Advice {
  private readonly forSide = signal<Offer | undefined>(undefined);
  private readonly forPart = signal<Offer | undefined>(undefined);
  private partAsked: Promise<unknown> = Promise.resolve();
  private readonly phaseEnd = computed(() => this.sideOptions.value.find(endsPhase));

  readonly basis = computed((): Basis => {
    const { view, lineup, myTurn, wholeSide, role } = this.match;
    const forAll = wholeSide.value && !!view.value?.awaits(sideOf(role));
    return {
      view: view.value,
      lineup: lineup.value,
      answers: !lineup.value || forAll || myTurn.value,
    };
  });
  /** Whether the player can give orders. One who is ready still can, but not during another's question. */
  readonly awaited = computed(() => {
    const { view, answers } = this.basis.value;
    return !!view?.awaits(sideOf(this.match.role)) && (answers || !!this.phaseEnd.value);
  });
  /** Whether play waits for one answer, so that there is no phase to end and nothing to cancel. */
  readonly answering = computed(() => this.awaited.value && this.wasAsked());
  /** The option that ends the phase or, in a team, the player's own part in it. */
  readonly ending = computed(() => (this.basis.value.answers ? this.phaseEnd.value : undefined));
  readonly ready = computed(() => this.forSide.value?.options.readyParts ?? []);
  readonly sideOptions = computed(
    () => this.forSide.value?.options.options.filter((option) => !isConceding(option)) ?? [],
  );
  readonly partOptions = computed(() => {
    const offer = this.forPart.value;
    return offer?.options.part === this.selected.value ? offer.options : undefined;
  });
  /** The suggestion for troops that are due to march on, if any are (T17). */
  readonly arrival = computed(() =>
    this.sideOptions.value.find(({ order }) => detailsOf(order, "arrive")),
  );
  /** Whether the options on show are for a view that has since changed. */
  readonly stale = computed(() => {
    const outdated = (offer?: Offer) => offer?.basis !== this.basis.value;
    const { value: part } = this.forPart;
    return outdated(this.forSide.value) || (!!part && outdated(part));
  });

  constructor(
    private readonly match: LiveMatch,
    private readonly selected: ReadonlySignal<number>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  askForSide(): Promise<void> {
    return this.ask(0);
  }

  /** In deployment there is nothing to ask, since the selection is no part yet. */
  askForSelected(): void {
    const part = this.selected.value;
    if (part && !this.match.view.value?.deploying) this.partAsked = this.ask(part);
  }

  forgetPart(): void {
    this.forPart.value = undefined;
  }

  /** The selected part's options, once they have come. */
  async selectedOptions(): Promise<Option[]> {
    await this.partAsked;
    return this.partOptions.value?.options ?? [];
  }

  /** Whether the options on show are the answers to a question that was put to this player. */
  wasAsked(): boolean {
    const { answers } = this.forSide.value?.basis ?? this.basis.value;
    return (
      answers &&
      !this.phaseEnd.value &&
      (!this.match.lineup.value || this.sideOptions.value.length > 0)
    );
  }

  private async ask(part: number): Promise<void> {
    const basis = this.basis.value;
    try {
      const options = await this.match.options(part);
      if (part === 0) this.forSide.value = { options, basis };
      else if (part === this.selected.value) this.forPart.value = { options, basis };
    } catch (error) {
      if (part === 0) this.forSide.value = undefined;
      if (this.awaited.value) this.onFailure(error);
    }
  }
}
