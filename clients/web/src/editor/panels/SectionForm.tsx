import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { FieldRow, NumberInput, TextKey } from "../fields/fields";
import { BuildingName, NameKey } from "../fields/NameFields";
import { divideSection } from "../file/divide-section";
import { armyOf, openingsOf, type LayoutItem } from "../file/layout";
import { buildingOf, sectionsOfBuilding, setBuilding } from "../file/renaming";
import { useEditor } from "../state/editor-state";
import { DeploymentTick } from "./DeploymentTick";
import { houseRuleValue } from "./HouseRulesPanel";
import { ItemButtons } from "./ItemButtons";
import { PointsFields } from "./PointsFields";

const MOST_PARTS = 24;

export function SectionForm({ item, place }: { item: LayoutItem; place: ComponentChildren }) {
  const editor = useEditor();
  const { file, ruleSet } = editor;
  const { entry: section, box } = item;
  const join = (name?: string) =>
    editor.edit(section, (it, whole) => setBuilding(whole, it, name, ruleSet.file));
  return (
    <>
      <FieldRow>
        <NameKey of={section} />
        <TextKey
          of={section}
          name="building"
          label="Part of"
          standard="Stands alone"
          onChange={join}
        />
      </FieldRow>
      {sectionsOfBuilding(file, buildingOf(section)).length > 1 && (
        <BuildingName section={section} />
      )}
      {place}
      <DivideControl item={item} />
      <PointsFields
        of={section}
        beside={(side) => (
          <DeploymentTick deployer={armyOf(file, side)} section={section}>
            may deploy here
          </DeploymentTick>
        )}
      />
      <ruleSet.SectionFields section={section} />
      {section.has("openings") && (
        <ItemButtons title="Openings" items={openingsOf(file, section, box)} />
      )}
    </>
  );
}

function DivideControl({ item: { entry, box } }: { item: LayoutItem }) {
  const editor = useEditor();
  const chosen = useSignal<number | undefined>(undefined);
  const longest = houseRuleValue(editor, "longest_section") ?? Infinity;
  const wanted = chosen.value ?? Math.ceil(Math.max(box.width, box.depth) / longest);
  const count = Math.min(Math.max(Math.round(wanted), 2), MOST_PARTS);
  return (
    <div class="divider">
      <button
        type="button"
        onClick={() =>
          editor.edit(entry, (it, file) => divideSection(file, it, box, count, editor.ruleSet.file))
        }
      >
        Divide into
      </button>
      <label>
        <NumberInput
          field={`${entry.id}/parts`}
          label="Sections"
          value={count}
          min={2}
          max={MOST_PARTS}
          onChange={(it) => (chosen.value = it)}
        />{" "}
        sections
      </label>
    </div>
  );
}
