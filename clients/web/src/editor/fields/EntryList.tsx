import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon";
import type { FileEntry } from "../file/entry";
import { useEditor } from "../state/editor-state";

export function EntryActions({ entry, unique }: { entry: FileEntry; unique?: boolean }) {
  const editor = useEditor();
  return (
    <div class="actions">
      {!unique && (
        <button type="button" onClick={() => editor.duplicate(entry)}>
          <Icon name="copy" /> Duplicate
        </button>
      )}
      <button type="button" onClick={() => editor.remove(entry)}>
        <Icon name="close" /> Remove
      </button>
    </div>
  );
}

interface Props {
  title: string;
  entries: FileEntry[];
  summaryOf: (entry: FileEntry) => string;
  formOf: (entry: FileEntry) => ComponentChildren;
  adding: string;
  add: (file: FileEntry) => FileEntry;
}

/** A list of units, profiles or the like, with the selected entry's form unfolded. */
export function EntryList({ title, entries, summaryOf, formOf, adding, add }: Props) {
  const editor = useEditor();
  const { selected, checker } = editor;
  return (
    <section class="entries" aria-label={title}>
      <h3>{title}</h3>
      {entries.map((entry) => {
        const open = selected.value === entry.id;
        const faulty = checker.problems.value.some(({ owner }) => owner === entry.id);
        return (
          <div key={entry.id} class={faulty ? "fold at-fault" : "fold"}>
            <button
              type="button"
              class="row"
              aria-expanded={open}
              onClick={() => (selected.value = open ? "" : entry.id)}
            >
              <b>{entry.name}</b> <span class="quiet">{summaryOf(entry)}</span>
              <Icon name="forward" />
            </button>
            {open && (
              <div class="stack">
                {formOf(entry)}
                <EntryActions entry={entry} />
              </div>
            )}
          </div>
        );
      })}
      <button type="button" onClick={() => editor.edit(editor.file, add)}>
        <Icon name="plus" /> {adding}
      </button>
    </section>
  );
}
