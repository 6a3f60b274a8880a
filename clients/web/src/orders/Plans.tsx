import type { Table } from "../model/table";
import type { Commander } from "./commander";
import { GroundPlan } from "./GroundPlan";
import { planOf } from "./plan";
import { centreOf } from "../model/geometry";

/** The plan that a draft is about, or else every plan on which there is fighting. */
export function Plans({ table, commander }: { table: Table; commander?: Commander }) {
  const inHand = planOf(commander?.draft.value);
  const fought = table.all("assault").flatMap(({ section, plan }) => (plan ? section : []));
  const shown = inHand ? [inHand] : fought;
  // They float over the half of the table that the fighting is not in.
  const eastern = centreOf(table.section(shown[0] ?? 0).shape).x > table.scenario.width / 2;
  return (
    <div class={eastern ? "plans west" : "plans"}>
      {shown.map((section) => (
        <details key={`${section}/${inHand}`} class={inHand ? "in-hand" : undefined} open>
          <summary>Ground plan: {table.section(section).name}</summary>
          {inHand > 0 && <p class="quiet">Pick a model, then a square.</p>}
          <GroundPlan table={table} section={section} commander={commander} />
          {!inHand && commander && <TakePlanInHand commander={commander} section={section} />}
        </details>
      ))}
    </div>
  );
}

function TakePlanInHand({ commander, section }: { commander: Commander; section: number }) {
  const option = commander.sideOptions.value.find(
    ({ order }) => order && planOf({ order }) === section,
  );
  if (!option) return null;
  const take = () => {
    commander.select(0);
    commander.choose(option);
  };
  return (
    <div class="actions">
      <button type="button" onClick={take}>
        Move models
      </button>
    </div>
  );
}
