// The files of a frozen release. Every frame in them is a client's own bytes, in base64.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { RoleJson } from "@released/basics";
import type { StatusJson } from "@released/position";
import type { AcceptedJson } from "@released/wire";
import { Messages } from "./messages";

export interface FrozenRole {
  role: RoleJson;
  /** All that the role had been told. */
  history: { updates: number; sha256: string };
  /** Absent for the computer's seat, and for the umpire of a match that has none. */
  link?: string;
  /** Absent until the link is claimed. */
  seat?: FrozenSeat;
  /** The join of a client whose key a reseat has since cancelled. */
  cancelledJoin?: string;
}

export interface FrozenSeat {
  key: string;
  /** The client sent these two frames on losing its connection. */
  hello: string;
  join: string;
  /** The seat's latest accepted frame of each kind. */
  accepted: { kind: string; frame: string; answer: AcceptedJson }[];
  /** A nonce or order that the client had sent, and had no answer to. */
  unanswered?: { kind: string; frame: string };
}

export interface FrozenMatch {
  /** Says where the match is stopped. */
  name: string;
  id: string;
  status: StatusJson;
  roles: FrozenRole[];
}

/** What some clients sent to a server on the frozen store, in the order that it was answered. */
export interface Conversation {
  name: string;
  exchanges: { connection: number; kind: string; frame: string; answer: string }[];
}

export const RELEASES_FOLDER = fileURLToPath(new URL("..", import.meta.url));

export const filesOf = (release: string) => ({
  messages: join(RELEASES_FOLDER, release, "messages.binpb"),
  store: join(RELEASES_FOLDER, release, "garrison.db"),
  matches: join(RELEASES_FOLDER, release, "matches.json"),
  conversations: join(RELEASES_FOLDER, release, "conversations.json"),
});

export function frozenReleases() {
  const names = readdirSync(RELEASES_FOLDER).filter((name) => /^\d/.test(name));
  return names.map((name) => {
    const files = filesOf(name);
    return {
      name,
      store: files.store,
      messages: new Messages(readFileSync(files.messages)),
      matches: JSON.parse(readFileSync(files.matches, "utf8")) as FrozenMatch[],
      conversations: JSON.parse(readFileSync(files.conversations, "utf8")) as Conversation[],
    };
  });
}

export const bytesOf = (base64: string) => Buffer.from(base64, "base64");

export const secretOf = (link: string) => link.slice(link.lastIndexOf("/") + 1);
