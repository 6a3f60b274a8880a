import { useMemo } from "preact/hooks";
import { counted, share, signed } from "../../model/format";
import { sideClass } from "../../model/sides";
import { likelyChange } from "./chance";
import { changesFrom, figuresOf, type Figure } from "./figures";
import { LossMap } from "./LossMap";
import type { BalanceResult } from "./result-store";
import { FigureName, intervalText, ResultTable } from "./ResultTable";

const points = (change: number) =>
  Math.round(change * 100) === 0 ? "0" : signed(Math.round(change * 100));

function Share({ figure }: { figure?: Figure }) {
  if (!figure) return <>none</>;
  return (
    <>
      {share(figure.count, figure.of)}
      <small>{intervalText(figure)}</small>
    </>
  );
}

function Change({ before, after }: { before?: Figure; after?: Figure }) {
  if (!before || !after) return null;
  const { change, least, most, mayBeChance } = likelyChange(before, after);
  return (
    <span class={mayBeChance ? undefined : "clear"}>
      {points(change)}
      {points(change) !== "0" && (mayBeChance ? ", may be chance" : ", likely real")}
      <small>
        {points(least)} to {points(most)}
      </small>
    </span>
  );
}

/** A row for each figure that either result has. */
function rowsOf(before: Figure[], after: Figure[], namesSide = false) {
  const all = [...after, ...before.filter(({ key }) => !after.some((it) => it.key === key))];
  return all.map((figure) => {
    const [first, second] = [before, after].map((list) =>
      list.find(({ key }) => key === figure.key),
    );
    return [
      <>
        <FigureName figure={figure} />
        {namesSide && <small>by {sideClass(figure.side)}</small>}
      </>,
      <Share key="before" figure={first} />,
      <Share key="after" figure={second} />,
      <Change key="change" before={first} after={second} />,
    ];
  });
}

function verdictOn(pairs: [before: Figure, after: Figure][]): string {
  const changes = pairs.map(([before, after]) => ({ ...after, ...likelyChange(before, after) }));
  if (changes.every(({ change }) => change === 0)) return "Each side won as often in both tests.";
  const clear = changes.filter(({ mayBeChance }) => !mayBeChance);
  if (clear.length === 0) {
    return "The difference in wins may be chance. More games, or a bolder change, would tell.";
  }
  const words = clear.map(
    ({ label, change }) => `${label} won ${change > 0 ? "more" : "less"} often`,
  );
  return `${words.join(", and ")}. That is unlikely to be chance.`;
}

interface Props {
  earlier: BalanceResult;
  later: BalanceResult;
  nameOf: (result: BalanceResult) => string;
}

/** Two tests side by side, with what was changed between them. */
export function Comparison({ earlier, later, nameOf }: Props) {
  const changes = useMemo(() => changesFrom(earlier.text, later.text), [earlier.text, later.text]);
  const [before, after] = [figuresOf(earlier), figuresOf(later)];
  const columns = [earlier, later].map((result) => (
    <>
      {nameOf(result)}
      <small>{counted(result.balance.games, "game")}</small>
    </>
  ));
  const head = (title: string) => [title, ...columns, "Difference"];
  return (
    <section class="beside" aria-label="Comparison">
      <div class="stack">
        <h3>
          {nameOf(later)} beside {nameOf(earlier)}
        </h3>
        <p class="note">
          {verdictOn([
            [before.red, after.red],
            [before.blue, after.blue],
          ])}
        </p>
        <ul class="changes" aria-label="What was changed">
          {(changes.length > 0 ? changes : ["Nothing was changed"]).map((change, index) => (
            <li key={index}>{change}</li>
          ))}
        </ul>
        <ResultTable head={head("Winner")} rows={rowsOf(before.winners, after.winners)} />
        <ResultTable head={head("Assaults won")} rows={rowsOf(before.assaults, after.assaults)} />
        <ResultTable
          head={head("Held at the end")}
          rows={rowsOf(before.holding, after.holding, true)}
        />
        <p class="facts">
          Differences are in percentage points, and beneath each figure is its 95% interval. About
          one row in twenty will seem real by chance alone.
        </p>
      </div>
      <div class="stack">
        {[earlier, later].map((result) => (
          <LossMap key={result.id} result={result} caption={`Losses in ${nameOf(result)}.`} />
        ))}
      </div>
    </section>
  );
}
