// The list that carries a person's seats from device to device. The server holds it, and this
// browser its secret: every key here is sent to it, and it lends a key to every seat that lacks one.
import { signal } from "@preact/signals";
import { Refusal_Code, Role } from "@proto/basics";
import type { SeatList_Kept } from "@proto/wire";
import {
  forgetMatch,
  savedMatch,
  savedMatches,
  saveForRole,
  saveKey,
  saveMatch,
  THIS_SERVER_PATH,
  type SavedMatch,
} from "../browser/saved-matches";
import { readStored, storedNames, writeStored } from "../browser/storage";
import { ROLES } from "../model/sides";
import { Connection, failureOf, Refused, refusedWith, type Failure } from "../net/connection";
import { inspect } from "../net/inspect";

const { WRONG_LINK, NOT_FOUND } = Refusal_Code;

interface SavedList {
  secret: string;
  /** The secrets of earlier lists, which have yet to be emptied into this one and closed. */
  replaces: string[];
}

/** `home` is as in a `SavedMatch`. */
export const savedList = (home = THIS_SERVER_PATH) =>
  readStored(`seat-list/${home}`) as SavedList | null;

const saveList = (list: SavedList) => writeStored(`seat-list/${THIS_SERVER_PATH}`, list);

/** The list as last read. `replaced` says that the server has closed it. */
export const seatList = signal<{ seats: SeatList_Kept[]; replaced?: boolean; failure?: Failure }>({
  seats: [],
});

const seatsIn = (saved: SavedMatch) =>
  ROLES.flatMap((role) => {
    const key = saved.keys[role];
    return key && role !== Role.SPECTATOR ? [{ match: saved.id, role, key, saved }] : [];
  });

/** The seats on this server that this browser has keys to, the oldest first. Lessons stay here. */
export const heldSeats = () =>
  savedMatches()
    .filter(({ home, lesson }) => home === THIS_SERVER_PATH && !lesson)
    .reverse()
    .flatMap(seatsIn);

const unsentSeats = (secret: string) =>
  heldSeats().filter(({ saved, role }) => saved.sentTo?.[role] !== secret);

/** Turns the refusal of a key or secret that no longer opens anything into `undefined`. */
function unlessDead(error: unknown): undefined {
  if (!refusedWith(error, WRONG_LINK, NOT_FOUND)) throw error;
}

export async function readList(server: Connection, listSecret: string) {
  const request = { case: "readSeatList", value: { listSecret } } as const;
  return (await server.askUntilAnswered(request, "seatList")).seats;
}

interface KeyToSeat {
  match?: string;
  role: Role;
  key: string;
}

const keep = (
  server: Connection,
  listSecret: string,
  { match, role, key }: KeyToSeat,
  forget = false,
) =>
  server
    .askUntilAnswered({ case: "keepSeat", value: { listSecret, match, role, key, forget } }, "done")
    .catch(unlessDead);

function borrow({ summary, role, mate, key }: SeatList_Kept): void {
  if (!summary) return;
  saveKey(summary.match, role, key);
  saveForRole(summary.match, role, { borrowed: mate, sentTo: savedList()?.secret });
}

/** Takes the list's key for each seat, unless this browser has one that does not depend on it. */
function borrowKeys(seats: SeatList_Kept[]): void {
  const known = storedNames();
  for (const seat of seats) {
    const { summary, role, mate } = seat;
    if (!summary) continue;
    const { match, createdMs, finished } = summary;
    const { keys, borrowed } = savedMatch(match);
    if (!keys[role] || borrowed?.[role] === mate) borrow(seat);
    saveMatch(match, ({ keys: held }) =>
      known.includes(`match/${match}`)
        ? { finished }
        : { finished, savedMs: Number(createdMs), both: !!held[Role.RED] && !!held[Role.BLUE] },
    );
  }
}

/**
 * Drops the borrowed keys of seats that another device has taken off the list. It may have forgotten
 * them, or be about to close the list, and only time will tell which.
 */
async function dropDeadKeys(server: Connection, seats: SeatList_Kept[]): Promise<void> {
  for (const { match, role, key, saved } of heldSeats()) {
    if (saved.borrowed?.[role] === undefined || seats.some((seat) => seat.key === key)) continue;
    // A long list is cut short, so a seat that is missing from it may still be on it.
    if (await inspect(server, match, role, key).catch(unlessDead)) continue;
    // Another tab may have found it a new key meanwhile.
    if (savedMatch(match).keys[role] !== key) continue;
    saveKey(match, role);
    saveForRole(match, role, { leftList: true });
  }
}

