import type { LayoutItem } from "../file/layout";
import { useEditor } from "../state/editor-state";

/** A button for each item, so that none can be lost beneath another or off the table. */
export function ItemButtons({ title, items }: { title: string; items: LayoutItem[] }) {
  const editor = useEditor();
  return (
    <section class="entries" aria-label={title}>
      <h3>{title}</h3>
      <div class="actions">
        {items.map(({ entry, title: name }) => (
          <button key={entry.id} type="button" onClick={() => editor.show(entry.id)}>
            {name || "Unnamed"}
          </button>
        ))}
      </div>
    </section>
  );
}
