import { batch, computed, signal } from "@preact/signals";
import { Side } from "@proto/basics";
import type { Catalogue } from "@proto/workshop";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Spot } from "../../model/geometry";
import { sideClass, SIDES } from "../../model/sides";
import { failureOf, type Connection } from "../../net/connection";
import type { StoredDraft } from "../drafts/draft-store";
import { ScenarioDraft } from "../drafts/scenario-draft";
import type { Versions } from "../drafts/text-history";
import { duplicateEntry, removeEntry } from "../file/edits";
import { FileEntry, isWithin, listKey } from "../file/entry";
import { sketchOf } from "../file/layout";
import type { TomlValue } from "../toml/values";
import { DraftChecker, type LocatedProblem } from "./draft-checker";
import type { DrawTool } from "./draw-tool";
import { ruleSetNamed, type EditorRuleSet, type EditorRuleSets } from "./editor-rule-set";

/** What a reload keeps besides the draft itself. */
export interface KeptEditor {
  selected: string;
  tab: string;
  side: Side;
  versions: Versions;
}

interface Surroundings {
  server: Connection;
  catalogue: Catalogue;
  ruleSets: EditorRuleSets;
}

/** One open draft, and all that the editor's parts share: the selection, the tool and the tab. */
export class EditorState {
  readonly server: Connection;
  readonly catalogue: Catalogue;
  readonly ruleSets: EditorRuleSets;
  readonly draft: ScenarioDraft;
  readonly checker: DraftChecker;
  /** Whether the text is TOML, and so can be changed by the forms and the map. */
  readonly readable = computed((): boolean => this.draft.toml.value !== undefined);
  /** What the map draws: the server's reading or, until there is one, the page's sketch. */
  readonly pictured = computed(
    () =>
      (this.draft.preview.value ? undefined : this.checker.scenario.value) ??
      sketchOf(this.file, this.draft.items.value, this.ruleSet.file),
  );
  /** The id of the entry that is selected on the map or unfolded in a list. */
  readonly selected = signal("");
  readonly item = computed(() =>
    this.draft.items.value.find(({ entry }) => entry.id === this.selected.value),
  );
  /** The active drawing tool. With none, the pointer selects and moves. */
  readonly drawTool = signal<DrawTool | undefined>(undefined);
  readonly tab = signal("Scenario");
  readonly side = signal<Side>(Side.RED);
  /** A message that is shown over the map until it is dismissed. */
  readonly notice = signal("");
  /** Where the keyboard would use the drawing tool. */
  readonly cursor = signal<Spot | undefined>(undefined);
  /** A line that the Text tab has yet to go to. */
  readonly wantedLine = signal<number | undefined>(undefined);

  constructor(surroundings: Surroundings, stored: StoredDraft, kept?: KeptEditor) {
    this.server = surroundings.server;
    this.catalogue = surroundings.catalogue;
    this.ruleSets = surroundings.ruleSets;
    this.draft = new ScenarioDraft(
      stored,
      (notice) => (this.notice.value = notice),
      kept?.versions,
    );
    this.checker = new DraftChecker(this.server, this.draft);
    this.selected.value = kept?.selected ?? "";
    this.side.value = kept?.side ?? Side.RED;
    this.tab.value = kept?.tab ?? (this.readable.value ? "Scenario" : "Text");
  }

  kept(): KeptEditor {
    const { selected, tab, side, draft } = this;
    const versions = draft.history.kept();
    return { selected: selected.peek(), tab: tab.peek(), side: side.peek(), versions };
  }

  get file(): FileEntry {
    return this.draft.file.value;
  }

  get ruleSet(): EditorRuleSet {
    return ruleSetNamed(this.ruleSets, this.file.word("rules"));
  }

  /** The house rules of the draft's rule set. */
  get houseRuleTerms() {
    return this.catalogue.ruleSets.find(({ name }) => name === this.file.word("rules"));
  }

  /** Changes one entry of the draft. If `change` returns an entry, that entry is selected. */
  edit(
    { id }: FileEntry,
    change: (entry: FileEntry, file: FileEntry) => unknown,
    gesture?: unknown,
  ): void {
    try {
      const made = this.draft.change((file) => change(file.findOrMake(id), file), gesture);
      if (made instanceof FileEntry) this.show(made.id);
    } catch (error) {
      this.notice.value = failureOf(error).text;
    }
  }

  set(entry: FileEntry, key: string, value?: TomlValue, gesture?: unknown): void {
    this.edit(entry, (it) => it.set(key, value), gesture);
  }

  remove(entry: FileEntry): void {
    this.selected.value = "";
    this.edit(entry, (it, file) => removeEntry(file, it));
  }

  duplicate(entry: FileEntry): void {
    this.edit(entry, (it, file) => duplicateEntry(file, it));
  }

  /** Selects an entry, and turns to the panel in which it is changed. */
  show(id: string): void {
    const item = this.draft.items.value.findLast(({ entry }) => isWithin(id, entry.id));
    const side = SIDES.find((it) => isWithin(id, sideClass(it)));
    this.selected.value = item?.entry.id ?? id;
    if (side) this.side.value = side;
    this.tab.value = item ? "Map" : side ? "Armies" : tabFor(listKey(id), this.ruleSet);
  }

  showLine(line: number): void {
    batch(() => {
      this.tab.value = "Text";
      this.wantedLine.value = line;
    });
  }

  /** Goes to where a problem can be mended: its form or, for someone who is writing, its line. */
  showProblem({ owner, line }: LocatedProblem): void {
    if (owner !== undefined && this.tab.value !== "Text") this.show(owner);
    if (owner === undefined || this.tab.value === "Text") this.showLine(line);
  }
}

function tabFor(list: string, { tab }: EditorRuleSet): string {
  if (tab?.lists.includes(list)) return tab.title;
  return { "": "Scenario", house_rules: "Rules" }[list] ?? "Text";
}

export const EditorContext = createContext<EditorState | undefined>(undefined);

export function useEditor(): EditorState {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error("This belongs inside the editor.");
  return editor;
}
