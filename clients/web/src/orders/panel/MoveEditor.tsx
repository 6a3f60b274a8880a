// The panel's controls for a move: facing, formation and waypoints.
import { moveOf, type DraftOrder } from "../../model/orders";
import type { View } from "../../model/view";
import { ruleSetOf } from "../../rule-sets/registry";
import { Choice } from "../../ui/Choice";
import { IconButton } from "../../ui/Icon";
import { Stepper } from "../../ui/Stepper";
import type { TroopTool } from "../map/troop-tool";
import type { OrderComposer } from "../order-composer";

interface Props {
  composer: OrderComposer;
  view: View;
  draft: DraftOrder;
  tool: TroopTool;
}

export const TURN_STEP = 15;

export function FacingStepper({ tool }: { tool: TroopTool }) {
  const facing = tool.footprint?.facing;
  if (facing === undefined) return null;
  return (
    <div class="stepper" role="group" aria-label="Facing">
      <span>Facing</span>
      <IconButton icon="left" label="Turn left" onClick={() => tool.face(facing - TURN_STEP)} />
      <output>{`${facing}°`}</output>
      <IconButton icon="right" label="Turn right" onClick={() => tool.face(facing + TURN_STEP)} />
    </div>
  );
}

/** The choice between loose order and ranks of so many models. */
export function FormationChoice(props: {
  files: number;
  models: number;
  onChange: (files: number) => void;
}) {
  const { files, models, onChange } = props;
  if (models < 2) return null;
  const choices = [
    { value: true, label: "In ranks" },
    { value: false, label: "Loose" },
  ];
  return (
    <>
      <Choice
        label="Formation"
        value={files > 0}
        choices={choices}
        onChange={(ranks) => onChange(ranks ? Math.min(models, 5) : 0)}
      />
      {files > 0 && (
        <Stepper
          label="Models to a rank"
          value={files}
          least={1}
          most={models}
          onChange={onChange}
        />
      )}
    </>
  );
}

export function MoveEditor({ composer, view, draft, tool }: Props) {
  const move = moveOf(draft.order);
  const part = move && view.part(move.part);
  if (!part) return null;
  const { addingWaypoint, preview } = composer;
  const { troops } = ruleSetOf(view);
  const asked = "files" in move ? move.files : undefined;
  const files = asked ?? troops.filesOf?.(preview.value?.parts[0] ?? part);
  const setFiles = (value: number) =>
    composer.edit(({ kind }) => {
      if (kind.case === "move") kind.value.files = value;
    });
  return (
    <>
      <FacingStepper tool={tool} />
      {files !== undefined && troops.canReform?.(view.unit(part.unit)) && (
        <FormationChoice files={files} models={part.models} onChange={setFiles} />
      )}
      <div class="actions">
        <button
          type="button"
          aria-pressed={addingWaypoint.value}
          onClick={() => (addingWaypoint.value = !addingWaypoint.value)}
        >
          {addingWaypoint.value ? "Pick the next spot" : "Go on from here"}
        </button>
        {move.waypoints.length > 0 && (
          <button
            type="button"
            onClick={() => composer.edit((order) => moveOf(order)?.waypoints.splice(0))}
          >
            Go straight there
          </button>
        )}
      </div>
    </>
  );
}
