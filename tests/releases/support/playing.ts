import type { Connection } from "./connection";
import { catchUp, doAct, Player } from "./player";

/** Lifts a pause, grants a take-back and uses an undo, where the match was left with one. */
async function settleOpenBusiness(players: Connection[], umpire?: Connection): Promise<void> {
  if (umpire?.known.match.paused) await doAct(umpire, { ruling: { pause: { paused: false } } });
  for (const player of players) {
    await catchUp(player);
    const { match, side, mate } = player.known;
    if (
      mate === 0 &&
      match.takeBack?.askedBy === (side === "SIDE_RED" ? "ROLE_BLUE" : "ROLE_RED")
    ) {
      await doAct(player, { answerTakeBack: { agree: true } });
    }
  }
  for (const player of players) {
    await catchUp(player);
    if (player.known.latest.undoable) await doAct(player, { undo: {} });
  }
}

/** Takes the connections by their seats' names, and returns what a player knows at the end. */
export async function playToTheEnd(connections: Map<string, Connection>, seed: string) {
  for (const connection of connections.values()) await catchUp(connection);
  const players = [...connections.values()]
    .filter(({ known }) => known.side)
    .map((connection) => {
      const { role = "", mate } = connection.known;
      return new Player(connection, `${seed} ${role}${mate || ""}`);
    });
  const first = players[0]?.connection;
  if (!first) throw new Error("The match has no seat for a player.");

  for (const player of players) await player.addNonce();
  const seats = players.map(({ connection }) => connection);
  await settleOpenBusiness(seats, connections.get("umpire"));

  for (;;) {
    for (const player of players) await player.playWhileAwaited();
    for (const seat of seats) await catchUp(seat);
    if (first.known.status.outcome) return first.known;
    if (players.some(({ isToPlay }) => isToPlay)) continue;
    // The computer is awaited.
    await Promise.race(seats.map((seat) => seat.waitForUpdate(seat.known.seq + 1)));
  }
}
