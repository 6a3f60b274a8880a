import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { hrefs, replaceAddress } from "../browser/routes";
import { savedLesson } from "../browser/saved-matches";
import { hostKey } from "../browser/storage";
import { HostKeyField } from "../lobby/IdentityFields";
import { Connection } from "../net/connection";
import { PlayScreen } from "../play/PlayScreen";
import { useAction, useOwned } from "../ui/hooks";
import { LoadingPage, Page } from "../ui/Page";
import { FailureNote } from "../ui/RuleLink";
import { Coach } from "./coach";
import { CoachMarks } from "./CoachMarks";
import { CoachPanel } from "./CoachPanel";
import type { Lesson } from "./lesson";
import { startLesson } from "./starting";

/** A lesson from where this browser left it or, if `afresh` or it has none, from the start. */
export function LessonPage({ lesson, afresh }: { lesson: Lesson; afresh: boolean }) {
  const match = useSignal(afresh ? undefined : savedLesson(lesson.name)?.id);
  const onStarted = (id: string) => {
    replaceAddress(hrefs.lesson(lesson.name));
    match.value = id;
  };
  return match.value ? (
    <LessonMatch lesson={lesson} match={match.value} />
  ) : (
    <Starting lesson={lesson} onStarted={onStarted} />
  );
}

/** Starts at once, unless the server wants a host key that this browser does not have. */
function Starting({ lesson, onStarted }: { lesson: Lesson; onStarted: (match: string) => void }) {
  const server = useOwned(() => new Connection());
  const key = useSignal(hostKey.peek());
  const { run, busy, failure } = useAction();
  const start = () => run(() => startLesson(server, lesson, key.value.trim()).then(onStarted));
  const online = server.state.value === "online";
  const lacksKey = server.needsHostKey.value && !hostKey.value;
  useEffect(() => {
    if (online && !lacksKey) start();
  }, [online]);
  if (!lacksKey && !failure) return <LoadingPage server={server} />;
  return (
    <Page server={server}>
      <form
        class="card narrow"
        onSubmit={(event) => {
          event.preventDefault();
          start();
        }}
      >
        <h1>A lesson is a match on this server</h1>
        {server.needsHostKey.value && <HostKeyField typed={key} />}
        <FailureNote failure={failure} />
        <button class="primary" disabled={busy}>
          Start the lesson
        </button>
      </form>
    </Page>
  );
}

function LessonMatch({ lesson, match }: { lesson: Lesson; match: string }) {
  const coach = useOwned(() => new Coach(lesson, match));
  const { log, lockedOut, server } = coach.seat.match;
  if (lockedOut.value) {
    return (
      <Page>
        <section class="card narrow">
          <h1>This lesson cannot be resumed</h1>
          <FailureNote failure={lockedOut.value} />
          <a class="button primary" href={hrefs.lessonAfresh(lesson.name)}>
            Start again
          </a>
        </section>
      </Page>
    );
  }
  if (!log.value?.view) return <LoadingPage server={server} />;
  const guide = {
    panel: <CoachPanel coach={coach} />,
    marks: <CoachMarks coach={coach} />,
  };
  return <PlayScreen seat={coach.seat} log={log.value} live={log.value.view} guide={guide} />;
}
