import { Role } from "@proto/basics";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ResentRequest } from "../match/outbox";
import { sentences } from "../model/format";
import type { View } from "../model/view";
import { useAnnounced } from "../ui/Announcer";
import { useAction } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { FailureNote } from "../ui/RuleLink";
import type { ChangedTarget, FilledForm } from "./draft-ruling";
import { formsFor } from "./forms";
import { RulingField } from "./RulingField";
import { RulingPreview } from "./RulingPreview";
import type { UmpireTool } from "./umpire-tool";

interface Props {
  umpire: UmpireTool;
  view: View;
  filled: FilledForm;
}

const isFromForm = (request: ResentRequest["request"]) =>
  request.case === "doAct" &&
  request.value.act?.kind.case === "ruling" &&
  request.value.act.kind.value.kind.case !== "pause";

function describeChange({ then, now }: ChangedTarget): string {
  if (!now) return `${then?.name ?? "What you chose"}: gone since you chose. Choose again.`;
  if (then?.words === now.words) return `Play has gone on since you chose: ${now.words}.`;
  return `Changed since you chose. Then: ${then?.words ?? ""}. Now: ${now.words}.`;
}

/**
 * The open form of a ruling. It stands beside the map, on which its targets can be picked. Its button
 * comes after the preview, so that on a small screen it cannot be reached without passing that.
 */
export function RulingPanel({ umpire: { match, composer }, view, filled }: Props) {
  const { draft, form, fields } = filled;
  const info = match.log.value?.info;
  const forms = info ? formsFor(draft, view, info).forms : [];
  const { run, busy, failure } = useAction();
  const list = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => list.current?.focus({ preventScroll: true }), []);
  useKeys({ Escape: () => composer.cancel() });
  useEffect(() => {
    const resent = match.outbox.takeResent(isFromForm);
    if (resent) run(() => resent.answer.then(() => composer.cancel()));
  }, []);

  // A ruling changes its own target just before it is accepted.
  const changed = busy ? [] : filled.changed;
  const previewed = composer.previewed.value;
  const ready = composer.upToDate.value && !previewed?.failure && !busy;
  const effect = ready
    ? previewed?.preview?.told.find(({ role }) => role === Role.UMPIRE)
    : undefined;
  useAnnounced(effect ? sentences("What it will do", ...effect.lines, ...effect.changes) : "");
  const submit = (event: Event) => {
    event.preventDefault();
    if (ready) run(() => composer.give());
  };
  return (
    <>
      <header class="ruling-heading">
        <select
          ref={list}
          aria-label="Ruling"
          value={forms.findIndex(({ title }) => title === form.title)}
          onChange={({ currentTarget }) =>
            composer.edit({
              title: forms[currentTarget.selectedIndex]?.title,
              reason: draft.reason,
            })
          }
        >
          {forms.map(({ title }, index) => (
            <option key={title} value={index}>
              {title}
            </option>
          ))}
        </select>
        <IconButton icon="close" label="Cancel the ruling" onClick={() => composer.cancel()} />
      </header>
      <form class="scroll ruling-form" aria-label="The ruling" onSubmit={submit}>
        <div class="fields">
          {fields.map((field) => (
            <RulingField key={`${form.title}/${field.label}`} {...{ field, filled, composer }} />
          ))}
          <label class="field">
            Reason
            <input
              required={form.needsReason}
              placeholder={form.needsReason ? "It will stand in the score" : "Optional"}
              maxLength={2000}
              value={draft.reason ?? ""}
              onInput={(event) => composer.edit({ ...draft, reason: event.currentTarget.value })}
            />
          </label>
        </div>
        {previewed?.preview && !previewed.failure && (
          <div class="ruling-preview" aria-busy={!composer.upToDate.value}>
            <RulingPreview preview={previewed.preview} scenario={view.scenario} />
          </div>
        )}
        {filled.faults.length > 0 && (
          <p class="note" role="status">
            {filled.faults.join(" ")}
          </p>
        )}
        <button key="give" class="primary" disabled={!ready}>
          Make the ruling
        </button>
      </form>
      <footer>
        {changed.map((change) => (
          <p key={change.label} class="problem" role="alert">
            {describeChange(change)}
          </p>
        ))}
        {changed.length === 0 && <FailureNote failure={previewed?.failure ?? failure} />}
        {changed.length > 0 && changed.every(({ now }) => now) && (
          <button type="button" onClick={() => composer.edit(filled.acceptingChanges())}>
            Go on as it is now
          </button>
        )}
      </footer>
    </>
  );
}
