import { signal } from "@preact/signals";
import type { Role } from "@proto/basics";
import { keepForReload, keptBeforeReload } from "../browser/reload-state";
import { savedMatch } from "../browser/saved-matches";
import { Hinter } from "../hints/hinter";
import type { LogEntry } from "../log/match-log";
import { Playback } from "../log/playback";
import { LiveMatch } from "../match/live-match";
import { OrderComposer } from "../orders/order-composer";
import type * as desk from "../rulings/desk";
import { Sketcher } from "../talk/sketcher";

export type UmpiresDesk = typeof desk;

/** Everything that lives for as long as a page sits at a match in one role. */
export class Seat {
  readonly match;
  readonly playback;
  readonly composer;
  readonly hinter;
  readonly umpire;
  readonly sketcher;
  /** The key of the chat's audience. It outlives the chat's tab, or a secret might go to the table. */
  readonly audience;
  private readonly stops;

  constructor(
    id: string,
    role: Role,
    readonly desk?: UmpiresDesk,
  ) {
    this.match = new LiveMatch(id, role, savedMatch(id).keys[role] ?? "");
    this.playback = new Playback(this.match.log, true);
    this.composer = new OrderComposer(this.match);
    this.hinter = new Hinter(this.composer);
    this.umpire = desk && new desk.UmpireTool(this.match);
    this.sketcher = new Sketcher(this.match);
    const keptAs = `audience/${id}/${role}`;
    this.audience = signal(keptBeforeReload(keptAs) as string | undefined);
    this.stops = [
      keepForReload(keptAs, () => this.audience.peek()),
      this.playback.follow((added) => this.passesOver(added)),
      // Selecting troops returns the map to the present, and so does a hint.
      this.composer.selected.subscribe((part) => {
        if (part) this.playback.catchUp();
      }),
      this.hinter.answer.subscribe((answer) => {
        if (answer) this.playback.catchUp();
      }),
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.composer.close();
    this.hinter.close();
    this.umpire?.close();
    this.match.close();
  }

  /**
   * A side's own order is played back only if it rolled dice. Nothing is, while a player of a team
   * has an order in hand: team-mates' play, and the enemy's answers to it, must not interrupt.
   */
  private passesOver(added: LogEntry[]): boolean {
    const { sending, selected, group, draft, side } = this.composer;
    const inTeam = !!this.match.lineup.peek();
    const inHand = [selected, group, draft].some((it) => it.peek());
    const status = this.match.view.peek()?.status;
    const samePlay =
      status?.side === side && !added.some(({ event }) => event?.kind.case === "phaseBegan");
    if (inTeam && inHand && samePlay && !sending.peek()) return true;
    const own = sending.peek() || (inTeam && added[0]?.orderedBy?.role === this.match.role);
    return own && !added.some(({ event }) => event?.rolls.length);
  }
}
