import { useSignal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { LiveMatch } from "../match/live";
import type { Table } from "../model/table";
import { CopyField } from "../ui/Copy";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/hooks";
import { Problem } from "../ui/Rules";
import { FORMS, type Ask, type Form } from "./forms";

/** By the field's label. */
export type Answers = Partial<Record<string, string>>;

/** A ruling as it is begun: from the button, a drag on the map, or an entry of the log. */
export interface Begun {
  form?: Form;
  answers?: Answers;
}

/** Runs a form, and collects the fields that it asks for. */
function layOut(form: Form, table: Table, answers: Answers, onChange: (answers: Answers) => void) {
  const fields: ComponentChild[] = [];
  const labels: string[] = [];
  const add = (label: string, control: ComponentChild) => {
    labels.push(label);
    fields.push(
      <label key={label} class="field">
        <span>{label}</span>
        {control}
      </label>,
    );
  };
  const type = (label: string) => (event: { currentTarget: { value: string } }) =>
    onChange({ ...answers, [label]: event.currentTarget.value });
  // Later answers were about the earlier choice, so they go back to their standard values.
  const choose = (label: string) => (event: { currentTarget: { value: string } }) => {
    const earlier = labels
      .slice(0, labels.indexOf(label))
      .map((kept) => [kept, answers[kept]] as const);
    onChange({ ...Object.fromEntries(earlier), [label]: event.currentTarget.value });
  };
  const ask: Ask = {
    choice(label, choices, standard) {
      const wanted = Number(answers[label] ?? standard);
      const [value] = choices.find(([choice]) => choice === wanted) ?? choices[0] ?? [];
      add(
        label,
        <select value={value} onChange={choose(label)}>
          {choices.map(([choice, name]) => (
            <option key={choice} value={choice}>
              {name}
            </option>
          ))}
        </select>,
      );
      return value;
    },
    number(label, standard, step = 1) {
      const value = answers[label] ?? standard;
      add(
        label,
        <input
          type="number"
          required
          min={0}
          max={9999}
          step={step}
          value={value}
          onInput={type(label)}
        />,
      );
      return Number(value);
    },
    text(label) {
      const value = answers[label] ?? "";
      add(label, <input required maxLength={2000} value={value} onInput={type(label)} />);
      return value;
    },
  };
  return { kind: form.fill(ask, table), fields };
}

interface Props {
  match: LiveMatch;
  table: Table;
  begun: Begun;
  onClose: () => void;
}

export function RulingDialog({ match, table, begun, onClose }: Props) {
  const offered = FORMS.filter(({ rules }) => !rules || rules === table.scenario.rules);
  const forms = begun.form && !offered.includes(begun.form) ? [begun.form] : offered;
  const chosen = useSignal(begun.form ?? forms[0]);
  const answers = useSignal(begun.answers ?? {});
  const reason = useSignal("");
  const newLink = useSignal("");
  const { run, busy, complaint } = useAction();
  if (!chosen.value) return null;

  const { kind, fields } = layOut(
    chosen.value,
    table,
    answers.value,
    (changed) => (answers.value = changed),
  );
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      const { link } = await match.act({ case: "ruling", value: { kind, reason: reason.value } });
      if (link) newLink.value = link;
      else onClose();
    });
  };
  const pick = (index: number) => {
    chosen.value = forms[index];
    answers.value = {};
  };

  if (newLink.value) {
    return (
      <Dialog title="The seat’s new link" onClose={onClose}>
        <p>
          Send this to the player now: it is not shown again. The old link and key no longer work.
        </p>
        <CopyField label="New link" text={newLink.value} />
      </Dialog>
    );
  }
  return (
    <Dialog title="A ruling" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <select
          aria-label="Ruling"
          value={forms.indexOf(chosen.value)}
          onChange={(event) => pick(Number(event.currentTarget.value))}
        >
          {forms.map(({ title }, index) => (
            <option key={title} value={index}>
              {title}
            </option>
          ))}
        </select>
        {fields}
        <label class="field">
          Reason
          <input
            placeholder="Optional"
            maxLength={2000}
            value={reason.value}
            onInput={(event) => (reason.value = event.currentTarget.value)}
          />
        </label>
        <p class="quiet">Both players see that you ruled, and as much of it as each may know.</p>
        <Problem complaint={complaint} />
        <button class="primary" disabled={busy}>
          Make the ruling
        </button>
      </form>
    </Dialog>
  );
}
