import { computed, signal } from "@preact/signals";
import type { Catalogue } from "@proto/workshop";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { keepForReload, keptBeforeReload } from "../../browser/reload-state";
import { replaceAddress } from "../../browser/routes";
import type { Connection } from "../../net/connection";
import {
  adoptReleasedDraft,
  checkRoomFor,
  newDraft,
  readDraft,
  removeDraft,
  storeChanges,
  storedDrafts,
  watchStore,
  writeDraft,
  type StoredDraft,
} from "../drafts/draft-store";
import type { FileForm } from "../file/encoding";
import { matchImagesToDrafts } from "../picture/image-store";
import type { EditorRuleSets } from "./editor-rule-set";
import { EditorState, type KeptEditor } from "./editor-state";

const KEPT_AS = "editor/state";

/** The browser's drafts, and the one that this tab has open, whose id is in the page's address. */
export class Workspace {
  readonly current = signal<EditorState | undefined>(undefined);
  readonly drafts = computed(() => (storeChanges.value >= 0 ? storedDrafts() : []));
  /** Drafts deleted since the page was loaded, which can be brought back. */
  readonly deleted = signal<StoredDraft[]>([]);
  /** Each draft that this tab has opened, so that it keeps its undo while another is open. */
  private readonly opened = new Map<string, EditorState>();

  constructor(
    readonly server: Connection,
    readonly catalogue: Catalogue,
    readonly ruleSets: EditorRuleSets,
  ) {
    watchStore();
    adoptReleasedDraft();
    void matchImagesToDrafts();
    const addressed = () => readDraft(location.hash.slice(1));
    const kept = keptBeforeReload(KEPT_AS) as KeptEditor | undefined;
    this.open(addressed() ?? this.drafts.value[0], kept);
    keepForReload(KEPT_AS, () => this.current.peek()?.kept());
    addEventListener("hashchange", () =>
      this.open(addressed() ?? this.current.value?.draft.stored.value),
    );
    addEventListener("beforeunload", (event) => {
      if ([...this.opened.values()].some(({ draft }) => !draft.isKept.value))
        event.preventDefault();
    });
  }

  open(stored?: StoredDraft, kept?: KeptEditor): EditorState | undefined {
    const editor = stored && (this.opened.get(stored.id) ?? new EditorState(this, stored, kept));
    if (editor) this.opened.set(stored.id, editor);
    replaceAddress(stored ? `#${stored.id}` : location.pathname);
    return (this.current.value = editor);
  }

  /** Opens a text as a new draft, unless there is one that is just the same. */
  begin(text: string, form: FileForm = {}): EditorState | undefined {
    const same = this.drafts.value.find(
      (it) => it.text === text && !it.name && !it.picture && it.fileName === form.fileName,
    );
    return this.add({ ...(same ?? newDraft(text)), ...form });
  }

  /** Stores a draft and opens it. Throws if there is no room for it. */
  add(stored: StoredDraft): EditorState | undefined {
    if (!readDraft(stored.id)) checkRoomFor(stored.text);
    const isKept = writeDraft(stored);
    void matchImagesToDrafts();
    this.deleted.value = this.deleted.value.filter(({ id }) => id !== stored.id);
    const editor = this.open(stored);
    if (editor) editor.draft.isKept.value = isKept;
    return editor;
  }

  rename({ id }: StoredDraft, name: string): void {
    const latest = readDraft(id);
    if (latest) writeDraft({ ...latest, name });
  }

  remove(stored: StoredDraft): void {
    this.deleted.value = [stored, ...this.deleted.value];
    removeDraft(stored.id);
    void matchImagesToDrafts();
    const editor = this.opened.get(stored.id);
    if (editor) editor.draft.isKept.value = true;
    if (editor && editor === this.current.value) this.open(undefined);
  }
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export function useWorkspace(): Workspace {
  const workspace = useContext(WorkspaceContext);
  if (!workspace) throw new Error("This belongs inside the editor's page.");
  return workspace;
}
