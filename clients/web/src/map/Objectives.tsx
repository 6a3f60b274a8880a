// Objectives in the open (T14), with what they are worth and who holds them.
import type { Objective } from "@proto/scenario";
import { describeHolder, holderOf, sidesAt, sourceIn } from "../descriptions/points";
import { ObjectiveGround } from "../drawing/ObjectiveGround";
import { PlacedLabel } from "../drawing/PlacedLabel";
import { sideClass } from "../model/sides";
import type { View } from "../model/view";
import { Worth } from "./Labels";

export const Objectives = ({ view }: { view: View }) => (
  <>
    {view.scenario.objectives.map(({ id, shape }) => {
      const holder = holderOf(sourceIn(view, "objective", id));
      return shape && <ObjectiveGround key={id} shape={shape} holder={holder} />;
    })}
  </>
);

function ObjectiveLabel({ view, objective }: { view: View; objective: Objective }) {
  const { id, name, shape } = objective;
  const source = sourceIn(view, "objective", id);
  const holder = holderOf(source);
  if (!shape) return null;
  return (
    <PlacedLabel
      subject={shape}
      stance="around"
      rank="objective"
      forms={2}
      class="ground-objective"
    >
      <span class="name">
        <span class="long">{name}</span>
        <Worth view={view} place={objective} />
        {(holder ? [holder] : sidesAt(source)).map((side) => (
          <span
            key={side}
            class={`holder ${sideClass(side)}`}
            title={describeHolder(view, source)}
          />
        ))}
      </span>
    </PlacedLabel>
  );
}

export const ObjectiveLabels = ({ view }: { view: View }) => (
  <>
    {view.scenario.objectives.map((objective) => (
      <ObjectiveLabel key={objective.id} view={view} objective={objective} />
    ))}
  </>
);
