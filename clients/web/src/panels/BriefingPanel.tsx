import type { HouseRule } from "@proto/scenario";
import type { MatchInfo } from "@proto/update";
import type { Presence } from "@proto/wire";
import { awardsIn } from "../descriptions/points";
import { enumWords, inches, signed } from "../model/format";
import { SIDES } from "../model/sides";
import type { View } from "../model/view";
import { Emblem } from "../ui/Roles";
import { SeatList } from "./SeatList";
import { Timetable } from "./Timetable";

const amount = (rule: HouseRule, value: number) => (rule.isLength ? inches(value) : value);

interface Props {
  view: View;
  info?: MatchInfo;
  presence?: Presence;
}

/** How the umpire has changed the scenario's terms. */
function Adjustments({ view }: { view: View }) {
  const awards = awardsIn(view);
  const turns = view.scenario.turns + view.turnsFromDusk;
  if (awards.length === 0 && view.lastTurn === turns) return null;
  return (
    <section>
      <h3>By the umpire’s rulings</h3>
      <ul>
        {view.lastTurn !== turns && (
          <li>
            The last turn is {view.lastTurn}, not {turns}
          </li>
        )}
        {awards.map(({ side, points, reason }, index) => (
          <li key={index}>
            {signed(points)} for {view.armyName(side)}: {reason}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function BriefingPanel({ view, info, presence }: Props) {
  const { scenario } = view;
  const houseRules = scenario.houseRules.filter(({ value, standard }) => value !== standard);
  return (
    <div class="briefing">
      {view
        .all("briefing")
        .filter(({ text }) => text)
        .map(({ side, text }) => (
          <section key={side}>
            <h3>
              <Emblem side={side}>Orders for {view.armyName(side)}</Emblem>
            </h3>
            <p>{text}</p>
          </section>
        ))}
      {SIDES.map((side) => (
        <Timetable key={side} view={view} side={side} />
      ))}
      <Adjustments view={view} />
      <h3>At the table</h3>
      {info && <SeatList info={info} scenario={scenario} presence={presence} />}
      <h3>{scenario.title}</h3>
      <p>{scenario.description}</p>
      {houseRules.length > 0 && <h3>House rules</h3>}
      <ul>
        {houseRules.map((rule) => (
          <li key={rule.name}>
            {enumWords(rule.name)}: {amount(rule, rule.value)}, not {amount(rule, rule.standard)}
          </li>
        ))}
      </ul>
    </div>
  );
}
