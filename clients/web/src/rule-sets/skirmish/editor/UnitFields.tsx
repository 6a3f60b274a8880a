import { FieldRow, FlagKey, NumberKey, WordKey } from "../../../editor/fields/fields";
import { NameKey } from "../../../editor/fields/NameFields";
import type { FileEntry } from "../../../editor/file/entry";
import { entryNamed } from "../../../editor/file/layout";
import { sameName } from "../../../editor/file/names";
import { useEditor, type EditorState } from "../../../editor/state/editor-state";
import { CHARACTERISTICS, knownEntries, namesIn } from "./armoury";

/**
 * A unit's models as the server counted them, which for a war machine's crew follows a house rule.
 */
const modelsIn = ({ checker }: EditorState, unit: FileEntry) =>
  checker.result.value?.scenario?.units.find(({ name }) => sameName(name, unit.name))?.models;

export function skirmishSummary(editor: EditorState, unit: FileEntry): string {
  const models = unit.number("models") ?? modelsIn(editor, unit) ?? 1;
  const troops = `${models} × ${unit.text("profile") || "man"}`;
  return [troops, unit.word("weapon")].filter(Boolean).join(", ");
}

export function SkirmishUnitFields({ unit }: { unit: FileEntry }) {
  const editor = useEditor();
  const profile = entryNamed(knownEntries(editor, "profiles"), unit.text("profile") || "man");
  return (
    <>
      <NameKey of={unit} />
      <FieldRow>
        <WordKey of={unit} name="profile" words={namesIn(editor, "profiles")} standard="man" />
        <NumberKey of={unit} name="models" standard={modelsIn(editor, unit)} />
        <NumberKey of={unit} name="points" standard={1} />
      </FieldRow>
      <dl class="characteristics">
        {CHARACTERISTICS.map((key) => (
          <div key={key}>
            <dt>{key.toUpperCase()}</dt>
            <dd>{profile?.text(key)}</dd>
          </div>
        ))}
      </dl>
      <FieldRow>
        <WordKey
          of={unit}
          name="weapon"
          words={["none", ...namesIn(editor, "weapons")]}
          standard="none"
        />
        <WordKey of={unit} name="armour" words={["none", "light", "heavy"]} standard="none" />
      </FieldRow>
      <div class="ticks">
        <FlagKey of={unit} name="shield" />
        <FlagKey of={unit} name="skirmisher" label="Skirmishers" />
        <FlagKey of={unit} name="ram" label="Battering ram" />
      </div>
    </>
  );
}
