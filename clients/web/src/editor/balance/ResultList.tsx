import { useMemo } from "preact/hooks";
import { counted, share } from "../../model/format";
import { timeOf } from "../drafts/draft-store";
import { useEditor } from "../state/editor-state";
import { changesFrom, figuresOf } from "./figures";
import type { BalanceResult } from "./result-store";
import { FigureName, intervalText } from "./ResultTable";

const MOST_CHANGES_LISTED = 3;

interface Props {
  /** From the latest. */
  results: BalanceResult[];
  chosen: BalanceResult[];
  nameOf: (result: BalanceResult) => string;
  onToggle: (result: BalanceResult) => void;
}

/** The kept tests, each with its wins and what was changed since the one before it. */
export function ResultList({ results, ...rest }: Props) {
  return (
    <ul class="results" aria-label="Kept tests">
      {results.map((result, index) => (
        <ResultRow
          key={result.id}
          result={result}
          previous={results.slice(index + 1).find(({ draft }) => draft === result.draft)}
          {...rest}
        />
      ))}
    </ul>
  );
}

function changesSince(previous: BalanceResult | undefined, text: string): string {
  if (!previous) return "The first that is kept";
  const changes = changesFrom(previous.text, text);
  if (changes.length === 0) return `No change since test ${previous.number}`;
  const more = changes.length - MOST_CHANGES_LISTED;
  return changes.slice(0, MOST_CHANGES_LISTED).join("; ") + (more > 0 ? `; and ${more} more` : "");
}

type RowProps = Omit<Props, "results"> & { result: BalanceResult; previous?: BalanceResult };

function ResultRow({ result, previous, chosen, nameOf, onToggle }: RowProps) {
  const { draft, notice } = useEditor();
  const changes = useMemo(() => changesSince(previous, result.text), [previous, result.text]);
  const { red, blue } = useMemo(() => figuresOf(result), [result]);
  function goBack() {
    draft.history.replace(result.text);
    notice.value = `The draft is as it was in ${nameOf(result)}. Undo brings back the later one.`;
  }
  return (
    <li>
      <label class="tick">
        <input
          type="checkbox"
          checked={chosen.includes(result)}
          onChange={() => onToggle(result)}
        />
        <span>
          <b>{nameOf(result)}</b>
          <small>
            {counted(result.balance.games, "game")} · {timeOf(result.startedMs)}
          </small>
        </span>
      </label>
      <p class="wins">
        {[red, blue].map((figure) => (
          <span key={figure.key}>
            <FigureName figure={figure} /> {share(figure.count, figure.of)}
            <small>{intervalText(figure)}</small>
          </span>
        ))}
      </p>
      <p class="changed">
        {changes}
        {result.text === draft.text.value ? (
          <small>This is the draft as it stands</small>
        ) : (
          result.draft === draft.id && (
            <button type="button" class="link" onClick={goBack}>
              Go back to this version
            </button>
          )
        )}
      </p>
    </li>
  );
}
