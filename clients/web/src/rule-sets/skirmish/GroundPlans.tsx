import { onPhone } from "../../browser/screen-size";
import { compassPoint } from "../../model/format";
import { centreOf } from "../../model/geometry";
import type { View } from "../../model/view";
import type { DraftEditing } from "../interface/rule-set";
import { planSectionOf } from "./ground-plan-draft";
import { GroundPlan } from "./GroundPlan";

/** The plan that a draft is about, or else every plan on which there is fighting. */
export function GroundPlans({ view, composer }: { view: View; composer?: DraftEditing }) {
  const drafted = planSectionOf(composer?.draft.value);
  const fought = view.all("assault").flatMap(({ section, plan }) => (plan ? section : []));
  const shown = drafted ? [drafted] : fought;
  // The plans float over the half of the table that the fighting is not in.
  const eastern = centreOf(view.section(shown[0] ?? 0).shape).x > view.scenario.width / 2;
  return (
    <div class={eastern ? "plans west" : "plans"}>
      {shown.map((section) => (
        <details
          key={`${section}/${drafted}`}
          class={drafted ? "in-hand" : undefined}
          open={drafted > 0 || !onPhone.value}
        >
          <summary>
            Ground plan: {view.section(section).name}
            {view.scenario.ramparts.length > 0 && (
              <North facing={view.section(section).shape?.facing} />
            )}
          </summary>
          {drafted > 0 && <p class="quiet">Pick a model, then a square.</p>}
          <GroundPlan view={view} section={section} composer={composer} />
          {!drafted && composer && <MoveModelsButton composer={composer} section={section} />}
        </details>
      ))}
    </div>
  );
}

/** A plan has its section's front at the top, whichever way that faces. */
const North = ({ facing = 0 }: { facing?: number }) => (
  <span class="north" role="img" aria-label={`with ${compassPoint(facing)} at the top`}>
    {" · N "}
    <span style={{ rotate: `${-facing}deg` }}>↑</span>
  </span>
);

function MoveModelsButton({ composer, section }: { composer: DraftEditing; section: number }) {
  const option = composer.advice.sideOptions.value.find(
    ({ order }) => order && planSectionOf({ order }) === section,
  );
  if (!option) return null;
  const take = () => {
    composer.select(0);
    composer.choose(option);
  };
  return (
    <div class="actions">
      <button type="button" onClick={take}>
        Move models
      </button>
    </div>
  );
}
