import type { Role, Score } from "@proto/basics";
import type { Event } from "@proto/event";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Director } from "../match/director";
import { isMessage, knownTo, textOf, type Entry } from "../model/journal";
import { sideClass, sideOf } from "../model/sides";
import { Icon } from "../ui/Icon";
import { Dice, Sum } from "../ui/Numbers";
import { RuleLink } from "../ui/Rules";
import { Phase } from "@proto/position";

/** Only so many entries are drawn at first, which keeps a long match quick. */
const PAGE = 150;

/** Every sum that an event carries, whatever its kind. */
function sumsOf({ kind }: Event): Score[] {
  const isScore = (field: unknown): field is Score =>
    (field as Partial<Score> | undefined)?.$typeName === "garrison.v1.Score";
  return (Object.values(kind.value ?? {}) as unknown[]).flat().filter(isScore);
}

/** The dice and sums behind an event. */
export function Workings({ event, sums }: { event?: Event; sums?: boolean }) {
  if (!event) return null;
  return (
    <>
      {event.rolls.length > 0 && (
        <div class="rolls">
          {event.rolls.map((roll, index) => (
            <Dice key={index} roll={roll} />
          ))}
        </div>
      )}
      {sums && (
        <div class="sums">
          {sumsOf(event).map((score, index) => (
            <Sum key={index} score={score} />
          ))}
        </div>
      )}
    </>
  );
}

const opensTurn = ({ kind }: Event) =>
  kind.case === "phaseBegan" && [Phase.ORDERS, Phase.RALLY].includes(kind.value.phase);

function kindOf({ event, notice }: Entry): string {
  if (notice && isMessage(notice)) return `said ${sideClass(sideOf(notice.role))}`;
  if (notice) return notice.kind.case === "act" ? "act" : "notice";
  if (event?.kind.case === "phaseBegan")
    return `${opensTurn(event) ? "phase" : "lesser phase"} ${sideClass(event.side)}`;
  const chained = event?.kind.case === "tested" && event.kind.value.routedUnit !== 0;
  return `event ${sideClass(event?.side)}${chained ? " chained" : ""}`;
}

function Line({
  entry,
  director,
  current,
}: {
  entry: Entry;
  director: Director;
  current: boolean;
}) {
  const { event } = entry;
  return (
    <li class={kindOf(entry)} aria-current={current}>
      <p>
        {event ? (
          <button type="button" class="plain" onClick={() => director.show(entry.index)}>
            {textOf(entry)}
          </button>
        ) : (
          <span>{textOf(entry)}</span>
        )}
        {event?.secretOf ? (
          <span class="secret" title="Hidden from the enemy" role="img" aria-label="secret">
            <Icon name="lock" />
          </span>
        ) : null}
        {event && event.kind.case !== "phaseBegan" && <RuleLink rule={event.rule} />}
      </p>
      <Workings event={event} sums={current && !director.playing.value} />
    </li>
  );
}

interface Props {
  entries: readonly Entry[];
  /** Whose secrets to show. */
  role: Role;
  director: Director;
}

export function Log({ entries, role, director }: Props) {
  const list = useRef<HTMLDivElement>(null);

  const earlier = useSignal(0);
  const cursor = director.cursor.value;
  // What is being played out is not given away ahead of the map.
  const last = director.playing.value ? (cursor ?? Infinity) : Infinity;
  const first = Math.max(
    0,
    Math.min(entries.length - PAGE, (cursor ?? Infinity) - 20) - earlier.value,
  );
  const shown = entries.slice(first, Math.min(last + 1, first + 2 * PAGE + earlier.value));

  useLayoutEffect(() => {
    const current = list.current?.querySelector("[aria-current=true]");
    if (current) current.scrollIntoView({ block: "nearest" });
    else list.current?.scrollTo(0, 0);
  }, [cursor]);

  // The style sheet stacks these from the bottom, which keeps the latest entry in view.
  return (
    <div ref={list} class="log" role="log">
      <ol>
        {shown
          .filter((entry) => knownTo(role, entry))
          .map((entry) => (
            <Line
              key={entry.index}
              entry={entry}
              director={director}
              current={entry.index === cursor}
            />
          ))}
      </ol>
      {first > 0 && (
        <button type="button" onClick={() => (earlier.value += PAGE)}>
          Show earlier entries
        </button>
      )}
    </div>
  );
}
