import type { Accepted } from "@proto/wire";
import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import type { LiveMatch } from "../match/live-match";
import type { ResentRequest } from "../match/outbox";
import type { View } from "../model/view";
import type { FormFields, RulingForm } from "../rule-sets/interface/ruling-form";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/hooks";
import { FailureNote } from "../ui/RuleLink";
import { formsFor, partChoices, rewindForm, sectionChoices } from "./forms";

/** What has been entered in a form, by each field's label. */
export type Answers = Partial<Record<string, string>>;

/** The ruling dialog's contents. It is plain JSON, so that it can be kept across a reload. */
export interface DraftRuling {
  /** The chosen form's title; the first form's by default. */
  title?: string;
  /** Set for a rewind, which is begun from the log and is not among the forms on offer. */
  rewindToSeq?: number;
  answers?: Answers;
  reason?: string;
  /** The seat's new link, once the server has accepted a reseat. */
  newLink?: string;
}

/** Runs a form, and collects the fields that it asks for. */
function renderForm(
  form: RulingForm,
  view: View,
  answers: Answers,
  onChange: (answers: Answers) => void,
) {
  const controls: ComponentChild[] = [];
  const labels: string[] = [];
  const add = (label: string, control: ComponentChild) => {
    labels.push(label);
    controls.push(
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
  const fields: FormFields = {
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
    part: () => view.part(fields.choice("Troops", partChoices(view, view.parts)) ?? 0),
    section: () => fields.choice("Section", sectionChoices(view)),
  };
  return { kind: form.fill(fields, view), controls };
}

interface Props {
  match: LiveMatch;
  view: View;
  ruling: DraftRuling;
  /** Changes the ruling or, given none, closes the dialog. */
  onChange: (ruling?: DraftRuling) => void;
}

const isFromDialog = (request: ResentRequest["request"]) =>
  request.case === "doAct" &&
  request.value.act?.kind.case === "ruling" &&
  request.value.act.kind.value.kind.case !== "pause";

export function RulingDialog({ match, view, ruling, onChange }: Props) {
  const { title, rewindToSeq, answers = {}, reason = "", newLink } = ruling;
  const forms = rewindToSeq === undefined ? formsFor(view) : [rewindForm(rewindToSeq)];
  const chosen = forms.find((form) => form.title === title) ?? forms[0];
  const { run, busy, failure } = useAction();
  const onClose = () => onChange(undefined);
  const finishOnceAccepted = async (answer: Promise<Accepted>) => {
    const { link } = await answer;
    onChange(link ? { newLink: link } : undefined);
  };
  useEffect(() => {
    const resent = match.outbox.takeResent(isFromDialog);
    if (resent) run(() => finishOnceAccepted(resent.answer));
  }, []);
  if (!chosen) return null;

  const { kind, controls } = renderForm(chosen, view, answers, (changed) =>
    onChange({ ...ruling, answers: changed }),
  );
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => finishOnceAccepted(match.act({ case: "ruling", value: { kind, reason } })));
  };
  const pick = (index: number) => onChange({ title: forms[index]?.title, reason });

  if (newLink) {
    return (
      <Dialog title="The seat’s new link" onClose={onClose}>
        <p>
          Send this to the player now: it is not shown again. The old link and key no longer work.
        </p>
        <CopyField label="New link" text={newLink} />
      </Dialog>
    );
  }
  return (
    <Dialog title="A ruling" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <select
          aria-label="Ruling"
          value={forms.indexOf(chosen)}
          onChange={(event) => pick(Number(event.currentTarget.value))}
        >
          {forms.map((form, index) => (
            <option key={form.title} value={index}>
              {form.title}
            </option>
          ))}
        </select>
        {controls}
        <label class="field">
          Reason
          <input
            placeholder="Optional"
            maxLength={2000}
            value={reason}
            onInput={(event) => onChange({ ...ruling, reason: event.currentTarget.value })}
          />
        </label>
        <p class="quiet">Both players see that you ruled, and as much of it as each may know.</p>
        <FailureNote failure={failure} />
        <button class="primary" disabled={busy}>
          Make the ruling
        </button>
      </form>
    </Dialog>
  );
}
