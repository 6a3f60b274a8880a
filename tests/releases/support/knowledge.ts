import type { RoleJson, SideJson } from "@released/basics";
import type { PieceJson, StatusJson } from "@released/position";
import type { ScenarioJson } from "@released/scenario";
import type { StandingOrdersJson, TeamJson } from "@released/team";
import type { MatchInfoJson, UpdateJson } from "@released/update";
import type { JoinedJson } from "@released/wire";

/** What one seat's updates add up to. */
export class Knowledge {
  role?: RoleJson;
  side?: SideJson;
  /** Which of its side's seats it is: 0 for the commander's. */
  mate = 0;
  scenario: ScenarioJson = {};
  match: MatchInfoJson = {};
  readonly teams = new Map<SideJson | undefined, TeamJson>();
  readonly standingOrders = new Map<SideJson | undefined, StandingOrdersJson>();
  readonly updates: UpdateJson[] = [];
  private readonly pieces = new Map<number | undefined, PieceJson>();

  constructor(updates: UpdateJson[] = []) {
    for (const update of updates) this.apply(update);
  }

  join({ mate = 0, snapshot }: JoinedJson): void {
    this.mate = mate;
    if (snapshot) this.apply({ ...snapshot, points: undefined });
  }

  apply(update: UpdateJson): void {
    if (update.view) {
      this.pieces.clear();
      this.scenario = update.view.scenario ?? {};
      this.role = update.view.role;
      if (update.view.role === "ROLE_RED") this.side = "SIDE_RED";
      if (update.view.role === "ROLE_BLUE") this.side = "SIDE_BLUE";
    }
    for (const piece of update.view?.pieces ?? []) this.pieces.set(piece.key, piece);
    for (const key of update.removed ?? []) this.pieces.delete(key);
    for (const piece of update.changed ?? []) this.pieces.set(piece.key, piece);
    for (const team of update.teams ?? []) this.teams.set(team.side, team);
    for (const orders of update.standingOrders ?? []) this.standingOrders.set(orders.side, orders);
    this.match = update.match ?? this.match;
    this.updates.push(update);
  }

  all<Kind extends keyof PieceJson>(kind: Kind): NonNullable<PieceJson[Kind]>[] {
    return [...this.pieces.values()]
      .map((piece) => piece[kind])
      .filter((value) => value !== undefined);
  }

  /** The pieces by key. */
  get table(): ReadonlyMap<unknown, PieceJson> {
    return this.pieces;
  }

  get latest(): UpdateJson {
    return this.updates.at(-1) ?? {};
  }

  get seq(): number {
    return this.latest.seq ?? 0;
  }

  get status(): StatusJson {
    return this.all("status")[0] ?? {};
  }

  /** Absent for a side of one player. */
  get team(): TeamJson | undefined {
    return this.teams.get(this.side);
  }

  get isAwaited(): boolean {
    if (!this.status.awaited?.some((side) => side === this.side)) return false;
    return !this.team || (this.team.awaited?.includes(this.mate) ?? false);
  }
}
