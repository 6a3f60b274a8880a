// Turns what the proxy recorded of a match into its entry in matches.json.
import type { RoleJson } from "@released/basics";
import type { UpdateJson } from "@released/update";
import type { LinksJson, ServerMessageJson } from "@released/wire";
import { Knowledge } from "../support/knowledge";
import { requestKind, type Messages } from "../support/messages";
import type { FrozenMatch, FrozenRole, FrozenSeat } from "../support/release";
import { garrison } from "../support/server";
import type { Sent } from "./proxy";

export interface RecordedMatch {
  name: string;
  id: string;
  links: LinksJson;
  sent: Sent[];
  /** More was done after the proxy held an order back, so that order is out of date. */
  movedOn: boolean;
}

const ROLES = [
  ["red", "ROLE_RED"],
  ["blue", "ROLE_BLUE"],
  ["umpire", "ROLE_UMPIRE"],
  ["spectator", "ROLE_SPECTATOR"],
] as const;

export async function storedHistory(store: string, id: string, role: keyof LinksJson) {
  const lines = await garrison(["replay", id, "--db", store, "--as", role, "--json"]);
  return lines
    .trim()
    .split("\n")
    .flatMap((line): UpdateJson | [] => (JSON.parse(line) as ServerMessageJson).update ?? []);
}

function seatOf({ sent, movedOn }: RecordedMatch, role: RoleJson): FrozenSeat | undefined {
  const rejoin = sent.findLast(({ held, message }) => held && message.join?.role === role);
  if (!rejoin) return undefined;
  const own = sent.filter(({ socket }) => socket.seat?.role === role);
  const accepted = new Map<string, FrozenSeat["accepted"][number]>();
  for (const { message, frame, answer } of own) {
    const kind = requestKind(message);
    if (answer?.accepted) accepted.set(kind, { kind, frame, answer: answer.accepted });
  }
  const held = movedOn ? undefined : own.find(({ held }) => held);
  return {
    key: rejoin.message.join?.key ?? "",
    hello: rejoin.socket.sent[0]?.frame ?? "",
    join: rejoin.frame,
    accepted: [...accepted.values()],
    unanswered: held && { kind: requestKind(held.message), frame: held.frame },
  };
}

export async function describeMatch(match: RecordedMatch, store: string, messages: Messages) {
  const { name, id } = match;
  const frozen: FrozenMatch = { name, id, status: {}, roles: [] };
  const newLinks = match.sent.flatMap(({ answer }) => answer?.accepted?.link ?? []);
  for (const [word, role] of ROLES) {
    const updates = await storedHistory(store, id, word);
    const history = { updates: updates.length, sha256: messages.sha256(updates) };
    const seat = seatOf(match, role);
    const newLink = newLinks.find((link) => link.includes(`/${word}/`));
    const entry: FrozenRole = newLink
      ? { role, history, link: newLink, cancelledJoin: seat?.join }
      : { role, history, seat, ...(match.links[word] && { link: match.links[word] }) };
    frozen.roles.push(entry);
    frozen.status = new Knowledge(updates).status;
  }
  return frozen;
}
