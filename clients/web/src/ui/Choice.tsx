import type { ComponentChildren } from "preact";

interface Props<Value> {
  label: string;
  value: Value;
  choices: readonly { value: Value; label: ComponentChildren }[];
  onChange: (value: Value) => void;
}

/** A row of buttons of which one is down. */
export function Choice<Value>({ label, value, choices, onChange }: Props<Value>) {
  return (
    <div class="choice" role="group" aria-label={label}>
      {choices.map((choice, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </button>
      ))}
    </div>
  );
}
