import { useId } from "preact/hooks";
import { IconButton } from "../ui/Icon";
import type { Field, FilledForm } from "./draft-ruling";
import type { RulingComposer } from "./ruling-composer";

interface Props {
  field: Field;
  filled: FilledForm;
  composer: RulingComposer;
}

function Control({ field, filled, composer, id }: Props & { id: string }) {
  const { label, value, choices, bounds } = field;
  const answer = ({ currentTarget }: { currentTarget: { value: string } }) =>
    composer.edit(filled.answered(field, { [label]: currentTarget.value }));
  if (bounds) {
    const { least, most, step } = bounds;
    return (
      <input
        id={id}
        type="number"
        required
        min={least}
        max={most}
        step={step}
        value={value}
        onInput={answer}
      />
    );
  }
  if (!choices) return <input id={id} required maxLength={2000} value={value} onInput={answer} />;
  // Without an option of its own, a choice that has gone would be shown as the first.
  const offered = choices.some(([choice]) => String(choice) === value);
  const gone = `${filled.draft.targets?.[label]?.name ?? "Your choice"} (gone)`;
  const unchosen = choices.length > 0 ? "Choose…" : "None to choose from";
  return (
    <select id={id} value={value} onChange={answer}>
      {!offered && (
        <option value={value} disabled>
          {value === "" ? unchosen : gone}
        </option>
      )}
      {choices.map(([choice, name]) => (
        <option key={choice} value={choice}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** One field of a ruling's form. */
export function RulingField(props: Props) {
  const { field, filled, composer } = props;
  const id = useId();
  const picking = field === filled.picking;
  return (
    <div class={field.bounds ? "field narrow" : "field"}>
      <span>
        <label for={id}>{field.label}</label>
        {picking && <small class="quiet"> or tap the map</small>}
      </span>
      <div class="control">
        <Control {...props} id={id} />
        {field.pick && (
          <IconButton
            icon="shoot"
            label={`Pick on the map: ${field.label.toLowerCase()}`}
            pressed={picking}
            onClick={() => composer.edit({ ...filled.draft, picking: field.label })}
          />
        )}
      </div>
    </div>
  );
}
