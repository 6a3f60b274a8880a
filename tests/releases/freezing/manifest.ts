// Turns what the proxy recorded of a match into its entry in matches.json.
import type { SeatRefJson } from "@released/team";
import type { MatchCreatedJson } from "@released/wire";
import { Connection } from "../support/connection";
import { readHistory, readReplay } from "../support/history";
import { Knowledge } from "../support/knowledge";
import { requestKind, type Messages } from "../support/messages";
import { seatName, type FrozenMatch, type FrozenRole, type FrozenSeat } from "../support/release";
import type { Server } from "../support/server";
import type { Sent } from "./clients/proxy";

export interface RecordedMatch {
  name: string;
  id: string;
  /** By the names of their seats. */
  links: Map<string, string>;
  sent: Sent[];
  /** More was done after the proxy held an order back, so that order is out of date. */
  movedOn: boolean;
}

const ROLES = ["ROLE_RED", "ROLE_BLUE", "ROLE_UMPIRE", "ROLE_SPECTATOR"] as const;

export function linksBySeat({ links = {}, seats = [] }: MatchCreatedJson): Map<string, string> {
  const bySeat = new Map<string, string>();
  for (const { side, mate, link = "" } of seats) {
    bySeat.set(seatName({ role: side === "red" ? "ROLE_RED" : "ROLE_BLUE", mate }), link);
  }
  if (links.umpire) bySeat.set("umpire", links.umpire);
  return bySeat.set("spectator", links.spectator ?? "");
}

/** The link that a reseat, or giving the seat back, has made for it. */
function newLinkOf({ sent }: RecordedMatch, { role, mate }: SeatRefJson): string | undefined {
  for (const { message, answer } of sent) {
    const reseat = message.doAct?.act?.ruling?.reseat;
    if (reseat?.side?.replace("SIDE", "ROLE") === role && reseat?.mate === mate) {
      return answer?.accepted?.link;
    }
    if (message.giveBack?.role === role && !mate) {
      return answer?.newLinks?.red ?? answer?.newLinks?.blue;
    }
  }
  return undefined;
}

function seatOf({ sent, movedOn }: RecordedMatch, seat: SeatRefJson): FrozenSeat | undefined {
  const own = sent.filter(({ socket }) => socket.seat && seatName(socket.known) === seatName(seat));
  const key = own[0]?.socket.seat?.key;
  const rejoin = sent.findLast(({ held, message }) => held && key && message.join?.key === key);
  if (!key || !rejoin) return undefined;
  const accepted = new Map<string, FrozenSeat["accepted"][number]>();
  for (const { message, frame, answer } of own) {
    const kind = requestKind(message);
    if (answer?.accepted) accepted.set(kind, { kind, frame, answer: answer.accepted });
  }
  const held = movedOn ? undefined : heldOrderOf(sent, seat);
  return {
    key,
    hello: rejoin.socket.sent[0]?.frame ?? "",
    join: rejoin.frame,
    accepted: [...accepted.values()],
    unanswered:
      held && own.includes(held)
        ? { kind: requestKind(held.message), frame: held.frame }
        : undefined,
  };
}

/**
 * One player's order can make a team-mate's stale. So a team keeps one at most, and only if neither
 * the table nor the team has changed since it was chosen.
 */
function heldOrderOf(sent: Sent[], { role }: SeatRefJson): Sent | undefined {
  return sent.find(({ held, message, socket: { seat, known } }) => {
    if (!held || seat?.role !== role) return false;
    const since = known.updates.slice(message.giveOrder?.seenSeq);
    return !known.team || !since.some(({ changed, removed, teams }) => changed ?? removed ?? teams);
  });
}

export async function describeMatch(match: RecordedMatch, server: Server, messages: Messages) {
  const { name, id } = match;
  const frozen: FrozenMatch = { name, id, status: {}, roles: [] };
  const reader = await Connection.greeted(server.url, messages);
  for (const role of ROLES) {
    const replay = await readReplay([id, "--db", server.store], role);
    const known = new Knowledge(replay);
    frozen.status = known.status;
    const mates = known.match.mates?.filter((seat) => seat.role === role) ?? [];
    for (const mate of [undefined, ...mates.map(({ mate }) => mate)]) {
      const seat = seatOf(match, { role, mate });
      const newLink = newLinkOf(match, { role, mate });
      // Only its own key reads a seat's steps and private words, until the match is over.
      const key = newLink ? undefined : seat?.key;
      const withSteps = key !== undefined || known.status.outcome !== undefined;
      const updates = withSteps
        ? await readHistory(reader, { match: id, role, key }, true)
        : replay;
      const history = { updates: updates.length, sha256: messages.sha256(updates), withSteps };
      const entry: FrozenRole = newLink
        ? { role, mate, history, link: newLink, cancelledJoin: seat?.join }
        : { role, mate, history, seat, link: match.links.get(seatName({ role, mate })) };
      frozen.roles.push(entry);
    }
  }
  reader.close();
  return frozen;
}
