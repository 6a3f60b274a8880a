import { strengthOf } from "../descriptions/strength";
import type { LogEntry } from "../log/match-log";
import type { Playback } from "../log/playback";
import { sideClass, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { StrengthChart, turnStarts } from "../panels/StrengthChart";
import { IconButton } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { Emblem } from "../ui/Roles";

const SPEEDS = [1, 2, 4, 8];

interface Props {
  entries: readonly LogEntry[];
  view: View;
  playback: Playback;
}

/** A replay's controls. The chart of strength is also the track that is scrubbed along. */
export function ReplayControls({ entries, view, playback }: Props) {
  const { playing, speed } = playback;
  const at = playback.cursor.value ?? 0;
  const last = entries.length - 1;
  const starts = turnStarts(entries).map(({ index }) => index);
  const earlierTurn = () => playback.show(starts.findLast((start) => start < at) ?? 0);
  const laterTurn = () => playback.show(starts.find((start) => start > at) ?? last);
  const toggle = () => (playing.value ? playback.pause() : playback.play());
  useKeys({
    " ": toggle,
    PageUp: earlierTurn,
    PageDown: laterTurn,
    Home: () => playback.show(0),
    End: () => playback.show(last),
  });
  return (
    <section class="replay-controls" aria-label="Replay">
      <div>
        <nav>
          <IconButton icon="first" label="Previous turn" onClick={earlierTurn} />
          <IconButton icon="back" label="Step back" onClick={() => playback.step(-1)} />
          <IconButton
            icon={playing.value ? "pause" : "play"}
            label={playing.value ? "Pause" : "Play"}
            onClick={toggle}
          />
          <IconButton icon="forward" label="Step forward" onClick={() => playback.step(1)} />
          <IconButton icon="last" label="Next turn" onClick={laterTurn} />
          <select
            aria-label="Speed"
            value={speed.value}
            onChange={(event) => (speed.value = Number(event.currentTarget.value))}
          >
            {SPEEDS.map((times) => (
              <option key={times} value={times}>
                {times}×
              </option>
            ))}
          </select>
        </nav>
        {SIDES.map((side) => (
          <p key={side} class={`legend ${sideClass(side)}`}>
            <Emblem side={side}>{view.army(side)?.name}</Emblem>
            {Math.round(100 * strengthOf(view, side))}% strength
          </p>
        ))}
      </div>
      <div class="track">
        <StrengthChart entries={entries} />
        <input
          type="range"
          aria-label="Moment"
          min={0}
          max={last}
          value={at}
          onInput={(event) => playback.show(event.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}
