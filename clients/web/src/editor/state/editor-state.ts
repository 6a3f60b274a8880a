import { batch, computed, signal } from "@preact/signals";
import { Side } from "@proto/basics";
import type { Catalogue } from "@proto/workshop";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Spot } from "../../model/geometry";
import { failureOf, type Connection } from "../../net/connection";
import type { StoredDraft } from "../drafts/draft-store";
import { ScenarioDraft } from "../drafts/scenario-draft";
import type { TextHistory, Versions } from "../drafts/text-history";
import { duplicateEntry, removeEntry } from "../file/edits";
import { FileEntry, isWithin, listKey } from "../file/entry";
import { layoutOf, sideOfEntry } from "../file/layout";
import { sketchOf } from "../file/sketch";
import { DraftPicture } from "../picture/draft-picture";
import type { TomlValue } from "../toml/values";
import { DraftChecker, type LocatedProblem } from "./draft-checker";
import type { DrawTool } from "./draw-tool";
import { ruleSetNamed, type EditorRuleSet, type EditorRuleSets } from "./editor-rule-set";
import { Tracing } from "./tracing";

/** What `selected` holds while the picture is being laid. No entry has this id. */
export const PICTURE = "picture";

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
  readonly picture: DraftPicture;
  readonly items = computed(() =>
    layoutOf(this.file, (unit) => this.ruleSet.sketchUnit(this, unit).base),
  );
  /** Whether the text is TOML, and so can be changed by the forms and the map. */
  readonly readable = computed((): boolean => this.draft.toml.value !== undefined);
  /** What the map draws: the server's reading or, until there is one, the page's sketch. */
  readonly pictured = computed(
    () =>
      (this.draft.preview.value ? undefined : this.checker.scenario.value) ??
      sketchOf(this.file, this.items.value, this.ruleSet.file),
  );
  /** The id of the entry that is selected on the map or unfolded in a list. */
  readonly selected = signal("");
  readonly item = computed(() =>
    this.items.value.find(({ entry }) => entry.id === this.selected.value),
  );
  private readonly pickedPoint = signal<{ id: string; index: number } | undefined>(undefined);
  /** Which point of the selected path or outline is in hand. With none, the whole shape is. */
  readonly point = computed(() => {
    const [picked, item] = [this.pickedPoint.value, this.item.value];
    const stands = picked && picked.id === item?.entry.id && item.trace?.points[picked.index];
    return stands ? picked.index : undefined;
  });
  /** Whether the picture is in hand, and so takes the map's drags and keys, and undo. */
  readonly layingPicture = computed(
    (): boolean => this.selected.value === PICTURE && this.tab.value === "Map",
  );
  readonly tracing = new Tracing(this);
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
    this.picture = new DraftPicture(this.draft);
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

  /** What Undo and Redo act on: the shape that is being drawn, the picture, or else the text. */
  get history(): Pick<TextHistory, "canUndo" | "canRedo" | "undo" | "redo"> {
    if (this.tracing.points.value.length > 0) return this.tracing;
    return this.layingPicture.value ? this.picture.history : this.draft.history;
  }

  /** Changes one entry of the draft. If `change` returns an entry, that is selected and returned. */
  edit(
    { id }: FileEntry,
    change: (entry: FileEntry, file: FileEntry) => unknown,
    gesture?: unknown,
  ): FileEntry | undefined {
    try {
      const made = this.draft.change((file) => change(file.findOrMake(id), file), gesture);
      if (!(made instanceof FileEntry)) return undefined;
      this.show(made.id);
      return made;
    } catch (error) {
      this.notice.value = failureOf(error).text;
      return undefined;
    }
  }

  set(entry: FileEntry, key: string, value?: TomlValue, gesture?: unknown): void {
    this.edit(entry, (it) => it.set(key, value), gesture);
  }

  remove(entry: FileEntry): void {
    this.selected.value = "";
    this.edit(entry, (it, file) => removeEntry(file, it, this.ruleSet.file));
  }

  duplicate(entry: FileEntry): void {
    const item = this.items.value.find((it) => it.entry.id === entry.id);
    this.edit(entry, (it, file) => duplicateEntry(file, it, item));
  }

  pickPoint(index?: number): void {
    this.pickedPoint.value = index === undefined ? undefined : { id: this.selected.value, index };
  }

  /** Takes up a drawing tool or, given none, puts it down. The keyboard needs a `cursor`. */
  takeUp(tool?: DrawTool, cursor?: Spot): void {
    batch(() => {
      this.tracing.end();
      this.drawTool.value = tool;
      this.cursor.value = tool && cursor;
    });
  }

  /** Selects an entry, and turns to the panel in which it is changed. */
  show(id: string): void {
    const item = this.items.value.findLast(({ entry }) => isWithin(id, entry.id));
    const side = sideOfEntry(id);
    // Troops have their form in both tabs.
    const onMap =
      id === PICTURE || (item && !(item.kind === "troops" && this.tab.value === "Armies"));
    // Whatever is within a unit or a command is changed in that one's form.
    const selected = item?.entry.id ?? (side ? id.split("/").slice(0, 4).join("/") : id);
    if (selected !== this.selected.value) this.pickPoint();
    this.selected.value = selected;
    if (side) this.side.value = side;
    this.tab.value = onMap ? "Map" : side ? "Armies" : tabFor(listKey(id), this.ruleSet);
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
