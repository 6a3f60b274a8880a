// Objectives in the open (T14), with what they are worth and who holds them.
import { ObjectiveGround } from "../drawing/ObjectiveGround";
import { PlacedLabel } from "../drawing/PlacedLabel";
import type { View } from "../model/view";
import { Worth } from "./Labels";

export const Objectives = ({ view }: { view: View }) => (
  <>
    {view.scenario.objectives.map(
      ({ id, shape }) => shape && <ObjectiveGround key={id} shape={shape} />,
    )}
  </>
);

export const ObjectiveLabels = ({ view }: { view: View }) => (
  <>
    {view.scenario.objectives.map(
      (objective) =>
        objective.shape && (
          <PlacedLabel
            key={objective.id}
            subject={objective.shape}
            stance="around"
            rank="objective"
            forms={2}
            class="ground-objective"
          >
            <span class="name">
              <span class="long">{objective.name}</span>
              <Worth view={view} place={objective} />
            </span>
          </PlacedLabel>
        ),
    )}
  </>
);
