import type { Preview } from "@proto/advice";
import { OddsTable, ScoreSum } from "../../ui/DiceAndOdds";

/** What the draft would do, and at what odds. */
export function OrderPreview({ preview }: { preview?: Preview }) {
  if (!preview || preview.refusal) return null;
  return (
    <div class="forecast">
      <p>{preview.summary}</p>
      {preview.assumptions.map((assumption, index) => (
        <p key={index} class="note">
          <strong>Assumed, not known:</strong> {assumption}
        </p>
      ))}
      <div class="sums">
        {preview.scores.map((score, index) => (
          <ScoreSum key={index} score={score} />
        ))}
      </div>
      {preview.odds.map((odds, index) => (
        <OddsTable key={index} odds={odds} />
      ))}
    </div>
  );
}
