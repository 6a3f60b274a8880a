import { FieldRow, FlagKey, NumberKey, Tick, WordKey } from "../../../editor/fields/fields";
import type { FileEntry } from "../../../editor/file/entry";
import { sameName } from "../../../editor/file/names";
import { useEditor, type EditorState } from "../../../editor/state/editor-state";
import { namesIn, SIZES } from "./armoury";

/**
 * A section as the server last understood it, with the values that the file leaves to the rules.
 */
const checkedSection = ({ checker }: EditorState, section: FileEntry) =>
  checker.result.value?.scenario?.sections.find(({ name }) => sameName(name, section.name))
    ?.skirmish;

export function SkirmishSectionFields({ section }: { section: FileEntry }) {
  const editor = useEditor();
  const known = checkedSection(editor, section);
  const plain = editor.file.flag("plain_buildings");
  return (
    <>
      <FieldRow>
        <WordKey
          of={section}
          name="structure"
          words={namesIn(editor, "structures")}
          standard="timber-house"
        />
        <WordKey
          of={section}
          name="largest"
          label="Largest that fits"
          words={SIZES}
          standard="man"
        />
      </FieldRow>
      <FieldRow>
        <NumberKey of={section} name="storeys" standard={1} />
        <NumberKey of={section} name="capacity" standard={known?.capacity} />
        <NumberKey of={section} name="toughness" standard={known?.structure?.toughness} />
        <NumberKey
          of={section}
          name="damage_points"
          label="Damage"
          standard={known?.structure?.damagePoints}
        />
      </FieldRow>
      <div class="ticks">
        <FlagKey of={section} name="roofless" />
        <FlagKey of={section} name="parapet" />
        <FlagKey of={section} name="plain" label="Only difficult ground" standard={plain} />
        {section.flag("parapet") && (
          <Tick
            checked={section.flag("bears_machine", known?.bearsMachine)}
            onChange={(bears) => editor.set(section, "bears_machine", bears)}
          >
            Bears a war machine
          </Tick>
        )}
      </div>
    </>
  );
}
