// Where each side's belief differs from the truth: in a few lines, and on the map.
import { Side } from "@proto/basics";
import { beliefErrors, type BeliefError } from "../descriptions/beliefs";
import { Pin } from "../drawing/MapFrame";
import { coveringRect } from "../drawing/svg";
import { centreOf, extentOf } from "../model/geometry";
import { sideClass, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { Emblem } from "../ui/Roles";

export function BeliefSummary({ view }: { view: View }) {
  if (view.deploying) return null;
  const errors = beliefErrors(view);
  const nameOf = ({ section }: BeliefError) => view.section(section).name;
  return (
    <ul class="beliefs" aria-label="Beliefs against the truth">
      {SIDES.map((side) => {
        const wrong = errors.filter(({ believer, isFalse }) => believer === side && isFalse);
        const partial = errors.filter(({ believer, isFalse }) => believer === side && !isFalse);
        return (
          <li key={side}>
            <Emblem side={side}>{view.armyName(side)}</Emblem>{" "}
            {wrong.map((error) => (
              <mark key={error.section} class="false-belief">
                ≠ {nameOf(error)}: {error.truth}
              </mark>
            ))}
            {partial.length > 0 && (
              <mark class="partial-belief">? {partial.map(nameOf).join(", ")}: not all seen</mark>
            )}
            {wrong.length + partial.length === 0 && <span class="quiet">no garrison mistaken</span>}
          </li>
        );
      })}
    </ul>
  );
}

/** A ring and a sign, in the colour of the side that is mistaken or in the dark. */
export function BeliefMarks({ view }: { view: View }) {
  return (
    <>
      {beliefErrors(view).map(({ section, believer, isFalse }) => {
        const { shape } = view.section(section);
        if (!shape) return null;
        const [centre, reach] = [centreOf(shape), extentOf(shape)];
        const corner = {
          x: centre.x + (believer === Side.RED ? -reach.x : reach.x),
          y: centre.y + reach.y,
        };
        return (
          <g
            key={`${section}/${believer}`}
            class={`belief-mark ${sideClass(believer)} ${isFalse ? "false" : ""}`}
          >
            {isFalse && <rect {...coveringRect(shape, believer === Side.RED ? 22 : 10)} />}
            <Pin spot={corner}>
              <circle r={isFalse ? 10 : 7} />
              <text>{isFalse ? "≠" : "?"}</text>
            </Pin>
          </g>
        );
      })}
    </>
  );
}
