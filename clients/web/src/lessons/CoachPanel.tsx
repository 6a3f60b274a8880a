import { useEffect, useRef } from "preact/hooks";
import { useAction } from "../ui/hooks";
import { FailureNote } from "../ui/RuleLink";
import type { Coach } from "./coach";
import { isOccupied, pointedControl, useGoToKey, usePointer } from "./pointing";
import { startRealMatch } from "./starting";

const Words = ({ text }: { text: string }) => (
  <>{text.split("**").map((words, index) => (index % 2 ? <b key={index}>{words}</b> : words))}</>
);

function RealMatchButton({ coach: { seat, lesson } }: { coach: Coach }) {
  const { run, busy, failure } = useAction();
  const start = () => run(() => startRealMatch(seat.match.server, lesson));
  return (
    <>
      <button type="button" class="primary real-match" disabled={busy} onClick={start}>
        Play {lesson.realMatch.title}
      </button>
      <FailureNote failure={failure} />
    </>
  );
}

/** The strip above the map that says what to do next. */
export function CoachPanel({ coach }: { coach: Coach }) {
  const step = coach.step.value;
  const { kind, title, number, text = "", keys, control, spot } = step ?? {};
  const buttons = useRef<HTMLDivElement>(null);
  usePointer(control);
  useGoToKey(() => buttons.current?.querySelector<HTMLElement>(".primary") ?? pointedControl());
  useEffect(() => {
    if (kind === "remark" && !isOccupied()) buttons.current?.querySelector("button")?.focus();
  }, [kind, title]);
  return (
    <section class="coach" aria-label="Lesson">
      <div class="coach-words" aria-live="polite" aria-atomic="true" tabIndex={0}>
        <h2>
          {title} {number && <small>{`${number} of ${coach.lesson.ideas.length}`}</small>}
        </h2>
        <p>
          <Words text={text} /> {keys && <span class="coach-keys">{keys}</span>}
        </p>
      </div>
      {/* Next and Skip have places of their own, so that a tap too many skips nothing. */}
      <div ref={buttons} class="coach-buttons">
        {kind === "task" && (
          <button
            key="skip"
            type="button"
            class="skip"
            aria-label="Skip this idea"
            onClick={() => coach.pass()}
          >
            Skip
          </button>
        )}
        {spot && (
          <button type="button" class="pick" onClick={() => coach.pick(spot)}>
            Pick it for me
          </button>
        )}
        {kind === "remark" && (
          <button key="next" type="button" class="primary next" onClick={() => coach.pass()}>
            Next
          </button>
        )}
        {kind === "end" && <RealMatchButton coach={coach} />}
      </div>
    </section>
  );
}
