import { useBench } from "../bench";
import type { Thing } from "../file/layout";

/** A button for each, so that nothing can be lost beneath something else or off the table. */
export function Things({ title, things }: { title: string; things: Thing[] }) {
  const bench = useBench();
  return (
    <section class="entries" aria-label={title}>
      <h3>{title}</h3>
      <div class="actions">
        {things.map(({ entry, title: name }) => (
          <button key={entry.id} type="button" onClick={() => bench.show(entry.id)}>
            {name || "Unnamed"}
          </button>
        ))}
      </div>
    </section>
  );
}
