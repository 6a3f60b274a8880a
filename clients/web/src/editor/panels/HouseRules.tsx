import { useSignal } from "@preact/signals";
import type { HouseRule } from "@proto/scenario";
import type { RuleSetTerms_Range } from "@proto/workshop";
import type { TomlValue } from "smol-toml";
import { capitalised } from "../../model/words";
import { RuleLink } from "../../ui/Rules";
import { useBench, type Bench } from "../bench";
import { folded, inInches, same } from "../file/entry";
import { NumberInput, Row, WordKey } from "./fields";

const KEY = "house_rules";

/** The preset's value, or else the rulebook's. */
function unchangedValue({ file, terms }: Bench, rule: HouseRule): number {
  const preset = terms?.presets.find(({ name }) => same(name, file.child(KEY).text("preset")));
  return preset?.changes.find(({ name }) => name === rule.name)?.value ?? rule.standard;
}

/** Absent if the draft's rule set has no such house rule. */
export function houseRuleValue(bench: Bench, name: string): number | undefined {
  const rule = bench.terms?.ranges.find(({ houseRule }) => houseRule?.name === name)?.houseRule;
  if (!rule) return undefined;
  const given = bench.file.child(KEY);
  return (rule.isLength ? given.length(name) : given.number(name)) ?? unchangedValue(bench, rule);
}

function setHouseRule(bench: Bench, name: string, value?: TomlValue): void {
  bench.edit(bench.file.child(KEY), (rules, file) => {
    rules.set(name, value);
    if (Object.keys(rules.table).length === 0) file.set(KEY);
  });
}

export function HouseRules() {
  const bench = useBench();
  const sought = useSignal("");
  const { ranges = [], presets = [] } = bench.terms ?? {};
  const found = ranges.filter(({ rule, houseRule }) =>
    folded(`${rule} ${houseRule?.name ?? ""}`).includes(folded(sought.value)),
  );
  return (
    <div class="form">
      <Row>
        <label class="field">
          <span>Find a house rule</span>
          <input
            type="search"
            value={sought}
            onInput={(event) => (sought.value = event.currentTarget.value)}
          />
        </label>
        {presets.length > 0 && (
          <WordKey
            of={bench.file.child(KEY)}
            name="preset"
            words={["standard", ...presets.map(({ name }) => name)]}
            standard="standard"
            onChange={(preset) => setHouseRule(bench, "preset", preset)}
          />
        )}
      </Row>
      <ul class="house-rules">
        {found.map((range) => (
          <Setting key={range.houseRule?.name} range={range} />
        ))}
      </ul>
      {found.length === 0 && <p class="quiet">No house rule has that in its name.</p>}
    </div>
  );
}

function Setting({ range: { houseRule, rule, least, most } }: { range: RuleSetTerms_Range }) {
  const bench = useBench();
  if (!houseRule) return null;
  const { name, isLength } = houseRule;
  const shown = (value: number) => (isLength ? inInches(value) : value);
  const given = bench.file.child(KEY).number(name);
  return (
    <li class={given === undefined ? undefined : "changed"}>
      <RuleLink rule={rule} />
      <label for={name}>
        {capitalised(folded(name))}{" "}
        <small class="quiet">
          {shown(least)} to {shown(most)}
          {isLength && "″"}
        </small>
      </label>
      <NumberInput
        id={name}
        value={given}
        standard={shown(unchangedValue(bench, houseRule))}
        min={shown(least)}
        max={shown(most)}
        step={isLength ? 0.1 : 1}
        onChange={(value) => setHouseRule(bench, name, value)}
      />
    </li>
  );
}
