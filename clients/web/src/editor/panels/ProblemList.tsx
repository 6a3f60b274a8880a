import { capitalised, counted } from "../../model/format";
import { Icon } from "../../ui/Icon";
import { useEditor } from "../state/editor-state";

/** The problems that the server finds in the draft or, if it can be played, its warnings. */
export function ProblemList() {
  const editor = useEditor();
  const { checker } = editor;
  const problems = checker.problems.value;
  const warnings = checker.warnings.value;
  const caveat = warnings.length > 0 ? `, with ${counted(warnings.length, "warning")}` : "";
  const playable = checker.result.value?.scenario !== undefined;
  return (
    <section
      class={playable ? "verdict playable" : "verdict"}
      aria-label="Problems"
      aria-busy={!checker.current.value}
    >
      <h3 role="status">
        {playable && <Icon name="check" />}{" "}
        {playable
          ? `Ready to play${caveat}`
          : problems.length > 0
            ? counted(problems.length, "problem")
            : "Checking…"}
      </h3>
      <ol>
        {[...problems, ...warnings].map(({ text, owner, line }, index) => (
          <li key={index}>
            <button type="button" class="row" onClick={() => editor.show(owner)}>
              <i class="fault-number">{playable ? "!" : index + 1}</i>
              <span>
                {capitalised(text).replaceAll("`", "")}
                {editor.tab.value === "Text" && line > 0 && ` (line ${line})`}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
