import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { complaintOf, type Complaint } from "../net/connection";

/** Makes something that lives as long as the component does. */
export function useOwned<Thing extends { close(): void }>(make: () => Thing): Thing {
  const thing = useMemo(make, []);
  useEffect(() => () => thing.close(), [thing]);
  return thing;
}

/** Loads when `inputs` change. Until it is done, both results are absent. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]) {
  const [result, setResult] = useState<{ value?: Value; complaint?: Complaint }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error: unknown) => wanted && setResult({ complaint: complaintOf(error) }),
    );
    return () => {
      wanted = false;
      setResult({});
    };
  }, inputs);
  return result;
}

/** Runs one request at a time for a button or form, and keeps the reason if it fails. */
export function useAction() {
  const busy = useSignal(false);
  const complaint = useSignal<Complaint | undefined>(undefined);
  const run = (work: () => Promise<unknown>) => {
    if (busy.value) return;
    busy.value = true;
    complaint.value = undefined;
    void work()
      .catch((error: unknown) => (complaint.value = complaintOf(error)))
      .finally(() => (busy.value = false));
  };
  return { run, busy: busy.value, complaint: complaint.value };
}

/** By `KeyboardEvent.key`, letters in lower case. */
export type Keys = Partial<Record<string, (event: KeyboardEvent) => void>>;

/** Whether the element that has the focus needs this key for itself. */
function taken({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("input, textarea, select")) return key !== "Escape";
  if (target.matches("[role=tab]") && key.startsWith("Arrow")) return true;
  return target.matches("button, a, summary") && (key === "Enter" || key === " ");
}

// A button that was clicked gives up the focus, or Enter would press it again instead of confirming.
addEventListener("click", ({ detail, target }) => {
  if (detail > 0 && target instanceof Element)
    target.closest<HTMLElement>(".screen button")?.blur();
});

export function useKeys(keys: Keys): void {
  const current = useRef(keys);
  current.current = keys;
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const act = current.current[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!act || modified || event.defaultPrevented || taken(event)) return;
      event.preventDefault();
      act(event);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
