// Dice, sums and chances.
import type { Odds } from "@proto/advice";
import type { Roll, Score } from "@proto/basics";
import { disc } from "../drawing/svg";
import { capitalised, percent, signed } from "../model/format";
import { sideClass } from "../model/sides";

/** The cells of a three-by-three grid that carry a pip, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({ face }: { face: number }) {
  const pips = PIPS[face - 1]?.map((cell) =>
    disc(5 + (cell % 3) * 5, 5 + ((cell / 3) | 0) * 5, 1.8),
  );
  return (
    <svg class="die" viewBox="0 0 20 20" role="img" aria-label={String(face)}>
      <rect width="20" height="20" rx="4" />
      <path d={pips?.join("")} />
    </svg>
  );
}

export const Dice = ({ roll }: { roll: Roll }) => (
  <span class={`dice ${sideClass(roll.side)}`}>
    {roll.faces.map((face, index) => (
      <Die key={index} face={face} />
    ))}
    <small>{roll.purpose}</small>
  </span>
);

const withMinusSign = (value: number) => String(value).replace("-", "−");

/** A number with the reasons for it. */
export const ScoreSum = ({ score }: { score: Score }) => (
  <dl class="sum">
    <div class="total">
      <dt>{capitalised(score.label)}</dt>
      <dd>{!score.labelHasResult && withMinusSign(score.total)}</dd>
    </div>
    {score.modifiers.map(({ reason, value }, index) => (
      <div key={index}>
        <dt>{reason}</dt>
        <dd>{signed(value)}</dd>
      </div>
    ))}
  </dl>
);

export const OddsTable = ({ odds }: { odds: Odds }) => (
  <table class="odds">
    <caption>{capitalised(odds.label)}</caption>
    <tbody>
      {odds.chances.map(({ outcome, probability }, index) => (
        <tr key={index}>
          <th scope="row">{capitalised(outcome)}</th>
          <td class="bar">
            <span style={{ width: `${probability * 100}%` }} />
          </td>
          <td>{percent(probability)}</td>
        </tr>
      ))}
    </tbody>
  </table>
);
