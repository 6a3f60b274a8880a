import { FieldRow, NumberKey, RequiredNumber } from "../fields/fields";
import type { FileEntry } from "../file/entry";
import { entryTool } from "../map/army-tools";
import { ToolButton } from "../map/ToolButton";
import { useEditor } from "../state/editor-state";

/** The turn that an arrival has until its author gives another. */
export const FIRST_ARRIVAL = 2;

/** When a unit or a command marches on, and where (T17). `otherwise` is the entry that it has now. */
export function ArrivalFields({ of, otherwise }: { of: FileEntry; otherwise?: string }) {
  const editor = useEditor();
  const [entry] = of.list("entry");
  return (
    <>
      <FieldRow>
        <RequiredNumber
          of={of}
          label="Arrives in turn"
          min={1}
          value={of.number("arrives") ?? of.text("arrives")}
          onChange={(turn) => editor.set(of, "arrives", turn)}
        />
        <NumberKey
          of={of}
          name="arrives_on"
          label="Needs on a D6"
          standard="No roll"
          min={2}
          max={6}
        />
      </FieldRow>
      {!entry && <p class="quiet">With no entry, it comes over {otherwise ?? "the home edge"}.</p>}
      <div class="actions">
        <ToolButton tool={entryTool(of)} />
        {entry && (
          <button type="button" onClick={() => editor.show(entry.id)}>
            Select its entry
          </button>
        )}
      </div>
    </>
  );
}
