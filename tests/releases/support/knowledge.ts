import type { SideJson } from "@released/basics";
import type { PieceJson, StatusJson } from "@released/position";
import type { ScenarioJson } from "@released/scenario";
import type { MatchInfoJson, UpdateJson } from "@released/update";

/** What one role's updates add up to. */
export class Knowledge {
  side?: SideJson;
  scenario: ScenarioJson = {};
  match: MatchInfoJson = {};
  readonly updates: UpdateJson[] = [];
  private readonly pieces = new Map<number | undefined, PieceJson>();

  constructor(updates: UpdateJson[] = []) {
    for (const update of updates) this.apply(update);
  }

  apply(update: UpdateJson): void {
    if (update.view) {
      this.pieces.clear();
      this.scenario = update.view.scenario ?? {};
      if (update.view.role === "ROLE_RED") this.side = "SIDE_RED";
      if (update.view.role === "ROLE_BLUE") this.side = "SIDE_BLUE";
    }
    for (const piece of update.view?.pieces ?? []) this.pieces.set(piece.key, piece);
    for (const key of update.removed ?? []) this.pieces.delete(key);
    for (const piece of update.changed ?? []) this.pieces.set(piece.key, piece);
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

  get isAwaited(): boolean {
    return this.status.awaited?.some((side) => side === this.side) ?? false;
  }
}
