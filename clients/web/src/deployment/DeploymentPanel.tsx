import type { Part } from "@proto/position";
import { useEffect, useRef } from "preact/hooks";
import { partName } from "../descriptions/troops";
import type { View } from "../model/view";
import { FacingStepper, FormationChoice } from "../orders/MoveEditor";
import type { OrderComposer } from "../orders/order-composer";
import { ruleSetOf } from "../rule-sets/registry";
import { ConfirmBar } from "../ui/ActionBar";
import { FailureNote } from "../ui/RuleLink";
import { Stepper } from "../ui/Stepper";
import type { DeploymentTool } from "./deployment-tool";
import { deploymentOf, dividePlacement, openGround, setModelCount } from "./placements";

interface Props {
  composer: OrderComposer;
  /** The view with the draft deployment's troops in it. */
  view: View;
  tool: DeploymentTool;
}

export function DeploymentPanel({ composer, view, tool }: Props) {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const row = list.current?.querySelector("li > [aria-pressed=true]");
    row?.parentElement?.scrollIntoView({ block: "nearest" });
    row?.scrollIntoView({ block: "nearest" });
  }, [composer.selected.value]);
  if (!composer.draft.value) {
    const change = () => composer.propose({ order: deploymentOf(view, composer.side) });
    return composer.awaited.value ? null : (
      <div class="scroll">
        <p>You are ready. Until the enemy is too, you can change your mind unseen.</p>
        <button type="button" onClick={change}>
          Change my deployment
        </button>
      </div>
    );
  }
  const hasSections = !!composer.side && !!view.army(composer.side)?.sections.length;
  const another = (
    <button
      type="button"
      onClick={() => void composer.suggestAnother().catch(composer.showFailure)}
    >
      Suggest another
    </button>
  );
  return (
    <>
      <div class="scroll">
        <p class="quiet">
          Here is a suggestion. Drag troops about your zone
          {hasSections && " or into the buildings ringed in your colour"}. The enemy cannot see you
          do it.
        </p>
        <ul ref={list} class="placements">
          {view.parts
            .sort((a, b) => a.unit - b.unit)
            .map((part) => {
              const selected = part.id === composer.selected.value;
              return (
                <li key={part.id}>
                  <button
                    type="button"
                    class="row"
                    aria-pressed={selected}
                    onClick={() => composer.select(selected ? 0 : part.id)}
                  >
                    <strong>{partName(view, part)}</strong>
                    <span>{part.section ? view.section(part.section).name : "in the open"}</span>
                  </button>
                  {selected && <PlacementEditor {...{ composer, view, tool, part }} />}
                </li>
              );
            })}
        </ul>
      </div>
      <footer>
        <FailureNote failure={composer.failures.value[0] ?? composer.preview.value?.refusal} />
      </footer>
      <ConfirmBar
        key={`${composer.side}/${composer.draftsBegun}`}
        other={another}
        disabled={!composer.confirmable.value}
        onConfirm={() => composer.confirm()}
      >
        Ready <kbd>↵</kbd>
      </ConfirmBar>
    </>
  );
}

function PlacementEditor({ view, tool, part }: Props & { part: Part }) {
  const ruleSet = ruleSetOf(view);
  const unit = view.unit(part.unit);
  const sections = new Set([...(view.army(part.side)?.sections ?? []), part.section]);
  const moveTo = (section: number) =>
    tool.put(section ? { case: "section", value: section } : openGround(view, part.side));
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
            const { name } = view.section(id);
            const capacity = ruleSet.sections?.capacityOf(view.section(id));
            return (
              <option key={id} value={id}>
                {capacity === undefined ? name : `${name} (holds ${capacity})`}
              </option>
            );
          })}
        </select>
      </label>
      <FacingStepper tool={tool} />
      {part.footprint && ruleSet.troops.countsModels && (
        <FormationChoice
          files={ruleSet.troops.filesOf?.(part) ?? Math.min(part.models, 5)}
          models={part.models}
          onChange={(files) => tool.change((placement) => (placement.files = files))}
        />
      )}
      {part.models < unit.models && (
        <Stepper
          label="Models here"
          value={part.models}
          most={unit.models}
          onChange={(models) =>
            tool.change((placement, all) => setModelCount(all, placement, models))
          }
        />
      )}
      {part.models > 1 && (
        <button
          type="button"
          onClick={() => tool.change((placement, all) => dividePlacement(view, all, placement))}
        >
          Divide
        </button>
      )}
    </div>
  );
}
