import { capitalised } from "../../model/format";
import { INCH } from "../../model/geometry";
import { sideClass, SIDES } from "../../model/sides";
import { FieldRow, NumberKey, ProseKey, RequiredNumber, TextKey, WordKey } from "../fields/fields";
import { inInches } from "../file/entry";
import { tableSizeOf } from "../file/layout";
import { resizeTable } from "../file/table-size";
import { useEditor } from "../state/editor-state";

export function ScenarioPanel() {
  const editor = useEditor();
  const { file, ruleSet } = editor;
  const drawn = tableSizeOf(file);
  const { x: width, y: depth } = file.point("table") ?? { x: drawn.width, y: drawn.depth };
  const resize = (x: number, y: number) => editor.edit(file, (it) => resizeTable(it, { x, y }));
  return (
    <div class="form">
      <TextKey of={file} name="title" />
      <ProseKey of={file} name="description" hint="Everyone may read this." />
      <FieldRow>
        <RequiredNumber
          of={file}
          label="Table width (″)"
          isLength
          value={inInches(width)}
          onChange={(x) => resize(x * INCH, depth)}
        />
        <RequiredNumber
          of={file}
          label="Table depth (″)"
          isLength
          value={inInches(depth)}
          onChange={(y) => resize(width, y * INCH)}
        />
      </FieldRow>
      <FieldRow>
        <NumberKey of={file} name="turns" />
        <NumberKey of={file} name="extra_turns" label="More at dusk" standard={0} />
        <WordKey
          of={file}
          name="first"
          label="Moves first"
          words={SIDES.map(sideClass)}
          standard="red"
        />
      </FieldRow>
      {ruleSet.ScenarioFields && <ruleSet.ScenarioFields />}
      <p class="quiet">
        {capitalised(file.word("rules") || "no")} rules. Draw with the tools beneath the map, then
        fill in the armies. This browser keeps the draft as you type; Save makes a file of it.
      </p>
    </div>
  );
}
