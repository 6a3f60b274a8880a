import { Role } from "@proto/basics";
import { savedMatch } from "../browser/saved-matches";
import { Playback } from "../log/playback";
import { LiveMatch } from "../match/live-match";
import { OrderComposer } from "../orders/order-composer";
import { UmpireTool } from "../rulings/umpire-tool";

/** Everything that lives for as long as a page sits at a match in one role. */
export class Seat {
  readonly match;
  readonly playback;
  readonly composer;
  readonly umpire;
  private readonly stops;

  constructor(id: string, role: Role) {
    this.match = new LiveMatch(id, role, savedMatch(id).keys[role] ?? "");
    this.playback = new Playback(this.match.log, true);
    this.composer = new OrderComposer(this.match);
    this.umpire = role === Role.UMPIRE ? new UmpireTool(this.match) : undefined;
    this.stops = [
      this.playback.follow(() => this.composer.sending.peek()),
      // Selecting troops returns the map to the present.
      this.composer.selected.subscribe((part) => {
        if (part) this.playback.catchUp();
      }),
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.composer.close();
    this.umpire?.close();
    this.match.close();
  }
}
