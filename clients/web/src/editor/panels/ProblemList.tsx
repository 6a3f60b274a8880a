import { counted } from "../../model/format";
import { Icon } from "../../ui/Icon";
import { sentenceOf } from "../state/draft-checker";
import { useEditor } from "../state/editor-state";

/** The problems that the server finds in the draft or, if it can be played, its warnings. */
export function ProblemList() {
  const editor = useEditor();
  const { checker } = editor;
  const current = checker.current.value;
  // The last verdict stands for the moment that a check takes, so that typing makes no flicker.
  const trusted = current || (editor.readable.value && editor.server.state.value === "online");
  const playable = trusted && checker.result.value?.scenario !== undefined;
  const listed = playable ? checker.warnings.value : checker.problems.value;
  const count = listed.length > 0 && counted(listed.length, playable ? "warning" : "problem");
  return (
    <section
      class={playable ? "verdict playable" : "verdict"}
      aria-label="Problems"
      aria-busy={!current}
    >
      <h2>
        <span role="status">
          {playable && <Icon name="check" />}{" "}
          {playable ? `Ready to play${count ? `, with ${count}` : ""}` : count || "Checking…"}
        </span>
      </h2>
      <ol>
        {listed.map((problem, index) => (
          <li key={index}>
            <button type="button" class="row" onClick={() => editor.showProblem(problem)}>
              <i class="fault-number">{playable ? "!" : index + 1}</i>
              <span>{sentenceOf(problem)}</span>
            </button>
            {problem.line > 0 && (
              <button type="button" class="line" onClick={() => editor.showLine(problem.line)}>
                Line {problem.line}
              </button>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
