// A script has the release's clients do things on a copy of the frozen store.
import { answerKind, matchesListed, requestKind } from "../../support/messages";
import {
  linkAt,
  seatName,
  type Exchange,
  type FrozenMatch,
  type Saved,
} from "../../support/release";
import type { Webhook } from "../../support/webhook";
import type { Clients } from "../clients/clients";
import type { Sent } from "../clients/proxy";

const SEATS = ["red", "blue", "blue2", "blue3", "umpire", "spectator"] as const;

/** Finds a frozen match by name, and gives the link by which each seat gets in. */
type Find = (name: string) => Record<"id" | "awaited" | (typeof SEATS)[number], string>;

export type Script = (
  clients: Clients,
  find: Find,
  more: { saved: Saved; webhook: Webhook },
) => Promise<void>;

export function finderFor(matches: FrozenMatch[], url: string): Find {
  return (name) => {
    const match = matches.find((match) => match.name === name);
    if (!match) throw new Error(`No frozen match is named "${name}".`);
    const linkOf = (name: string) => {
      const { role, seat, link } = match.roles.find((role) => seatName(role) === name) ?? {};
      if (!seat || role === "ROLE_SPECTATOR") return link ? linkAt(url, link) : "";
      return `${url}/#${match.id}/${seatName({ role })}/key/${seat.key}`;
    };
    return {
      id: match.id,
      awaited: linkOf(match.status.awaited?.[0] === "SIDE_RED" ? "red" : "blue"),
      ...Object.fromEntries(SEATS.map((seat) => [seat, linkOf(seat)])),
    } as ReturnType<Find>;
  };
}

/** Leaves out frames about matches made along the way, whose ids will never come again. */
export function repeatableExchanges(answered: Sent[]): Exchange[] {
  const made = answered.flatMap(({ answer }) => answer?.matchCreated?.match ?? []);
  const repeatable = answered.filter(({ message, socket }) => {
    const text = JSON.stringify([message, socket.seat]);
    return !made.some((id) => text.includes(id));
  });
  const sockets = [...new Set(repeatable.map(({ socket }) => socket))];
  return repeatable.map(({ socket, message, frame, answer = {} }) => ({
    connection: sockets.indexOf(socket),
    kind: requestKind(message),
    frame,
    answer: answerKind(answer),
    listed: matchesListed(answer),
  }));
}
