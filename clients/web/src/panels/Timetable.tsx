import type { Side } from "@proto/basics";
import { describeEntry, describeWhen } from "../descriptions/arrivals";
import { capitalised } from "../model/format";
import type { View } from "../model/view";
import { Emblem } from "../ui/Roles";
import { RuleLink } from "../ui/RuleLink";

/** A side's arrivals, for a role that may know them (H9). */
export function Timetable({ view, side }: { view: View; side: Side }) {
  const arrivals = view.timetable(side)?.reinforcements.toSorted((a, b) => a.turn - b.turn) ?? [];
  if (arrivals.length === 0) return null;
  const title = `Timetable for ${view.armyName(side)}`;
  return (
    <section class="timetable" aria-label={title}>
      <h3>
        <Emblem side={side}>{title}</Emblem> <RuleLink rule="T17" />
      </h3>
      <ul>
        {arrivals.map((troops, index) => {
          const { name, units, toCome, dueSince } = troops;
          const names = (toCome.length > 0 ? toCome : units).map((id) => view.unit(id).name);
          const look = toCome.length === 0 ? "quiet" : dueSince ? "due" : undefined;
          return (
            <li key={index} class={look}>
              <strong>{name}</strong> {capitalised(describeWhen(view, troops))},{" "}
              {describeEntry(troops)}
              {names.join() !== name && <small>{names.join(", ")}</small>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
