import type { Part } from "@proto/position";
import type { Table } from "../model/table";
import { nameOf, profileOf, skirmishOf } from "../model/troops";
import { Problem } from "../ui/Rules";
import { Stepper } from "../ui/Stepper";
import type { Commander } from "./commander";
import type { Deploying } from "./deploying";
import { deploymentOf, divide, openGround, recount } from "./deployment";
import { Facing, Formation } from "./Editors";

interface Props {
  commander: Commander;
  /** It shows the draft. */
  table: Table;
  handler: Deploying;
}

export function DeploymentPanel({ commander, table, handler }: Props) {
  if (!commander.draft.value) {
    const change = () => commander.propose({ order: deploymentOf(table, commander.side) });
    return commander.awaited.value ? null : (
      <div class="scroll">
        <p>You are ready. Until the enemy is too, you can change your mind unseen.</p>
        <button type="button" onClick={change}>
          Change my deployment
        </button>
      </div>
    );
  }
  const billeted = !!commander.side && !!table.army(commander.side)?.sections.length;
  return (
    <>
      {" "}
      <div class="scroll">
        {" "}
        <p class="quiet">
          Here is a suggestion. Drag troops about your zone
          {billeted && " or into the buildings ringed in your colour"}. The enemy cannot see you do
          it.
        </p>
        <ul class="placements">
          {table.parts
            .sort((a, b) => a.unit - b.unit)
            .map((part) => {
              const selected = part.id === commander.selected.value;
              return (
                <li key={part.id}>
                  <button
                    type="button"
                    class="row"
                    aria-pressed={selected}
                    onClick={() => commander.select(selected ? 0 : part.id)}
                  >
                    <strong>{nameOf(table, part)}</strong>
                    <span>{part.section ? table.section(part.section).name : "in the open"}</span>
                  </button>
                  {selected && <PlacementEditor {...{ commander, table, handler, part }} />}
                </li>
              );
            })}
        </ul>
      </div>
      <footer>
        <Problem complaint={commander.complaints.value[0] ?? commander.preview.value?.refusal} />
        <button type="button" onClick={() => void commander.redraw().catch(commander.complain)}>
          Suggest another
        </button>
        <button
          type="button"
          class="primary"
          disabled={!commander.confirmable.value}
          onClick={() => commander.confirm()}
        >
          Ready <kbd>↵</kbd>
        </button>
      </footer>
    </>
  );
}

function PlacementEditor({ table, handler, part }: Props & { part: Part }) {
  const unit = table.unit(part.unit);
  const sections = new Set([...(table.army(part.side)?.sections ?? []), part.section]);
  const moveTo = (section: number) =>
    handler.put(section ? { case: "section", value: section } : openGround(table, part.side));
  return (
    <div class="editor">
      <label class="stepper">
        <span>Place</span>
        <select
          value={part.section}
          onChange={(event) => moveTo(Number(event.currentTarget.value))}
        >
          <option value={0}>In the open</option>
          {[...sections].filter(Boolean).map((id) => {
            const { name, skirmish } = table.section(id);
            return (
              <option key={id} value={id}>
                {skirmish ? `${name} (holds ${skirmish.capacity})` : name}
              </option>
            );
          })}
        </select>
      </label>
      <Facing handler={handler} />
      {part.footprint && profileOf(unit) && (
        <Formation
          files={skirmishOf(part)?.files ?? Math.min(part.models, 5)}
          models={part.models}
          onChange={(files) => handler.change((placement) => (placement.files = files))}
        />
      )}
      {part.models < unit.models && (
        <Stepper
          label="Models here"
          value={part.models}
          most={unit.models}
          onChange={(models) => handler.change((placement, all) => recount(all, placement, models))}
        />
      )}
      {part.models > 1 && (
        <button
          type="button"
          onClick={() => handler.change((placement, all) => divide(table, all, placement))}
        >
          Divide
        </button>
      )}
    </div>
  );
}
