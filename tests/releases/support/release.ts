// The files of a frozen release. Every frame in them is a client's own bytes, in base64.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { RoleJson } from "@released/basics";
import type { StatusJson } from "@released/position";
import type { SeatRefJson } from "@released/team";
import type { AcceptedJson } from "@released/wire";
import { Messages } from "./messages";

export interface FrozenRole {
  role: RoleJson;
  /** Which of its side's seats it is, if not the commander's. */
  mate?: number;
  /** All that it had been told. */
  history: { updates: number; sha256: string; withSteps?: boolean };
  /** Absent for the computer's seat, and for the umpire of a match that has none. */
  link?: string;
  /** Absent until the link is claimed. */
  seat?: FrozenSeat;
  /** The join of a client whose key has since been cancelled or given back. */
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
  /** The name of its match file, if the release exported one. */
  file?: string;
}

/** What some clients sent to a server on the frozen store, in the order that it was answered. */
export interface Conversation {
  name: string;
  exchanges: Exchange[];
  /** What the server posted to the webhook, if the conversation has one. */
  notices?: string[];
}

export interface Exchange {
  connection: number;
  kind: string;
  frame: string;
  answer: string;
  /** The ids of the matches that the answer listed. */
  listed?: string[];
}

/** What the release's clients saved, on holding blue's seat in a match of the store. */
export interface Saved {
  terminal: {
    /** By their paths under `XDG_STATE_HOME`. */
    files: Record<string, string>;
    /** The link that it claimed, and the key that it did so with. */
    link: string;
    key: string;
    seatsLink: string;
  };
  browser: {
    localStorage: Record<string, string>;
    /** The title of the match. */
    title: string;
    seatsLink: string;
    /** The text of the editor's draft. */
    draft: string;
  };
}

export const RELEASES_FOLDER = fileURLToPath(new URL("..", import.meta.url));

export const filesOf = (release: string) => ({
  folder: join(RELEASES_FOLDER, release),
  messages: join(RELEASES_FOLDER, release, "messages.binpb"),
  store: join(RELEASES_FOLDER, release, "garrison.db"),
  matches: join(RELEASES_FOLDER, release, "matches.json"),
  conversations: join(RELEASES_FOLDER, release, "conversations.json"),
  saved: join(RELEASES_FOLDER, release, "saved.json"),
});

const readJson = (file: string): unknown => JSON.parse(readFileSync(file, "utf8"));

export function frozenReleases() {
  const names = readdirSync(RELEASES_FOLDER).filter((name) => /^\d/.test(name));
  return names.map((name) => {
    const files = filesOf(name);
    const conversations = readJson(files.conversations) as Conversation[];
    const messages = new Messages(readFileSync(files.messages));
    const { hello } = messages.decodeRequest(bytesOf(conversations[0]?.exchanges[0]?.frame ?? ""));
    if (!hello?.version) throw new Error(`The first frame of ${name} is not a hello.`);
    messages.protocol = hello.version;
    return {
      name,
      folder: files.folder,
      store: files.store,
      messages,
      matches: readJson(files.matches) as FrozenMatch[],
      conversations,
      // The first release kept none.
      saved: existsSync(files.saved) ? (readJson(files.saved) as Saved) : undefined,
    };
  });
}

export const bytesOf = (base64: string) => Buffer.from(base64, "base64");

/** As the terminal has it: "red", "red2", "umpire". */
export const seatName = ({ role = "ROLE_UNSPECIFIED", mate }: SeatRefJson) =>
  role.replace("ROLE_", "").toLowerCase() + (mate ? String(mate + 1) : "");

/** The same link to the server at `url`. */
export const linkAt = (url: string, link: string) => link.replace(/^[^#]*/, `${url}/`);

export const secretOf = (link: string) => link.slice(link.lastIndexOf("/") + 1);
