import type { Part } from "@proto/position";
import { useEffect, useRef } from "preact/hooks";
import { describeArrival } from "../descriptions/arrivals";
import { partName } from "../descriptions/troops";
import { byCommand } from "../model/commands";
import { placementsOf } from "../model/orders";
import { awaitedNames } from "../model/teams";
import { awaitedBy, startingPlaces } from "../model/timetables";
import type { View } from "../model/view";
import type { OrderComposer } from "../orders/order-composer";
import { FacingStepper, FormationChoice } from "../orders/panel/MoveEditor";
import { WholeSideSwitch } from "../orders/panel/TeamControls";
import { ownDeployment } from "../orders/saved-deployment";
import { ruleSetOf } from "../rule-sets/registry";
import { ConfirmBar } from "../ui/ActionBar";
import { UnitsCommandMark } from "../ui/CommandMark";
import { FailureNote, RuleLink } from "../ui/RuleLink";
import { Stepper } from "../ui/Stepper";
import type { DeploymentTool } from "./deployment-tool";
import { deploymentOf, dividePlacement, isSetUp, openGround, setModelCount } from "./placements";
import { wallsFor } from "./walls";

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
  const { match } = composer;
  const lineup = match.lineup.value;
  if (!composer.draft.value) {
    const order = ownDeployment(match, placementsOf(deploymentOf(view, composer.side)));
    const placedAny = placementsOf(order).length > 0;
    const mates = lineup && awaitedNames([lineup]);
    if (composer.advice.awaited.value) return null;
    if (!placedAny && !lineup)
      return <p class="waiting-for">You are ready, and the enemy has yet to be.</p>;
    return (
      <div class="scroll">
        <p>
          {placedAny || !mates ? "You are ready." : "You have nothing to deploy."}
          {mates && ` Waiting for ${mates}.`}
          {placedAny &&
            ` Until ${mates ? "everyone" : "the enemy"} is too, you can change your mind unseen.`}
        </p>
        {placedAny && (
          <button type="button" onClick={() => composer.propose({ order })}>
            Change my deployment
          </button>
        )}
        <WholeSideSwitch composer={composer} />
      </div>
    );
  }
  const placed = view.parts.filter((part) => tool.canMove(part)).sort((a, b) => a.unit - b.unit);
  const ground = placed.map(({ unit }) => startingPlaces(view, view.unit(unit)));
  const hasSections = ground.some(({ sections }) => sections.length > 0);
  const walledIn = ground.every(({ zones, compounds }) => compounds.length > zones.length);
  const groups = byCommand(view, composer.side, placed, ({ unit }) => view.unit(unit));
  const commanded = groups.some(({ command, members }) => command && members.length > 0);
  const another = placed.length > 0 && (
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
        {placed.length === 0 ? (
          <p>You have nothing to deploy. Say when you are ready.</p>
        ) : (
          <p class="quiet">
            Here is a suggestion. Drag troops about {commanded ? "their command’s" : "your"}{" "}
            {walledIn ? "compound" : "zone"}
            {hasSections && " or into the buildings ringed in your colour"}. The enemy cannot see
            you do it.
          </p>
        )}
        {lineup && match.leads.value && (
          <p class="quiet">
            Hand troops out to your team in the Troops tab.
            {lineup.seats.some(({ bot }) => bot) && " You deploy the computer’s too."}
          </p>
        )}
        <WholeSideSwitch composer={composer} />
        <ul ref={list} class="placements">
          {groups
            .flatMap(({ members }) => members)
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
                    <UnitsCommandMark view={view} unit={part.unit} />
                    <strong>{partName(view, part)}</strong>
                    <span>{placeOf(view, part)}</span>
                  </button>
                  {selected && <PlacementEditor {...{ composer, view, tool, part }} />}
                </li>
              );
            })}
        </ul>
        <NotDeployed {...{ composer, view, tool }} />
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
        Ready{match.wholeSide.value && " for everyone"} <kbd>↵</kbd>
      </ConfirmBar>
    </>
  );
}

function placeOf(view: View, { section, host }: Part): string {
  const place = section ? view.section(section).name : "in the open";
  const troops = view.part(host);
  return troops ? `${place}, with ${view.unit(troops.unit).name}` : place;
}

/** The side's units that it does not place: those that are set up, team-mates' and those that are to come. */
function NotDeployed({ composer: { side }, view, tool }: Props) {
  const fixed = (setUp: boolean) =>
    view.parts
      .filter((part) => !tool.canMove(part) && isSetUp(view, part) === setUp)
      .map((part): [string, string] => [partName(view, part), placeOf(view, part)]);
  const coming = side ? awaitedBy(view, side) : [];
  const list = (title: string, rule: string, rows: [name: string, place: string][]) =>
    rows.length > 0 && (
      <section class="not-deployed" aria-label={title}>
        <h3>
          {title} <RuleLink rule={rule} />
        </h3>
        <ul>
          {rows.map(([name, place], index) => (
            <li key={index}>
              <strong>{name}</strong> <span class="quiet">{place}</span>
            </li>
          ))}
        </ul>
      </section>
    );
  return (
    <>
      {list("Placed by team-mates", "T20", fixed(false))}
      {list("Already in place", "T16", fixed(true))}
      {list(
        "To come",
        "T17",
        coming.map((troops) => [troops.name, describeArrival(view, troops)]),
      )}
    </>
  );
}

function PlacementEditor({ view, tool, part }: Props & { part: Part }) {
  const ruleSet = ruleSetOf(view);
  const unit = view.unit(part.unit);
  const sections = new Set([...startingPlaces(view, unit).sections, part.section]);
  const walls = wallsFor(view, unit);
  const moveTo = (section: number) =>
    tool.put(section ? { case: "section", value: section } : openGround(view, unit.id));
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
      {unit.models > 1 && walls.length > 0 && (
        <label class="stepper">
          <span>Spread the unit along</span>
          <select
            onChange={({ currentTarget: select }) => {
              tool.man(walls[select.selectedIndex - 1]?.[1] ?? []);
              select.selectedIndex = 0;
            }}
          >
            <option>A wall…</option>
            {walls.map(([name]) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {!part.host && <FacingStepper tool={tool} />}
      {part.footprint && !part.host && ruleSet.troops.countsModels && (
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
