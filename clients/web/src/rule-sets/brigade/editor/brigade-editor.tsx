import { FieldRow, FlagKey, NumberKey, TextKey, WordKey } from "../../../editor/fields/fields";
import type { FileEntry } from "../../../editor/file/entry";
import type { EditorRuleSet } from "../../../editor/state/editor-rule-set";
import { useEditor } from "../../../editor/state/editor-state";
import { BRIGADE_FILE_RULES } from "./arms";
import { ArmsPanel } from "./ArmsPanel";
import { BrigadeFields, brigadeSummary, sketchBrigade } from "./UnitFields";

export const BRIGADE_EDITOR: EditorRuleSet = {
  name: "brigade",
  file: BRIGADE_FILE_RULES,
  newUnitName: "Brigade",
  summariseUnit: (_editor, unit) => brigadeSummary(unit),
  sketchUnit: sketchBrigade,
  UnitFields: BrigadeFields,
  SectionFields: ({ section }) => <NumberKey of={section} name="storeys" standard={1} />,
  ArmyFields: ({ army }) => (
    <FlagKey of={army} name="established" label="Garrisons start established" standard />
  ),
  CommandFields: GeneralFields,
  tab: { title: "Arms", lists: ["arms"], Panel: ArmsPanel },
};

/** A command has a general (B20) for as long as he has a name. */
function GeneralFields({ command }: { command: FileEntry }) {
  const editor = useEditor();
  const general = command.child("general");
  const setName = (name?: string) =>
    name ? editor.set(general, "name", name) : editor.set(command, "general");
  return (
    <FieldRow>
      <TextKey of={general} name="name" label="General" standard="None" onChange={setName} />
      {command.has("general") && (
        <WordKey
          of={general}
          name="grade"
          words={["gifted", "average", "poor"]}
          standard="average"
        />
      )}
    </FieldRow>
  );
}
