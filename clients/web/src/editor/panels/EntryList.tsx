import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon";
import { useBench } from "../bench";
import type { Entry } from "../file/entry";

export function EntryActions({ entry, unique }: { entry: Entry; unique?: boolean }) {
  const bench = useBench();
  return (
    <div class="actions">
      {!unique && (
        <button type="button" onClick={() => bench.duplicate(entry)}>
          <Icon name="copy" /> Duplicate
        </button>
      )}
      <button type="button" onClick={() => bench.remove(entry)}>
        <Icon name="close" /> Remove
      </button>
    </div>
  );
}

interface Props {
  title: string;
  entries: Entry[];
  summaryOf: (entry: Entry) => string;
  formOf: (entry: Entry) => ComponentChildren;
  adding: string;
  add: (file: Entry) => Entry;
}

/** Units, profiles and the like. The one that is selected is unfolded. */
export function EntryList({ title, entries, summaryOf, formOf, adding, add }: Props) {
  const bench = useBench();
  const { selected, checker } = bench;
  return (
    <section class="entries" aria-label={title}>
      <h3>{title}</h3>
      {entries.map((entry) => {
        const open = selected.value === entry.id;
        const faulty = checker.faults.value.some(({ owner }) => owner === entry.id);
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
      <button type="button" onClick={() => bench.edit(bench.file, add)}>
        <Icon name="plus" /> {adding}
      </button>
    </section>
  );
}
