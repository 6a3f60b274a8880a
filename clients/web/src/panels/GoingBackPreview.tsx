import { useMemo } from "preact/hooks";
import { Camera } from "../drawing/camera";
import { entryText, type MatchLog } from "../log/match-log";
import { viewAt } from "../log/moments";
import { entriesUndoneByGoingTo, tableRulingOf } from "../log/undone-play";
import { TableMap } from "../map/TableMap";
import { turnText } from "./TopBar";

/** How many of the lines that are undone are listed. The rest, but for rulings, are counted. */
const MOST_LINES = 50;

interface Props {
  log: MatchLog;
  /** The update after which play would go on. */
  seq: number;
  /** What stands over the list of the play that came after. */
  heading: string;
  /** Whether that is earlier than the step that was on show. */
  steppedBack?: boolean;
}

/** The position that a fork, a rewind or a take-back starts from, and the play that it undoes. */
export function GoingBackPreview({ log, seq, heading, steppedBack }: Props) {
  const view = viewAt(log.moments, seq);
  const camera = useMemo(() => view && new Camera(view.scenario), [view?.scenario]);
  if (!view || !camera) {
    return <p class="note">This page holds no record of that moment. Reload it to see it.</p>;
  }
  const lines = entriesUndoneByGoingTo(log, seq);
  const listed = lines.filter((entry, at) => at < MOST_LINES || tableRulingOf(entry));
  const { width, depth } = view.scenario;
  return (
    <section class="going-back" aria-label="The position">
      <div class="stage" style={{ aspectRatio: `${width} / ${depth}` }}>
        <TableMap view={view} camera={camera} />
      </div>
      <p>
        <strong>{turnText(view)}</strong>: {view.status.prompt}
      </p>
      {steppedBack && (
        <p class="note">Play cannot start at that step, so this is just before its order.</p>
      )}
      <h3>{heading}</h3>
      <ol aria-label={heading} tabIndex={0}>
        {listed.map((entry) => (
          <li key={entry.index}>{entryText(entry)}</li>
        ))}
        {lines.length > listed.length && (
          <li class="quiet">… and {lines.length - listed.length} more</li>
        )}
        {lines.length === 0 && <li class="quiet">Nothing that is in the log.</li>}
      </ol>
    </section>
  );
}
