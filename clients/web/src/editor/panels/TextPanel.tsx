import { useEffect } from "preact/hooks";
import { failureOf, type Failure } from "../../net/connection";
import { bytesOf, decodeScenario } from "../../net/scenarios";
import { useKeptSignal } from "../../ui/hooks";
import { FailureNote } from "../../ui/RuleLink";
import { QUIET_MS } from "../state/draft-checker";
import { useEditor } from "../state/editor-state";

interface Typed {
  text: string;
  /** The draft's text just after `text` was typed. */
  draft: string;
  failure?: Failure;
}

/** The Text tab: the file itself, for whatever the forms do not reach, such as a misspelt key. */
export function TextPanel() {
  const { draft, server } = useEditor();
  // What is typed is shown for as long as the draft is the one that it led to.
  const typed = useKeptSignal<Typed | undefined>("editor/typed", undefined);
  const shown = typed.value?.draft === draft.text.value ? typed.value : undefined;

  function take(text: string) {
    let failure: Failure | undefined;
    try {
      draft.open(text, "typing");
    } catch (error) {
      failure = failureOf(error);
    }
    typed.value = { text, draft: draft.text.value, failure };
  }

  // Pasted text may fail here only for its no-break spaces or the like, which the server cleans.
  useEffect(() => {
    if (!shown?.failure) return;
    const retry = async () => {
      const asRead = await decodeScenario(server, bytesOf(shown.text)).catch(() => shown.text);
      const unchanged = typed.value === shown && draft.text.value === shown.draft;
      if (unchanged && asRead !== shown.text) take(asRead);
    };
    const timer = setTimeout(() => void retry(), QUIET_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div class="form source">
      <textarea
        aria-label="The scenario as TOML"
        spellcheck={false}
        wrap="off"
        value={shown?.text ?? draft.text.value}
        onInput={(event) => take(event.currentTarget.value)}
      />
      <FailureNote failure={shown?.failure} />
    </div>
  );
}