async function bringUpToDate(server: Connection, { secret, replaces }: SavedList): Promise<void> {
  let seats = await readList(server, secret);
  // One match that the server cannot open must not hold up the rest.
  const refusals: unknown[] = [];
  const put = (seat: KeyToSeat) =>
    keep(server, secret, seat).then(
      () => true,
      (error: unknown) => void refusals.push(error),
    );

  for (const old of replaces) {
    const tried = new Set<string>();
    for (;;) {
      const left = (await readList(server, old).catch(unlessDead)) ?? [];
      const untried = left.filter(({ key }) => !tried.has(key)).reverse();
      if (untried.length === 0) break;
      for (const { summary, role, key } of untried) {
        tried.add(key);
        await put({ match: summary?.match, role, key });
      }
    }
  }
  const allMoved = refusals.length === 0;
  const unsent = unsentSeats(secret);
  for (const seat of unsent) {
    if (await put(seat)) saveForRole(seat.match, seat.role, { sentTo: secret });
  }
  if (replaces.length + unsent.length > 0) seats = await readList(server, secret);

  // Another tab may have changed the list meanwhile, and will see to the rest.
  if (savedList()?.secret !== secret) return;
  borrowKeys(seats);
  seatList.value = { seats };
  if (allMoved && replaces.length > 0) {
    for (const listSecret of replaces) {
      await server.askUntilAnswered({ case: "closeSeatList", value: { listSecret } }, "done");
    }
    if (savedList()?.secret === secret) saveList({ secret, replaces: [] });
  }
  if (refusals[0] instanceof Refused) throw refusals[0];
  await dropDeadKeys(server, seats);
}

let queue: Promise<unknown> = Promise.resolve();

/** Does one thing to the list at a time, on a socket that outlasts the page that asked. */
function inTurn(work: (server: Connection) => Promise<void>, home = ""): Promise<void> {
  const done = queue.then(async () => {
    const server = new Connection({}, home);
    await work(server).finally(() => server.close());
  });
  queue = done.catch(() => undefined);
  return done;
}

/** Exchanges seats with the list, if there is one, and finishes any replacement that was cut off. */
export async function syncSeatList(): Promise<void> {
  if (!savedList()) return;
  await inTurn(async (server) => {
    const list = savedList();
    try {
      if (list) await bringUpToDate(server, list);
    } catch (error) {
      // What befell an earlier list says nothing of the one that has since been adopted.
      if (savedList()?.secret !== list?.secret) return;
      seatList.value = refusedWith(error, WRONG_LINK)
        ? { seats: [], replaced: true }
        : { seats: seatList.value.seats, failure: failureOf(error) };
    }
  });
}

/** Like `syncSeatList`, but only if this browser has something to tell it. */
export function keepNewSeats(): void {
  const list = savedList();
  if (list && list.replaces.length + unsentSeats(list.secret).length > 0) void syncSeatList();
}

/** Makes a list this browser's own. The next sync moves the seats of any earlier one to it. */
export function adoptList(secret: string): void {
  const old = savedList();
  const earlier = old ? [...old.replaces, old.secret] : [];
  saveList({ secret, replaces: earlier.filter((other) => other !== secret) });
  seatList.value = { seats: [] };
}

/** Looks at a seat through this browser's key or, if that fails, through the list's as last read. */
export async function inspectOwnSeat(server: Connection, match: string, role: Role) {
  try {
    return await inspect(server, match, role, savedMatch(match).keys[role]);
  } catch (error) {
    const kept = seatList.value.seats.find((it) => it.summary?.match === match && it.role === role);
    if (!kept || !refusedWith(error, WRONG_LINK)) throw error;
    const invitation = await inspect(server, match, role, kept.key);
    borrow(kept);
    return invitation;
  }
}

/** The seat that this person has in a role, if this browser or its list can open one. */
export async function findOwnSeat(server: Connection, match: string, role: Role) {
  await syncSeatList();
  if (!savedMatch(match).keys[role]) return undefined;
  return inspectOwnSeat(server, match, role).catch(unlessDead);
}

/** Forgets a match here, once its seats are off the list, which would only bring them back. */
export async function forgetSeats({ id, home }: SavedMatch): Promise<void> {
  const list = savedList(home);
  if (!list) forgetMatch(id);
  else
    await inTurn(async (server) => {
      for (const seat of seatsIn(savedMatch(id))) await keep(server, list.secret, seat, true);
      forgetMatch(id);
    }, home);
}
