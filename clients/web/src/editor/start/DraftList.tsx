import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { failureOf, type Failure } from "../../net/connection";
import { FailureNote } from "../../ui/RuleLink";
import { useWorkspace } from "../state/workspace";
import { draftName, newDraft, timeOf, type StoredDraft } from "../drafts/draft-store";

const LONGEST_NAME = 80;

/** The drafts that this browser keeps. A deleted one keeps its row, from which it can come back. */
export function DraftList({ onOpened }: { onOpened?: () => void }) {
  const workspace = useWorkspace();
  const failure = useSignal<Failure | undefined>(undefined);
  const kept = workspace.drafts.value;
  const deleted = workspace.deleted.value.filter(({ id }) => !kept.some((it) => it.id === id));
  const all = [...kept, ...deleted].sort((a, b) => b.changedMs - a.changedMs);
  if (all.length === 0) return null;

  function open(draft: StoredDraft) {
    try {
      workspace.add(draft);
      onOpened?.();
    } catch (error) {
      failure.value = failureOf(error);
    }
  }

  return (
    <section class="stack" aria-label="Your drafts">
      <h2>Your drafts</h2>
      <FailureNote failure={failure.value} />
      <ul class="drafts">
        {all.map((draft) => (
          <DraftRow key={draft.id} draft={draft} deleted={deleted.includes(draft)} open={open} />
        ))}
      </ul>
    </section>
  );
}

interface RowProps {
  draft: StoredDraft;
  deleted: boolean;
  open: (draft: StoredDraft) => void;
}

function DraftRow({ draft, deleted, open }: RowProps) {
  const workspace = useWorkspace();
  const renaming = useSignal(false);
  const name = draftName(draft);
  const isOpen = workspace.current.value?.draft.id === draft.id;
  const facts = [
    deleted && "Deleted",
    isOpen && "Open now",
    timeOf(draft.changedMs),
    draft.fileName,
  ];
  const copy = () => open(newDraft(draft.text, { ...draft, name: `${name} (copy)` }));
  return (
    <li class={deleted ? "deleted" : undefined} aria-label={name} aria-current={isOpen}>
      <div>
        {renaming.value ? (
          <NameInput draft={draft} onDone={() => (renaming.value = false)} />
        ) : (
          <button type="button" class="plain" disabled={deleted} onClick={() => open(draft)}>
            {name}
          </button>
        )}
        <p class="facts">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="actions">
        {!deleted && (
          <>
            <button type="button" onClick={() => (renaming.value = true)}>
              Rename
            </button>
            <button type="button" onClick={copy}>
              Copy
            </button>
          </>
        )}
        <button type="button" onClick={() => (deleted ? open(draft) : workspace.remove(draft))}>
          {deleted ? "Bring back" : "Delete"}
        </button>
      </div>
    </li>
  );
}

function NameInput({ draft, onDone }: { draft: StoredDraft; onDone: () => void }) {
  const workspace = useWorkspace();
  const input = useRef<HTMLInputElement>(null);
  // Before the next key: a later effect would miss or select what has been typed.
  useLayoutEffect(() => input.current?.select(), []);
  function finishOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    input.current?.closest("li")?.querySelector("button")?.focus();
  }
  return (
    <input
      ref={input}
      aria-label="Draft’s name"
      maxLength={LONGEST_NAME}
      placeholder={draft.title}
      value={draft.name ?? draftName(draft)}
      onInput={(event) => workspace.rename(draft, event.currentTarget.value)}
      onKeyDown={finishOnEnter}
      onBlur={onDone}
    />
  );
}
