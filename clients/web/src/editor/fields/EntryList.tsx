import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { isWithin, type FileEntry } from "../file/entry";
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
  /** Further controls, beside the button that adds. */
  children?: ComponentChildren;
}

/** A list of units, profiles or the like, with the selected entry's form unfolded. */
export function EntryList({ title, entries, summaryOf, formOf, adding, add, children }: Props) {
  const editor = useEditor();
  const { selected, checker } = editor;
  const list = useRef<HTMLElement>(null);
  const count = useRef(entries.length);
  /** Scrolling to this one would put another button under the pointer. */
  const unfoldedByHand = useRef("");
  // An entry that has just been added is named next, and one picked on the map may be out of sight.
  useLayoutEffect(() => {
    const form = list.current?.querySelector(".fold:has(> .stack)");
    const added = entries.length === count.current + 1;
    count.current = entries.length;
    if (unfoldedByHand.current !== selected.value) {
      for (const part of [form, form?.firstElementChild])
        part?.scrollIntoView({ block: "nearest" });
    }
    unfoldedByHand.current = "";
    if (added && matchMedia("(pointer: fine)").matches) form?.querySelector("input")?.select();
  }, [selected.value, entries.length]);
  return (
    <section ref={list} class="entries" aria-label={title}>
      <h3>{title}</h3>
      {entries.map((entry) => {
        const open = selected.value === entry.id;
        const faulty = checker.problems.value.some(({ owner = "" }) => isWithin(owner, entry.id));
        return (
          <div key={entry.id} class={faulty ? "fold at-fault" : "fold"}>
            <button
              type="button"
              class="row"
              aria-expanded={open}
              onClick={() => (selected.value = unfoldedByHand.current = open ? "" : entry.id)}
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
      <div class="actions">
        <button type="button" onClick={() => editor.edit(editor.file, add)}>
          <Icon name="plus" /> {adding}
        </button>
        {children}
      </div>
    </section>
  );
}
