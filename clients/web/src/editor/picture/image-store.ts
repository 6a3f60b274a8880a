// The images of drafts' pictures. They are too large for local storage, so they are in IndexedDB.
import { storedDrafts } from "../drafts/draft-store";

const DATABASE = "garrison/editor";
const IMAGES = "images";
/** How many images are also held in memory, from where undo and "Bring back" restore them. */
const MOST_HELD = 10;

/** Bytes, since some browsers cannot store a `Blob` in a private window. */
interface StoredImage {
  type: string;
  bytes: ArrayBuffer;
}

const held = new Map<string, StoredImage>();
let latest: Promise<unknown> = Promise.resolve();

const answerTo = <Value>(request: IDBRequest<Value>) =>
  new Promise<Value>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The browser's store failed."));
  });

/** Does some work in one transaction, after all that was asked for before it. */
function inStore<Value>(work: (images: IDBObjectStore) => Promise<Value>): Promise<Value> {
  const done = latest.then(async () => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(IMAGES);
    const database = await answerTo(opening);
    const transaction = database.transaction(IMAGES, "readwrite");
    database.close();
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("It was not stored."));
    });
    const [value] = await Promise.all([work(transaction.objectStore(IMAGES)), committed]);
    return value;
  });
  latest = done.catch(() => undefined);
  return done;
}

const imageIn = (images: IDBObjectStore, id: string) =>
  answerTo(images.get(id) as IDBRequest<StoredImage | undefined>);

/** Holds an image, which is stored as soon as a draft names it. */
export function holdImage(id: string, image: StoredImage): void {
  held.delete(id);
  held.set(id, image);
  for (const oldest of [...held.keys()].slice(0, -MOST_HELD)) held.delete(oldest);
}

export async function readImage(id: string): Promise<StoredImage | undefined> {
  return held.get(id) ?? (await inStore((images) => imageIn(images, id)).catch(() => undefined));
}

/** Stores the images that drafts name, and deletes the others. Returns whether that was done. */
export function matchImagesToDrafts(): Promise<boolean> {
  const matching = inStore(async (images) => {
    const stored = (await answerTo(images.getAllKeys())) as string[];
    const named = new Set(storedDrafts().map(({ picture }) => picture?.image));
    for (const [id, image] of held) {
      if (named.has(id) && !stored.includes(id)) images.put(image, id);
    }
    for (const id of stored.filter((it) => !named.has(it))) {
      const image = await imageIn(images, id);
      if (image) holdImage(id, image);
      images.delete(id);
    }
    return true;
  });
  return matching.catch(() => false);
}
