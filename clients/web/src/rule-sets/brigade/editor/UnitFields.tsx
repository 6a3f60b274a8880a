import { create } from "@bufbuild/protobuf";
import { BrigadePartSchema, Morale } from "@proto/brigade";
import { UnitSchema } from "@proto/scenario";
import { FieldRow, FlagKey, NumberKey, WordKey } from "../../../editor/fields/fields";
import { NameKey } from "../../../editor/fields/NameFields";
import type { FileEntry } from "../../../editor/file/entry";
import { folded } from "../../../editor/file/names";
import type { UnitSketch } from "../../../editor/state/editor-rule-set";
import { useEditor, type EditorState } from "../../../editor/state/editor-state";
import { BRIGADE_TROOPS } from "../troops";
import { armNameOf, setArm, STOCK_ARM_NAMES, stockArmOf } from "./arms";

const MORALES = ["formed", "disordered", "shaken", "routing"];

export function brigadeSummary(unit: FileEntry): string {
  const arm = folded(armNameOf(unit));
  return `${arm === "infantry" ? "" : `${arm}, `}class ${unit.text("class").toUpperCase() || "B"}`;
}

export function sketchBrigade({ file }: EditorState, entry: FileEntry): UnitSketch {
  const { arm, battery } = stockArmOf(file, entry);
  const unit = create(UnitSchema, {
    models: 1,
    rules: { case: "brigade", value: { arm, battery } },
  });
  const morale = Morale.FORMED + Math.max(MORALES.indexOf(entry.word("morale")), 0);
  const value = create(BrigadePartSchema, { morale });
  return { unit, part: { case: "brigade", value }, base: BRIGADE_TROOPS.roughFootprint(unit, 1) };
}

export function BrigadeFields({ unit, army }: { unit: FileEntry; army: FileEntry }) {
  const editor = useEditor();
  const { file } = editor;
  return (
    <>
      <NameKey of={unit} />
      <FieldRow>
        <WordKey
          of={unit}
          name="arm"
          words={[...STOCK_ARM_NAMES, ...file.list("arms").map(({ name }) => name)]}
          standard={unit.has("arm") ? undefined : armNameOf(unit)}
          onChange={(arm) => arm && editor.edit(unit, (it) => setArm(it, arm))}
        />
        <WordKey of={unit} name="class" words={["A", "B", "C"]} standard="B" />
      </FieldRow>
      <FieldRow>
        <NumberKey of={unit} name="points" standard={1} />
        <NumberKey of={unit} name="casualties" standard={0} />
        <WordKey of={unit} name="morale" words={MORALES} standard="formed" />
      </FieldRow>
      {(stockArmOf(file, unit).name === "infantry" || unit.has("established")) && (
        <FlagKey
          of={unit}
          name="established"
          label="Starts established"
          standard={army.flag("established", true)}
        />
      )}
    </>
  );
}
