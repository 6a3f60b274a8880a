import { useSignal } from "@preact/signals";
import type { HouseRule } from "@proto/scenario";
import type { RuleSetTerms_Range } from "@proto/workshop";
import { capitalised } from "../../model/format";
import { RuleLink } from "../../ui/RuleLink";
import { Field, FieldRow, NumberInput, WordKey } from "../fields/fields";
import { inInches } from "../file/entry";
import { folded, looseForm, sameWord } from "../file/names";
import { useEditor, type EditorState } from "../state/editor-state";
import type { TomlValue } from "../toml/values";

const KEY = "house_rules";

/** A house rule's value if the file does not set it: the preset's, or else the rulebook's. */
function unchangedValue({ file, houseRuleTerms }: EditorState, rule: HouseRule): number {
  const preset = houseRuleTerms?.presets.find(({ name }) =>
    sameWord(name, file.child(KEY).text("preset")),
  );
  return preset?.changes.find(({ name }) => name === rule.name)?.value ?? rule.standard;
}

/** A house rule's value in the draft; absent if the draft's rule set has no such house rule. */
export function houseRuleValue(editor: EditorState, name: string): number | undefined {
  const rule = editor.houseRuleTerms?.ranges.find(
    ({ houseRule }) => houseRule?.name === name,
  )?.houseRule;
  if (!rule) return undefined;
  const given = editor.file.child(KEY);
  return (rule.isLength ? given.length(name) : given.number(name)) ?? unchangedValue(editor, rule);
}

function setHouseRule(editor: EditorState, name: string, value?: TomlValue): void {
  editor.edit(editor.file.child(KEY), (rules, file) => {
    rules.set(name, value);
    if (Object.keys(rules.table).length === 0) file.set(KEY);
  });
}

export function HouseRulesPanel() {
  const editor = useEditor();
  const search = useSignal("");
  const { ranges = [], presets = [] } = editor.houseRuleTerms ?? {};
  const found = ranges.filter(({ rule, houseRule }) =>
    folded(`${rule} ${houseRule?.name ?? ""}`).includes(looseForm(search.value)),
  );
  return (
    <div class="form">
      <FieldRow>
        <Field label="Find a house rule">
          <input
            type="search"
            value={search}
            onInput={(event) => (search.value = event.currentTarget.value)}
          />
        </Field>
        {presets.length > 0 && (
          <WordKey
            of={editor.file.child(KEY)}
            name="preset"
            words={["standard", ...presets.map(({ name }) => name)]}
            standard="standard"
            onChange={(preset) => setHouseRule(editor, "preset", preset)}
          />
        )}
      </FieldRow>
      <ul class="house-rules">
        {found.map((range) => (
          <HouseRuleField key={range.houseRule?.name} range={range} />
        ))}
      </ul>
      {found.length === 0 && <p class="quiet">No house rule has that in its name.</p>}
    </div>
  );
}

function HouseRuleField({
  range: { houseRule, rule, least, most },
}: {
  range: RuleSetTerms_Range;
}) {
  const editor = useEditor();
  if (!houseRule) return null;
  const { name, isLength } = houseRule;
  const shown = (value: number) => (isLength ? inInches(value) : value);
  const given = editor.file.child(KEY).number(name);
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
        field={`${KEY}/${name}`}
        label={capitalised(folded(name))}
        value={given}
        standard={shown(unchangedValue(editor, houseRule))}
        min={shown(least)}
        max={shown(most)}
        isLength={isLength}
        onChange={(value) => setHouseRule(editor, name, value)}
      />
    </li>
  );
}
