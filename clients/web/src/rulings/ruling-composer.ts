import { create, toJsonString } from "@bufbuild/protobuf";
import { computed, effect, signal, untracked } from "@preact/signals";
import { RulingSchema, type Ruling, type RulingPreview } from "@proto/ruling";
import { keepForReload, keptBeforeReload } from "../browser/reload-state";
import type { LiveMatch } from "../match/live-match";
import type { View } from "../model/view";
import { failureOf, type Failure } from "../net/connection";
import { FilledForm, type DraftRuling } from "./draft-ruling";
import { formsFor } from "./forms";

/** How long typing must stop for before the server is asked for a preview. */
const PREVIEW_DELAY_MS = 100;

/** The server's answer about one ruling on one table. */
interface Previewed {
  /** The ruling, as JSON. */
  asked: string;
  view?: View;
  /** The last update that had come when the question was put. */
  seq?: number;
  preview?: RulingPreview;
  failure?: Failure;
}

const asJson = (ruling?: Ruling) => (ruling ? toJsonString(RulingSchema, ruling) : "");

/** The ruling that the umpire is composing, and the server's preview of it. */
export class RulingComposer {
  /** Set while the form is open. */
  readonly draft = signal(keptBeforeReload("ruling") as DraftRuling | undefined);
  readonly filled = computed(() => this.draft.value && this.fill(this.draft.value));
  readonly ruling = computed(() => {
    const { kind, draft } = this.filled.value ?? {};
    return kind && create(RulingSchema, { kind, reason: draft?.reason });
  });
  /** The latest preview, which lags a little behind the form. */
  readonly previewed = signal<Previewed | undefined>(undefined);
  private readonly asked = computed(() => asJson(this.ruling.value));
  /** Whether the preview on show is of this very ruling, on the table as it now stands. */
  readonly upToDate = computed(() => {
    const { asked, view } = this.previewed.value ?? {};
    return asked === this.asked.value && view === this.match.view.value;
  });
  private readonly stops;

  constructor(private readonly match: LiveMatch) {
    this.stops = [
      keepForReload("ruling", () => this.draft.peek()),
      // A draft from an earlier release's page has no record of its targets.
      effect(() => {
        const { draft } = this.filled.value ?? {};
        if (draft && !draft.targets) untracked(() => this.edit(draft));
      }),
      effect(() => {
        const [asked, view] = [this.asked.value, match.view.value];
        if (!asked) this.previewed.value = undefined;
        const timer = setTimeout(() => void this.refreshPreview(asked, view), PREVIEW_DELAY_MS);
        return () => clearTimeout(timer);
      }),
    ];
  }

  /** Changes the draft. `view` is the table from which any new target was chosen. */
  edit(draft: DraftRuling, view?: View): void {
    this.draft.value = this.fill(draft, view)?.settled();
  }

  cancel(): void {
    this.draft.value = undefined;
  }

  /** Makes the ruling. The server refuses it if the table has changed since its preview. */
  async give(): Promise<void> {
    const ruling = this.ruling.value;
    if (!ruling || !this.upToDate.value) return;
    await this.match.act({ case: "ruling", value: ruling }, this.previewed.value?.seq);
    this.cancel();
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  private fill(draft: DraftRuling, view = this.match.view.value): FilledForm | undefined {
    const info = this.match.log.value?.info;
    if (!view || !info) return undefined;
    const { form } = formsFor(draft, view, info);
    return form && new FilledForm(form, draft, view, info);
  }

  private async refreshPreview(asked: string, view?: View): Promise<void> {
    const ruling = this.ruling.value;
    if (!ruling) return;
    const answer: Previewed = { asked, view, seq: this.match.log.value?.seq };
    try {
      answer.preview = await this.match.rulingPreview(ruling);
      answer.failure = answer.preview.refusal;
    } catch (error) {
      answer.failure = failureOf(error);
    }
    if (asked === this.asked.value) this.previewed.value = answer;
  }
}
