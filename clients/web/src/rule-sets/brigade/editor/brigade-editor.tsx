import { FieldRow, FlagKey, NumberKey, WordKey } from "../../../editor/fields/fields";
import { NameKey } from "../../../editor/fields/NameFields";
import type { FileEntry } from "../../../editor/file/entry";
import type { EditorRuleSet } from "../../../editor/state/editor-rule-set";

const brigadeSummary = (unit: FileEntry) =>
  `${unit.flag("battery") ? "battery, " : ""}class ${unit.text("class").toUpperCase() || "B"}`;

const BrigadeFields = ({ unit, army }: { unit: FileEntry; army: FileEntry }) => (
  <>
    <NameKey of={unit} />
    <FieldRow>
      <WordKey of={unit} name="class" words={["A", "B", "C"]} standard="B" />
      <NumberKey of={unit} name="points" standard={1} />
    </FieldRow>
    <div class="ticks">
      <FlagKey of={unit} name="battery" />
      <FlagKey
        of={unit}
        name="established"
        label="Starts established"
        standard={army.flag("established", true)}
      />
    </div>
  </>
);

export const BRIGADE_EDITOR: EditorRuleSet = {
  name: "brigade",
  file: { newUnitKeys: {} },
  newUnitName: "Brigade",
  summariseUnit: (_editor, unit) => brigadeSummary(unit),
  UnitFields: BrigadeFields,
  SectionFields: ({ section }) => <NumberKey of={section} name="storeys" standard={1} />,
  ArmyFields: ({ army }) => (
    <FlagKey of={army} name="established" label="Garrisons start established" standard />
  ),
};
