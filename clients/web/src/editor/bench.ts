import { computed, signal } from "@preact/signals";
import { Side } from "@proto/basics";
import type { Catalogue } from "@proto/workshop";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { TomlValue } from "smol-toml";
import { sideClass, SIDES } from "../model/sides";
import type { Connection } from "../net/connection";
import { Checker } from "./checker";
import { Draft } from "./draft";
import { ARMOURY, duplicate, remove } from "./file/edits";
import { Entry, isWithin, listKey } from "./file/entry";
import type { Pen } from "./map/pens";

/** Everything that the editor's parts share: the draft, and what the user has in hand. */
export class Bench {
  readonly draft = new Draft();
  readonly checker: Checker;
  /** The id of the entry that is selected on the map or unfolded in a list. */
  readonly selected = signal("");
  readonly thing = computed(() =>
    this.draft.things.value.find(({ entry }) => entry.id === this.selected.value),
  );
  /** Without one, the pointer selects and moves. */
  readonly pen = signal<Pen | undefined>(undefined);
  readonly tab = signal("Scenario");
  readonly side = signal<Side>(Side.RED);
  /** Something to tell the user, until it is dismissed. */
  readonly notice = signal("");

  constructor(
    readonly server: Connection,
    readonly catalogue: Catalogue,
  ) {
    this.checker = new Checker(server, this.draft);
  }

  get file(): Entry {
    return this.draft.file.value;
  }

  /** The house rules of the draft's rule set. */
  get terms() {
    return this.catalogue.ruleSets.find(({ name }) => name === this.file.word("rules"));
  }

  open(text: string): void {
    this.draft.open(text);
    this.pen.value = undefined;
    this.notice.value = "";
    this.show("");
  }

  /** Changes one entry, and selects whatever entry that makes. */
  edit({ id }: Entry, change: (entry: Entry, file: Entry) => unknown, gesture?: unknown): void {
    const made = this.draft.change((file) => change(file.reach(id), file), gesture);
    if (made instanceof Entry) this.show(made.id);
  }

  set(entry: Entry, key: string, value?: TomlValue, gesture?: unknown): void {
    this.edit(entry, (it) => it.set(key, value), gesture);
  }

  remove(entry: Entry): void {
    this.selected.value = "";
    this.edit(entry, (it, file) => remove(file, it));
  }

  duplicate(entry: Entry): void {
    this.edit(entry, (it, file) => duplicate(file, it));
  }

  /** Selects an entry, and turns to the panel in which it is changed. */
  show(id: string): void {
    const thing = this.draft.things.value.findLast(({ entry }) => isWithin(id, entry.id));
    const side = SIDES.find((it) => isWithin(id, sideClass(it)));
    this.selected.value = thing?.entry.id ?? id;
    if (side) this.side.value = side;
    this.tab.value = thing ? "Map" : side ? "Armies" : tabFor(listKey(id));
  }
}

function tabFor(list: string): string {
  if (ARMOURY.some((key) => key === list)) return "Armoury";
  return { "": "Scenario", house_rules: "Rules" }[list] ?? "Text";
}

export const BenchContext = createContext<Bench | undefined>(undefined);

export function useBench(): Bench {
  const bench = useContext(BenchContext);
  if (!bench) throw new Error("This belongs inside the editor.");
  return bench;
}
