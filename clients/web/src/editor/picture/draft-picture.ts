import { computed, signal } from "@preact/signals";
import type { Box, Spot } from "../../model/geometry";
import { newId, readDraft, writeDraft, type LaidPicture } from "../drafts/draft-store";
import type { ScenarioDraft } from "../drafts/scenario-draft";
import { TextHistory } from "../drafts/text-history";
import { tableSizeOf } from "../file/layout";
import { holdImage, matchImagesToDrafts } from "./image-store";
import { fitted } from "./scaling";

const MOST_MEGABYTES = 20;
const MOST_MEGAPIXELS = 50;
const FIRST_OPACITY = 0.6;

const asText = (picture?: LaidPicture) => JSON.stringify(picture ?? null);

/** An image's size in pixels. Throws if the file is no picture, or is too large. */
async function sizeOfImage(file: File): Promise<Pick<Box, "width" | "depth">> {
  const tooLarge = (limit: string) =>
    new Error(`${file.name} is too large: a picture may have ${limit}. Choose a smaller copy.`);
  if (file.size > MOST_MEGABYTES * 1e6) throw tooLarge(`${MOST_MEGABYTES} MB`);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(
      `${file.name} is not a picture that this browser can read. Choose a PNG, JPEG, WebP or GIF file.`,
    );
  });
  const size = { width: bitmap.width, depth: bitmap.height };
  bitmap.close();
  if (size.width * size.depth > MOST_MEGAPIXELS * 1e6) {
    throw tooLarge(`${MOST_MEGAPIXELS} million pixels`);
  }
  return size;
}

/** A draft's picture to trace over. It is no part of the text, and so has a history of its own. */
export class DraftPicture {
  readonly history: TextHistory;
  /** Where a drag in progress would leave it. */
  readonly preview = signal<Box | undefined>(undefined);
  readonly laid = computed((): LaidPicture | undefined => {
    const laid = JSON.parse(this.history.text.value) as LaidPicture | null;
    return laid ? { ...laid, box: this.preview.value ?? laid.box } : undefined;
  });
  /** The points that it is being scaled by: none, one or two. */
  readonly marks = signal<Spot[]>([]);
  /** False if the browser would not store its image. */
  readonly isKept = signal(true);

  constructor(private readonly draft: ScenarioDraft) {
    this.history = new TextHistory(asText(draft.stored.peek().picture));
    this.history.text.subscribe(() => this.store());
    const stored = computed(() => asText(draft.stored.value.picture));
    stored.subscribe((text) => this.history.replace(text, "another tab"));
  }

  /** Lays a new picture over the whole table. Throws if the file will not do. */
  async open(file: File): Promise<void> {
    const box = fitted(await sizeOfImage(file), tableSizeOf(this.draft.file.peek()));
    const image = newId();
    holdImage(image, { type: file.type, bytes: await file.arrayBuffer() });
    this.marks.value = [];
    const laid = { image, fileName: file.name, box, opacity: FIRST_OPACITY, hidden: false };
    this.history.replace(asText(laid));
  }

  change(changes: Partial<LaidPicture>, gesture?: unknown): void {
    const laid = this.laid.peek();
    if (laid) this.history.replace(asText({ ...laid, ...changes }), gesture);
  }

  remove(): void {
    this.marks.value = [];
    this.history.replace(asText());
  }

  private store(): void {
    const latest = readDraft(this.draft.id) ?? this.draft.stored.peek();
    const picture = this.laid.peek();
    if (asText(picture) === asText(latest.picture)) return;
    this.draft.isKept.value = writeDraft({ ...latest, picture, changedMs: Date.now() });
    if (picture?.image === latest.picture?.image) return;
    void matchImagesToDrafts().then((kept) => (this.isKept.value = kept));
  }
}
