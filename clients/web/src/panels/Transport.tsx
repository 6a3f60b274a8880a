import type { Director } from "../match/director";
import type { Entry } from "../model/journal";
import { sideClass, SIDES } from "../model/sides";
import { strengthOf } from "../model/strength";
import type { Table } from "../model/table";
import { Emblem } from "../ui/Army";
import { useKeys } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { StrengthChart, turnStarts } from "./StrengthChart";

const SPEEDS = [1, 2, 4, 8];

interface Props {
  entries: readonly Entry[];
  table: Table;
  director: Director;
}

/** A replay's controls. The chart of strength is also the track that is scrubbed along. */
export function Transport({ entries, table, director }: Props) {
  const { playing, speed } = director;
  const at = director.cursor.value ?? 0;
  const last = entries.length - 1;
  const starts = turnStarts(entries).map(({ index }) => index);
  const earlierTurn = () => director.show(starts.findLast((start) => start < at) ?? 0);
  const laterTurn = () => director.show(starts.find((start) => start > at) ?? last);
  const toggle = () => (playing.value ? director.pause() : director.play());
  useKeys({
    " ": toggle,
    PageUp: earlierTurn,
    PageDown: laterTurn,
    Home: () => director.show(0),
    End: () => director.show(last),
  });
  return (
    <section class="transport" aria-label="Replay">
      <div>
        <nav>
          <IconButton icon="first" label="Previous turn" onClick={earlierTurn} />
          <IconButton icon="back" label="Step back" onClick={() => director.step(-1)} />
          <IconButton
            icon={playing.value ? "pause" : "play"}
            label={playing.value ? "Pause" : "Play"}
            onClick={toggle}
          />
          <IconButton icon="forward" label="Step forward" onClick={() => director.step(1)} />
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
            <Emblem side={side}>{table.army(side)?.name}</Emblem>
            {Math.round(100 * strengthOf(table, side))}% strength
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
          onInput={(event) => director.show(event.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}
