// What this browser remembers. Each thing has its own entry, so that tabs cannot undo each other.
import { effect, signal } from "@preact/signals";
import { Role } from "@proto/basics";

const PREFIX = "garrison/";

/** Stands in for local storage where that is switched off or full. */
const unsaved = new Map<string, string>();

export function read(name: string): unknown {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

export function write(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}

function setting<Value extends string | boolean>(name: string, standard: Value) {
  const saved = read(name);
  const value = signal(typeof saved === typeof standard ? (saved as Value) : standard);
  effect(() => write(name, value.value));
  return value;
}

export const playerName = setting<string>("name", "");
/** The last that a server took. */
export const hostKey = setting<string>("host-key", "");
export const muted = setting<boolean>("muted", false);

export interface SavedMatch {
  id: string;
  savedMs: number;
  /** The path of its server. Servers under one name share what a browser remembers. */
  home: string;
  /** A seat's key, or the secret of the spectators' link. */
  keys: Partial<Record<Role, string>>;
  /** Keys made for a claim that the server has yet to confirm. */
  claiming?: Partial<Record<Role, string>>;
  /** Only in the browser that made the match. */
  links?: Partial<Record<Role, string>>;
  thisMachineOnly?: boolean;
  /** One person plays both sides. */
  both?: boolean;
  /** The deployment that each seat was last arranging, in protobuf's JSON form. */
  deployments?: Partial<Record<Role, string>>;
  /** The dice commitment as first seen, in hex. */
  commitment?: string;
  /** The shares of the dice that this browser gave, in hex. */
  nonces?: Partial<Record<Role, string>>;
  /** From a link to the replay of an unlisted match. */
  replayKey?: string;
}

export const THIS_HOME = new URL("./", location.href).pathname;

export function savedMatch(id: string): SavedMatch {
  const saved = read(`match/${id}`) as SavedMatch | null;
  return { id, savedMs: Date.now(), home: THIS_HOME, keys: {}, ...saved };
}

export function saveMatch(id: string, change: (saved: SavedMatch) => Partial<SavedMatch>): void {
  const saved = savedMatch(id);
  write(`match/${id}`, { ...saved, ...change(saved) });
}

export function saveKey(id: string, role: Role, key: string): void {
  saveMatch(id, ({ keys }) => ({ home: THIS_HOME, keys: { ...keys, [role]: key } }));
}

/** Any one of its secrets opens a finished match that is unlisted. The least precious is used. */
export function keyToArchive(id: string): string {
  const { keys, replayKey } = savedMatch(id);
  return keys[Role.SPECTATOR] ?? Object.values(keys)[0] ?? replayKey ?? "";
}

export function forgetMatch(id: string): void {
  unsaved.delete(`match/${id}`);
  if (storedNames().includes(`match/${id}`)) localStorage.removeItem(`${PREFIX}match/${id}`);
}

function storedNames(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return ours.map((name) => name.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The latest first. */
export function savedMatches(): SavedMatch[] {
  return [...new Set([...storedNames(), ...unsaved.keys()])]
    .filter((name) => name.startsWith("match/"))
    .map((name) => savedMatch(name.slice("match/".length)))
    .sort((a, b) => b.savedMs - a.savedMs);
}
