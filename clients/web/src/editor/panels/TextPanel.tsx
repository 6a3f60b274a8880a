import { useSignal } from "@preact/signals";
import { complaintOf, type Complaint } from "../../net/connection";
import { Problem } from "../../ui/Rules";
import { useBench } from "../bench";

/** The file itself, for whatever the forms do not reach, such as a misspelt key. */
export function TextPanel() {
  const { draft } = useBench();
  // What is typed is shown for as long as the draft is the one that it led to.
  const typed = useSignal<{ text: string; draft: string; complaint?: Complaint } | undefined>(
    undefined,
  );
  const shown = typed.value?.draft === draft.text.value ? typed.value : undefined;

  function take(text: string) {
    let complaint: Complaint | undefined;
    try {
      draft.open(text, "typing");
    } catch (error) {
      complaint = complaintOf(error);
    }
    typed.value = { text, draft: draft.text.value, complaint };
  }

  return (
    <div class="form source">
      <textarea
        aria-label="The scenario as TOML"
        spellcheck={false}
        wrap="off"
        value={shown?.text ?? draft.text.value}
        onInput={(event) => take(event.currentTarget.value)}
      />
      <Problem complaint={shown?.complaint} />
    </div>
  );
}
