import { batch, useSignal } from "@preact/signals";
import type { InputHTMLAttributes } from "preact";
import { useId, useRef } from "preact/hooks";
import { asTyped } from "../file/encoding";
import { useEditor } from "../state/editor-state";
import { undoFromMenu } from "./typing";

export type InputProps = Pick<InputHTMLAttributes, "id" | "class" | "placeholder" | "inputMode"> & {
  /** Tells this field from every other in the draft. */
  field: string;
  label: string;
  value: string;
  /** Says what is wrong with a value. Such a value is kept in the field, and out of the file. */
  faultIn?: (typed: string) => string;
  /** The value one step up or down from the present one, for the arrow keys. */
  stepped?: (way: number) => string;
  onCommit: (typed: string) => void;
};

/**
 * An input that changes the draft at every keystroke. One visit to it is one step to undo, and has
 * the same effect as if its last value had been given at once.
 */
export function Input({ field, label, value, faultIn, stepped, onCommit, ...rest }: InputProps) {
  const { draft } = useEditor();
  const faultId = useId();
  /** This visit to the field, and the value that it began with. */
  const visit = useRef<{ over: string }>();
  /** What is typed, which is shown for as long as the draft is the one that it led to. */
  const typing = useSignal<{ typed: string; text: string } | undefined>(undefined);
  const live = typing.value?.text === draft.text.value ? typing.value : undefined;
  const kept = draft.unfinished.value[field];
  const unfinished = kept?.over === value ? kept : undefined;

  function take(typed: string) {
    const thisVisit = (visit.current = (live && visit.current) ?? { over: value });
    batch(() => {
      draft.history.restart(thisVisit, () => {
        const given = asTyped(typed).trim();
        const fault = faultIn?.(given);
        draft.setUnfinished(field, fault ? { typed, fault, over: thisVisit.over } : undefined);
        if (!fault) onCommit(given);
      });
      typing.value = { typed, text: draft.text.value };
    });
  }

  const leave = () => (typing.value = undefined);

  function onKeyDown(event: KeyboardEvent) {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const undoes = event.key === "z" && (event.ctrlKey || event.metaKey);
    if (way && stepped) {
      take(stepped(way));
    } else if (unfinished && (undoes || event.key === "Escape")) {
      draft.setUnfinished(field);
      leave();
    } else if (event.key === "Enter" && !event.isComposing) {
      leave();
      // In a form, Enter goes on to submit it.
      if ((event.currentTarget as HTMLInputElement).form) return;
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <>
      <input
        {...rest}
        autocomplete="off"
        aria-label={label}
        aria-invalid={unfinished !== undefined}
        aria-describedby={unfinished && faultId}
        value={live?.typed ?? unfinished?.typed ?? value}
        onInput={(event) => take(event.currentTarget.value)}
        onBeforeInput={(event) => undoFromMenu(event, draft.history)}
        onKeyDown={onKeyDown}
        onBlur={leave}
      />
      {unfinished && (
        <small id={faultId} class="field-fault">
          {unfinished.fault}
        </small>
      )}
    </>
  );
}
