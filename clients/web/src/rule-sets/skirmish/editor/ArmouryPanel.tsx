import { EntryList } from "../../../editor/fields/EntryList";
import { FieldRow, FlagKey, NumberKey, WordKey } from "../../../editor/fields/fields";
import { NameKey } from "../../../editor/fields/NameFields";
import { freeName } from "../../../editor/file/edits";
import type { FileEntry } from "../../../editor/file/entry";
import { useEditor, type EditorState } from "../../../editor/state/editor-state";
import { capitalised } from "../../../model/format";
import {
  ARMOURY,
  baseEntryOf,
  CHARACTERISTICS,
  knownEntries,
  SIZES,
  SPREADS,
  type ArmouryList,
} from "./armoury";

const WORDS: Partial<Record<string, string[]>> = { size: SIZES, spread: SPREADS };

/** A scenario's own profiles, weapons and structures. */
export function ArmouryPanel() {
  const editor = useEditor();
  return (
    <div class="form">
      <p class="quiet">
        Each starts like a stock one and changes what you fill in. Units and buildings can then use
        it.
      </p>
      {ARMOURY.map((list) => {
        const one = list.slice(0, -1);
        return (
          <EntryList
            key={list}
            title={capitalised(list)}
            entries={editor.file.list(list)}
            summaryOf={(entry) =>
              `like ${baseEntryOf(entry, knownEntries(editor, list, entry)).name}`
            }
            formOf={(entry) => <ArmouryEntryFields list={list} entry={entry} />}
            adding={`Add a ${one}`}
            add={(file) => file.add(list, { name: freeName(file, `New ${one}`) })}
          />
        );
      })}
    </div>
  );
}

/**
 * Changes what an entry is `like`, dropping keys that no longer apply: a bow's differ from a gun's.
 */
function setLike(editor: EditorState, entry: FileEntry, known: FileEntry[], like?: string): void {
  editor.edit(entry, (it) => {
    const old = baseEntryOf(it, known);
    it.set("like", like);
    for (const key of Object.keys(old.table)) {
      if (!baseEntryOf(it, known).has(key)) it.set(key);
    }
  });
}

/**
 * The form of a profile, weapon or structure: one control for each key of the entry that it is
 * `like`.
 */
function ArmouryEntryFields({ list, entry }: { list: ArmouryList; entry: FileEntry }) {
  const editor = useEditor();
  const known = knownEntries(editor, list, entry);
  const base = baseEntryOf(entry, known);
  const blasts = (entry.word("spread") || base.word("spread")) === "blast";
  const keys = Object.keys(base.table).filter(
    (key) => key !== "name" && key !== "like" && (blasts || !key.startsWith("blast")),
  );
  const flags = keys.filter((key) => typeof base.get(key) === "boolean");
  // An entry with no `like` is like the one of its name, and must stay so under another.
  const keepBase = (it: FileEntry) => {
    const implied = baseEntryOf(it, known);
    if (!it.has("like") && implied !== known[0]) it.set("like", implied.name);
  };
  const control = (name: string) => {
    const words = WORDS[name];
    if (words)
      return <WordKey key={name} of={entry} {...{ name, words }} standard={base.text(name)} />;
    const label = CHARACTERISTICS.includes(name) ? name.toUpperCase() : undefined;
    const isLength = name.endsWith("range");
    return (
      <NumberKey
        key={name}
        of={entry}
        {...{ name, label, isLength }}
        standard={base.number(name)}
      />
    );
  };
  return (
    <>
      <FieldRow>
        <NameKey of={entry} prepare={keepBase} />
        <WordKey
          of={entry}
          name="like"
          words={known.map(({ name }) => name)}
          standard={entry.has("like") ? undefined : base.name}
          onChange={(like) => setLike(editor, entry, known, like)}
        />
      </FieldRow>
      <div class={`figures ${list}`}>{keys.filter((key) => !flags.includes(key)).map(control)}</div>
      {flags.map((name) => (
        <FlagKey key={name} of={entry} name={name} standard={base.flag(name)} />
      ))}
    </>
  );
}
