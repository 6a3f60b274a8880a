import type { Role } from "@proto/basics";
import { savedMatch } from "../app/saved";
import { Commander } from "../orders/commander";
import { Director } from "./director";
import { LiveMatch } from "./live";

/** Everything that lives for as long as a page sits at a match in one role. */
export class Seat {
  readonly match;
  readonly director;
  readonly commander;
  private readonly unfollow;

  constructor(id: string, role: Role) {
    this.match = new LiveMatch(id, role, savedMatch(id).keys[role] ?? "");
    this.director = new Director(this.match.journal, true);
    this.commander = new Commander(this.match);
    this.unfollow = this.director.follow(() => this.commander.sending.peek());
  }

  close(): void {
    this.unfollow();
    this.commander.close();
    this.match.close();
  }
}
