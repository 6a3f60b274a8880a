import { Side } from "@proto/basics";
import { totalText } from "../descriptions/points";
import { strengthOf } from "../descriptions/strength";
import type { LogEntry } from "../log/match-log";
import type { Playback } from "../log/playback";
import { clockText } from "../model/format";
import { sideClass, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { StrengthChart } from "../panels/StrengthChart";
import { turnText } from "../panels/TopBar";
import { useKeptSignal } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Emblem } from "../ui/Roles";
import { useReplayKeys } from "./replay-keys";
import { STOP_NAMES, STOPS, type StopName } from "./stops";

const SPEEDS = [1, 2, 4, 8];

interface Props {
  entries: readonly LogEntry[];
  view: View;
  playback: Playback;
}

/** A side's strength, points and time at an entry. */
function figuresOf(side: Side, view: View, { clocks }: Partial<LogEntry> = {}): string {
  const red = side === Side.RED;
  const points = totalText(view, side);
  return [
    `${Math.round(100 * strengthOf(view, side))}% strength`,
    !view.deploying && `${points} ${points === "1" ? "point" : "points"}`,
    clocks && clockText(Number(red ? clocks.redMs : clocks.blueMs)),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A replay's controls. The chart of strength is also the track that is scrubbed along. */
export function ReplayControls({ entries, view, playback }: Props) {
  const { playing, speed, skipsUndone } = playback;
  const stop = useKeptSignal<StopName>("replay/stop", "turn");
  const at = playback.cursor.value ?? 0;
  const last = entries.length - 1;
  // Past the last turn, go or order comes an end of the match. Past the last fight comes nothing.
  const target = (name: StopName, by: 1 | -1) => {
    const end = by > 0 ? last : 0;
    const endsServe = name !== "fight" && name !== "reveal" && at !== end;
    return playback.nearest(by, STOPS[name].isAt) ?? (endsServe ? end : undefined);
  };
  const jump = (name: StopName, by: 1 | -1) => playback.show(target(name, by) ?? at);
  const jumpButton = (by: 1 | -1) => (
    <IconButton
      icon={by > 0 ? "last" : "first"}
      label={`${by > 0 ? "Next" : "Previous"} ${stop.value}`}
      disabled={target(stop.value, by) === undefined}
      onClick={() => jump(stop.value, by)}
    />
  );
  const toggle = () => (playing.value ? playback.pause() : playback.play());
  useReplayKeys({
    " ": toggle,
    ArrowLeft: () => playback.step(-1),
    ArrowRight: () => playback.step(1),
    PageUp: () => jump(stop.value, -1),
    PageDown: () => jump(stop.value, 1),
    Home: () => playback.show(0),
    End: () => playback.show(last),
    ...Object.fromEntries(
      STOP_NAMES.map((name) => [
        STOPS[name].key,
        ({ shiftKey }: KeyboardEvent) => jump(name, shiftKey ? -1 : 1),
      ]),
    ),
  });
  return (
    <section class="replay-controls" aria-label="Replay">
      <div>
        <nav aria-label="Step through the replay">
          {jumpButton(-1)}
          <IconButton icon="back" label="Step back" onClick={() => playback.step(-1)} />
          <IconButton
            icon={playing.value ? "pause" : "play"}
            label={playing.value ? "Pause" : "Play"}
            onClick={toggle}
          />
          <IconButton icon="forward" label="Step forward" onClick={() => playback.step(1)} />
          {jumpButton(1)}
          <select
            aria-label="Jump by"
            title="Jump by"
            value={stop.value}
            onChange={(event) => (stop.value = event.currentTarget.value as StopName)}
          >
            {STOP_NAMES.map((name) => (
              <option key={name} value={name}>
                by {name}
              </option>
            ))}
          </select>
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
            <Emblem side={side}>{view.armyName(side)}</Emblem>
            <span class="figures">{figuresOf(side, view, playback.entry.value)}</span>
          </p>
        ))}
        {playback.undone.value.size > 0 && (
          <label class="tick">
            <input
              type="checkbox"
              checked={skipsUndone.value}
              onChange={(event) => (skipsUndone.value = event.currentTarget.checked)}
            />
            Skip play that was undone
          </label>
        )}
      </div>
      <div class="track">
        <StrengthChart entries={entries} undone={playback.undone.value} />
        <input
          type="range"
          aria-label="Moment"
          min={0}
          max={last}
          value={at}
          aria-valuetext={`${turnText(view)}, step ${at} of ${last}`}
          onInput={(event) => playback.show(event.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}
