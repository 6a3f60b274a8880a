import { computed, signal, type Signal } from "@preact/signals";
import { Side } from "@proto/basics";
import type { Catalogue } from "@proto/workshop";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { TomlValue } from "smol-toml";
import { keepForReload, keptBeforeReload } from "../../browser/reload-state";
import { sideClass, SIDES } from "../../model/sides";
import type { Connection } from "../../net/connection";
import { duplicateEntry, removeEntry } from "../file/edits";
import { FileEntry, isWithin, listKey } from "../file/entry";
import { sketchOf } from "../file/layout";
import { DraftChecker } from "./draft-checker";
import type { DrawTool } from "./draw-tool";
import type { EditorRuleSet, EditorRuleSets } from "./editor-rule-set";
import type { ScenarioDraft } from "./scenario-draft";

/** Everything that the editor's parts share: the draft, the selection, the tool and the tab. */
export class EditorState {
  readonly checker: DraftChecker;
  /** As much of the draft as the map draws. */
  readonly sketch = computed(() => sketchOf(this.file, this.draft.items.value, this.ruleSet.file));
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

  constructor(
    readonly server: Connection,
    readonly catalogue: Catalogue,
    private readonly ruleSets: EditorRuleSets,
    readonly draft: ScenarioDraft,
  ) {
    for (const name of ["selected", "tab", "side"] as const) {
      const field: Signal<unknown> = this[name];
      field.value = keptBeforeReload(`editor/${name}`) ?? field.value;
      keepForReload(`editor/${name}`, () => field.peek());
    }
    this.checker = new DraftChecker(server, this.draft);
  }

  get file(): FileEntry {
    return this.draft.file.value;
  }

  get ruleSet(): EditorRuleSet {
    return this.ruleSetNamed(this.file.word("rules"));
  }

  /** A draft whose `rules` is missing or misspelt is edited under the first rule set. */
  ruleSetNamed(rules: string): EditorRuleSet {
    return this.ruleSets.find(({ name }) => name === rules) ?? this.ruleSets[0];
  }

  /** The house rules of the draft's rule set. */
  get houseRuleTerms() {
    return this.catalogue.ruleSets.find(({ name }) => name === this.file.word("rules"));
  }

  open(text: string): void {
    this.draft.open(text);
    this.drawTool.value = undefined;
    this.notice.value = "";
    this.show("");
  }

  /** Changes one entry of the draft. If `change` returns an entry, that entry is selected. */
  edit(
    { id }: FileEntry,
    change: (entry: FileEntry, file: FileEntry) => unknown,
    gesture?: unknown,
  ): void {
    const made = this.draft.change((file) => change(file.findOrMake(id), file), gesture);
    if (made instanceof FileEntry) this.show(made.id);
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
