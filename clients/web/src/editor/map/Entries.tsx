// Where troops march on, and when (T17).
import { Arrow } from "../../drawing/Arrow";
import { PlacedLabel } from "../../drawing/PlacedLabel";
import { coveringRect } from "../../drawing/svg";
import { ahead, centreOf, INCH } from "../../model/geometry";
import { sideClass } from "../../model/sides";
import { parentId } from "../file/entry";
import { commandsOf, sideOfEntry, tableSizeOf, unitsOf } from "../file/layout";
import { describeArrival, inwardFrom } from "../file/starts";
import { useEditor, type EditorState } from "../state/editor-state";

const entriesOf = ({ items }: EditorState) => items.value.filter(({ kind }) => kind === "entry");

export function Entries() {
  const editor = useEditor();
  const table = tableSizeOf(editor.file);
  return (
    <>
      {entriesOf(editor).map(({ entry, box }) => {
        const side = sideClass(sideOfEntry(entry.id));
        const along = (length: number) => ahead(centreOf(box), inwardFrom(box, table), length);
        return (
          <g key={entry.id} class={side}>
            <rect class="way-in" {...coveringRect(box)} />
            <Arrow class={`bold ${side}`} points={[along(-0.7 * INCH), along(2 * INCH)]} />
          </g>
        );
      })}
    </>
  );
}

export function EntryLabels() {
  const editor = useEditor();
  const owners = [...commandsOf(editor.file), ...unitsOf(editor.file)];
  return (
    <>
      {entriesOf(editor).map(({ entry, box }) => {
        const owner = owners.find(({ id }) => id === parentId(entry.id));
        return (
          <PlacedLabel key={entry.id} subject={box} stance="beside" rank="troops" forms={1} class="part">
            <span class={`chip ${sideClass(sideOfEntry(entry.id))}`}>
              {[owner?.name, owner && describeArrival(owner)].filter(Boolean).join(", ")}
            </span>
          </PlacedLabel>
        );
      })}
    </>
  );
}
