import type { RoleJson } from "@released/basics";
import type { Connection } from "./connection";
import { catchUp, doAct, Player } from "./player";

/** Lifts a pause, grants a take-back and uses an undo, where the match was left with one. */
async function settleOpenBusiness(players: Connection[], umpire?: Connection): Promise<void> {
  if (umpire?.known.match.paused) await doAct(umpire, { ruling: { pause: { paused: false } } });
  for (const player of players) {
    await catchUp(player);
    const { match, side } = player.known;
    if (match.takeBack?.askedBy === (side === "SIDE_RED" ? "ROLE_BLUE" : "ROLE_RED")) {
      await doAct(player, { answerTakeBack: { agree: true } });
    }
  }
  for (const player of players) {
    await catchUp(player);
    if (player.known.latest.undoable) await doAct(player, { undo: {} });
  }
}

/** Returns what a player knows at the end. */
export async function playToTheEnd(connections: Map<RoleJson, Connection>, seed: string) {
  const players = (["ROLE_RED", "ROLE_BLUE"] as const).flatMap((role) => {
    const connection = connections.get(role);
    return connection ? new Player(connection, `${seed} ${role}`) : [];
  });
  const first = players[0]?.connection;
  if (!first) throw new Error("The match has no seat for a player.");

  for (const player of players) await player.addNonce();
  const seats = players.map(({ connection }) => connection);
  await settleOpenBusiness(seats, connections.get("ROLE_UMPIRE"));

  for (;;) {
    for (const player of players) await player.playWhileAwaited();
    await catchUp(first);
    if (first.known.status.outcome) return first.known;
    const computerIsAwaited = players.length === 1 && !first.known.isAwaited;
    if (computerIsAwaited) await first.waitForUpdate(first.known.seq + 1);
  }
}
