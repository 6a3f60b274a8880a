import { centreOf, wholeDegrees, type Box } from "../../model/geometry";
import { FieldRow, RequiredLength, RequiredNumber, SpotFields } from "../fields/fields";
import { place } from "../file/edits";
import type { LayoutItem } from "../file/layout";
import { useEditor } from "../state/editor-state";

/** An item's place in figures. Troops have a size of their own, and a trace has only its centre. */
export function BoxFields({ item }: { item: LayoutItem }) {
  const editor = useEditor();
  const { kind, entry, box, trace } = item;
  const change = (changes: Partial<Box>) =>
    editor.edit(editor.file, (file) => place(file, item, { ...box, ...changes }));
  const size = (label: string, key: "width" | "depth") => (
    <RequiredLength
      of={entry}
      label={label}
      length={box[key]}
      onChange={(to) => change({ [key]: to })}
    />
  );
  return (
    <FieldRow>
      <SpotFields of={entry} spot={centreOf(box)} onChange={(centre) => change({ centre })} />
      {!trace && kind !== "troops" && (
        <>
          {size("Width (″)", "width")}
          {size("Depth (″)", "depth")}
        </>
      )}
      {!trace && (
        <RequiredNumber
          of={entry}
          label={kind === "troops" ? "Facing (°)" : "Angle (°)"}
          step={5}
          value={box.facing}
          onChange={(degrees) => change({ facing: wholeDegrees(degrees) })}
        />
      )}
    </FieldRow>
  );
}
