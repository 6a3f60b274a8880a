// Controls that each show and change one key. Emptying one takes the key out of the file.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { capitalised } from "../../model/words";
import { useBench } from "../bench";
import { rename } from "../file/edits";
import { same, type Entry } from "../file/entry";

type InputProps = Omit<InputHTMLAttributes, "value" | "onChange"> & {
  value: string;
  onCommit: (typed: string) => void;
};

/** Takes effect on Enter or when it is left, so that a half-typed value changes nothing. */
function Input({ value, onCommit, ...rest }: InputProps) {
  const typed = useSignal<string | undefined>(undefined);
  return (
    <input
      {...rest}
      value={typed.value ?? value}
      onInput={(event) => (typed.value = event.currentTarget.value)}
      onChange={(event) => {
        onCommit(event.currentTarget.value.trim());
        typed.value = undefined;
      }}
    />
  );
}

export const Field = ({ label, children }: { label: string; children: ComponentChildren }) => (
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

export const Row = ({ children }: { children: ComponentChildren }) => (
  <div class="fields">{children}</div>
);

interface NumberProps {
  value?: number;
  /** What holds if none is given. */
  standard?: number | string;
  step?: number;
  min?: number;
  max?: number;
  id?: string;
  onChange: (value?: number) => void;
}

export const NumberInput = ({ value, standard, onChange, ...rest }: NumberProps) => (
  <Input
    type="number"
    {...rest}
    placeholder={String(standard ?? "")}
    value={String(value ?? "")}
    onCommit={(typed) => onChange(typed ? Math.round(Number(typed) * 100) / 100 : undefined)}
  />
);

/** For a number that cannot be left out. */
export const Amount = ({
  label,
  onChange,
  ...rest
}: Omit<NumberProps, "onChange"> & { label: string; onChange: (value: number) => void }) => (
  <Field label={label}>
    <NumberInput {...rest} onChange={(value) => value !== undefined && onChange(value)} />
  </Field>
);

interface KeyProps {
  of: Entry;
  name: string;
  /** By default, the key's name. */
  label?: string;
}

const labelOf = ({ name, label }: KeyProps) => label ?? capitalised(name.replaceAll("_", " "));

export function NumberKey(props: KeyProps & Pick<NumberProps, "standard" | "step">) {
  const bench = useBench();
  const { of, name, standard, step } = props;
  return (
    <Field label={labelOf(props)}>
      <NumberInput
        {...{ standard, step }}
        value={of.number(name)}
        onChange={(value) => bench.set(of, name, value)}
      />
    </Field>
  );
}

export function TextKey(
  props: KeyProps & { standard?: string; onChange?: (text?: string) => void },
) {
  const bench = useBench();
  const { of, name, standard, onChange = (text) => bench.set(of, name, text) } = props;
  return (
    <Field label={labelOf(props)}>
      <Input
        placeholder={standard}
        value={of.text(name)}
        onCommit={(typed) => onChange(typed || undefined)}
      />
    </Field>
  );
}

/** A name that other entries may use, and so one that cannot be left out. */
export function NameKey({ of }: { of: Entry }) {
  const bench = useBench();
  const change = (name?: string) => name && bench.edit(of, (it, file) => rename(file, it, name));
  return <TextKey of={of} name="name" onChange={change} />;
}

export function ProseKey(props: KeyProps & { hint: string }) {
  const bench = useBench();
  const { of, name, hint } = props;
  return (
    <Field label={labelOf(props)}>
      <textarea
        rows={5}
        placeholder={hint}
        value={of.text(name)}
        onInput={({ currentTarget: { value } }) =>
          bench.set(of, name, value || undefined, `${of.id} ${name}`)
        }
      />
    </Field>
  );
}

interface WordProps extends KeyProps {
  words: readonly string[];
  /** One of the words, or a name for leaving the key out. Without it the key is required. */
  standard?: string;
  onChange?: (word?: string) => void;
}

export function WordKey(props: WordProps) {
  const bench = useBench();
  const { of, name, words, standard, onChange = (word) => bench.set(of, name, word) } = props;
  const given = of.has(name) ? of.text(name) : (standard ?? "");
  // What the file says is always on the list, even if it is a mistake.
  const all = [...words, standard ?? given, given].filter(
    (word, index, list) => list.findIndex((other) => same(other, word)) === index,
  );
  const isStandard = (word: string) => standard !== undefined && same(word, standard);
  return (
    <Field label={labelOf(props)}>
      <select
        aria-label={labelOf(props)}
        value={all.find((word) => same(word, given))}
        onChange={({ currentTarget: { value } }) => onChange(isStandard(value) ? undefined : value)}
      >
        {all.map((word) => (
          <option key={word} value={word}>
            {capitalised(word.replaceAll("-", " "))}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface TickProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export const Tick = ({ checked, onChange, children }: TickProps) => (
  <label class="tick">
    <input
      type="checkbox"
      checked={checked}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
    {children}
  </label>
);

export function FlagKey(props: KeyProps & { standard?: boolean }) {
  const bench = useBench();
  const { of, name, standard = false } = props;
  return (
    <Tick
      checked={of.flag(name, standard)}
      onChange={(checked) => bench.set(of, name, checked === standard ? undefined : checked)}
    >
      {labelOf(props)}
    </Tick>
  );
}
