// The drafts that this browser keeps. Each has an entry of its own in local storage.
import { signal } from "@preact/signals";
import { bytesToHex } from "@noble/hashes/utils";
import { readStored, removeStored, storedNames, writeStored } from "../../browser/storage";
import type { Box } from "../../model/geometry";
import { randomBytes } from "../../net/random";
import { withLineFeeds, type FileForm } from "../file/encoding";
import { FileEntry } from "../file/entry";
import { divideBroken } from "../toml/broken";
import { parsedToml } from "../toml/document";

const PREFIX = "editor/drafts/";
/** Where the first release kept its one draft, as text. */
const RELEASED_DRAFT = "editor/draft";

/** Drafts share about five million characters of storage with the keys to the browser's seats. */
const MOST_DRAFTS = 50;
const MOST_CHARACTERS = 2_000_000;

/** What was typed in a field but cannot go into the file, and the value that it would replace. */
export interface UnfinishedField {
  typed: string;
  fault: string;
  over: string;
}

/** A picture to trace over, and how it lies. Its image is kept apart, in `picture/image-store`. */
export interface LaidPicture {
  image: string;
  fileName: string;
  /** Its facing need not be whole degrees. */
  box: Box;
  opacity: number;
  hidden: boolean;
}

/** Later releases will read this, so it may only gain fields. */
export interface StoredDraft extends FileForm {
  id: string;
  text: string;
  /** The name that its author gave it. Without one it goes by its title. */
  name?: string;
  title?: string;
  changedMs: number;
  unfinished?: Record<string, UnfinishedField>;
  picture?: LaidPicture;
}

export const newId = () => bytesToHex(randomBytes(6));

export const draftName = ({ name, title, fileName }: StoredDraft) =>
  [name, title, fileName].find((it) => it?.trim()) ?? "Untitled";

export const timeOf = (ms: number) =>
  new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Counts the changes that any tab makes to what the editor stores, for whatever lists it. */
export const storeChanges = signal(0);

/** Looks at the store again. A page that was hidden or frozen may have missed `storage` events. */
export function watchStore(): void {
  for (const event of ["storage", "pageshow", "focus"]) {
    addEventListener(event, () => storeChanges.value++);
  }
}

export function readDraft(id: string): StoredDraft | undefined {
  const stored = readStored(PREFIX + id) as Partial<StoredDraft> | null;
  if (typeof stored?.text !== "string") return undefined;
  return { changedMs: 0, ...stored, text: stored.text, id };
}

/** Returns whether the draft will outlive the page. */
export function writeDraft(draft: StoredDraft): boolean {
  const kept = writeStored(PREFIX + draft.id, draft);
  storeChanges.value = storeChanges.peek() + 1;
  return kept;
}

export function removeDraft(id: string): void {
  removeStored(PREFIX + id);
  storeChanges.value++;
}

/** Every draft, from the one that was changed last. */
export const storedDrafts = () =>
  storedNames()
    .flatMap((name) =>
      name.startsWith(PREFIX) ? (readDraft(name.slice(PREFIX.length)) ?? []) : [],
    )
    .sort((a, b) => b.changedMs - a.changedMs);

export function newDraft(text: string, rest: Partial<StoredDraft> = {}): StoredDraft {
  const readable = parsedToml(text) ?? divideBroken(text).rest;
  const title = new FileEntry(readable?.table ?? {}).text("title");
  return { ...rest, id: newId(), text, title, changedMs: Date.now() };
}

/** Throws if there is no room for another draft. None is ever dropped to make room. */
export function checkRoomFor(text: string): void {
  const drafts = storedDrafts();
  const characters = drafts.reduce((sum, draft) => sum + draft.text.length, text.length);
  if (drafts.length < MOST_DRAFTS && characters <= MOST_CHARACTERS) return;
  throw new Error(
    `This browser keeps up to ${MOST_DRAFTS} drafts, of ${MOST_CHARACTERS / 1e6} million characters in all. Save one as a file and delete it to make room.`,
  );
}

/** Moves the first release's draft in among the others. */
export function adoptReleasedDraft(): void {
  const stored = readStored(RELEASED_DRAFT);
  if (typeof stored !== "string" || !stored.trim()) return;
  if (writeDraft(newDraft(withLineFeeds(stored)))) removeStored(RELEASED_DRAFT);
}
