// Controls that each show and change one key. Emptying one takes the key out of the file.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { capitalised } from "../../model/format";
import { renameEntry } from "../file/edits";
import { inInches, type FileEntry } from "../file/entry";
import { parseLength } from "../file/lengths";
import { nameMeant, sameName } from "../file/names";
import { useEditor } from "../state/editor-state";

type InputProps = Omit<InputHTMLAttributes, "value" | "onChange"> & {
  value: string;
  /** Says what is wrong with a value. Such a value stays in the input, and is not committed. */
  faultIn?: (typed: string) => string;
  onCommit: (typed: string) => void;
};

/**
 * An input that takes effect on Enter or on being left, so that a half-typed value changes nothing.
 */
function Input({ value, faultIn, onCommit, ...rest }: InputProps) {
  const typed = useSignal<string | undefined>(undefined);
  return (
    <input
      {...rest}
      value={typed.value ?? value}
      onInput={(event) => (typed.value = event.currentTarget.value)}
      onChange={({ currentTarget: input }) => {
        input.setCustomValidity(faultIn?.(input.value.trim()) ?? "");
        if (input.validity.customError) {
          input.reportValidity();
          return;
        }
        onCommit(input.value.trim());
        typed.value = undefined;
      }}
    />
  );
}

const Field = ({ label, children }: { label: string; children: ComponentChildren }) => (
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

export const FieldRow = ({ children }: { children: ComponentChildren }) => (
  <div class="fields">{children}</div>
);

interface NumberProps {
  value?: number;
  /** The value that holds if the field is left empty. */
  standard?: number | string;
  step?: number;
  min?: number;
  max?: number;
  id?: string;
  /** The number is inches, and may be typed in any unit. */
  isLength?: boolean;
  onChange: (value?: number) => void;
}

const faultInLength = (typed: string) =>
  typed && parseLength(typed) === undefined ? "Give a length, such as 6, 6.5 in or 15 cm." : "";

export function NumberInput({ value, standard, isLength, onChange, ...rest }: NumberProps) {
  const read = (typed: string) => isLength ? inInches(parseLength(typed) ?? 0) : Math.round(Number(typed) * 100) / 100;
  return (
    <Input
      {...(isLength ? { type: "text", faultIn: faultInLength } : { type: "number" })}
      {...rest}
      placeholder={String(standard ?? "")}
      value={String(value ?? "")}
      onCommit={(typed) => onChange(typed ? read(typed) : undefined)}
    />
  );
}

/** A field for a number that cannot be left out. */
export const RequiredNumber = ({
  label,
  onChange,
  ...rest
}: Omit<NumberProps, "onChange"> & { label: string; onChange: (value: number) => void }) => (
  <Field label={label}>
    <NumberInput {...rest} onChange={(value) => value !== undefined && onChange(value)} />
  </Field>
);

interface KeyProps {
  of: FileEntry;
  name: string;
  /** The field's label; by default, the key's name. */
  label?: string;
}

const labelOf = ({ name, label }: KeyProps) => label ?? capitalised(name.replaceAll("_", " "));

export function NumberKey(props: KeyProps & Pick<NumberProps, "standard" | "isLength">) {
  const editor = useEditor();
  const { of, name, standard, isLength } = props;
  return (
    <Field label={labelOf(props)}>
      <NumberInput
        {...{ standard, isLength }}
        value={of.number(name)}
        onChange={(value) => editor.set(of, name, value)}
      />
    </Field>
  );
}

export function TextKey(
  props: KeyProps & { standard?: string; onChange?: (text?: string) => void },
) {
  const editor = useEditor();
  const { of, name, standard, onChange = (text) => editor.set(of, name, text) } = props;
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

/** The field for an entry's name, which other entries may use and so cannot be left out. */
export function NameKey({ of }: { of: FileEntry }) {
  const editor = useEditor();
  const change = (name?: string) =>
    name && editor.edit(of, (it, file) => renameEntry(file, it, name));
  return <TextKey of={of} name="name" onChange={change} />;
}

export function ProseKey(props: KeyProps & { hint: string }) {
  const editor = useEditor();
  const { of, name, hint } = props;
  return (
    <Field label={labelOf(props)}>
      <textarea
        rows={5}
        placeholder={hint}
        value={of.text(name)}
        onInput={({ currentTarget: { value } }) =>
          editor.set(of, name, value || undefined, `${of.id} ${name}`)
        }
      />
    </Field>
  );
}

interface WordProps extends KeyProps {
  words: readonly string[];
  /**
   * The choice that leaves the key out: one of `words`, or a label. If absent, the key is required.
   */
  standard?: string;
  onChange?: (word?: string) => void;
}

export function WordKey(props: WordProps) {
  const editor = useEditor();
  const { of, name, words, standard, onChange = (word) => editor.set(of, name, word) } = props;
  const typed = of.has(name) ? of.text(name) : (standard ?? "");
  const given = nameMeant(typed, words) ?? typed;
  // The file's own word is always on the list, even if it is a mistake.
  const all = [...words, standard ?? given, given].filter(
    (word, index, list) => list.findIndex((other) => sameName(other, word)) === index,
  );
  const isStandard = (word: string) => standard !== undefined && sameName(word, standard);
  return (
    <Field label={labelOf(props)}>
      <select
        aria-label={labelOf(props)}
        value={all.find((word) => sameName(word, given))}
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
  const editor = useEditor();
  const { of, name, standard = false } = props;
  return (
    <Tick
      checked={of.flag(name, standard)}
      onChange={(checked) => editor.set(of, name, checked === standard ? undefined : checked)}
    >
      {labelOf(props)}
    </Tick>
  );
}
