import { Role } from "@proto/basics";
import { savedMatch } from "../app/saved";
import { Commander } from "../orders/commander";
import { Director } from "./director";
import { LiveMatch } from "./live";
import { Umpire } from "../rulings/umpire";

/** Everything that lives for as long as a page sits at a match in one role. */
export class Seat {
  readonly match;
  readonly director;
  readonly commander;
  readonly umpire;
  private readonly stops;

  constructor(id: string, role: Role) {
    this.match = new LiveMatch(id, role, savedMatch(id).keys[role] ?? "");
    this.director = new Director(this.match.journal, true);
    this.commander = new Commander(this.match);
    this.umpire = role === Role.UMPIRE ? new Umpire(this.match) : undefined;
    this.stops = [
      this.director.follow(() => this.commander.sending.peek()),
      // Taking troops in hand ends any looking back.
      this.commander.selected.subscribe((id) => {
        if (id) this.director.catchUp();
      }),
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.commander.close();
    this.match.close();
  }
}
