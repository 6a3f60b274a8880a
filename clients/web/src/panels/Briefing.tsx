import type { MatchInfo } from "@proto/update";
import type { HouseRule } from "@proto/scenario";
import type { Presence } from "@proto/wire";
import type { Table } from "../model/table";
import { inches, spoken } from "../model/words";
import { Emblem } from "../ui/Army";
import { Company } from "./Company";

const amount = (rule: HouseRule, value: number) => (rule.isLength ? inches(value) : value);

interface Props {
  table: Table;
  info?: MatchInfo;
  presence?: Presence;
}

export function Briefing({ table, info, presence }: Props) {
  const { scenario } = table;
  const houseRules = scenario.houseRules.filter(({ value, standard }) => value !== standard);
  return (
    <div class="briefing">
      {table.all("briefing").map(({ side, text }) => (
        <section key={side}>
          <h3>
            <Emblem side={side}>Orders for {table.army(side)?.name}</Emblem>
          </h3>
          <p>{text}</p>
        </section>
      ))}
      <h3>At the table</h3>
      {info && <Company info={info} scenario={scenario} presence={presence} />}
      <h3>{scenario.title}</h3>
      <p>{scenario.description}</p>
      {houseRules.length > 0 && <h3>House rules</h3>}
      <ul>
        {houseRules.map((rule) => (
          <li key={rule.name}>
            {spoken(rule.name)}: {amount(rule, rule.value)}, not {amount(rule, rule.standard)}
          </li>
        ))}
      </ul>
    </div>
  );
}
