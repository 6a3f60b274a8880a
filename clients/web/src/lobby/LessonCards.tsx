import { hrefs } from "../browser/routes";
import { savedLesson } from "../browser/saved-matches";
import { LESSON_CARDS } from "../rule-sets/registry";

export const LessonCards = () => (
  <section>
    <h2>Learn in five minutes</h2>
    <ul class="scenarios">
      {LESSON_CARDS.map((lesson) => (
        <LessonCard key={lesson.name} {...lesson} />
      ))}
    </ul>
  </section>
);

function LessonCard({ name, title, about }: (typeof LESSON_CARDS)[number]) {
  const progress = savedLesson(name)?.lesson;
  const start = progress?.finished ? "Reopen" : progress ? "Resume" : "Start";
  return (
    <li class="card lesson-card">
      <h3>
        {title} rules {progress?.finished && <small class="quiet">· done</small>}
      </h3>
      <p>{about}</p>
      <a class={progress?.finished ? "button" : "button primary"} href={hrefs.lesson(name)}>
        {start} the {name} lesson
      </a>
      {progress && (
        <a class="button" href={hrefs.lessonAfresh(name)} aria-label={`Start again: ${name}`}>
          Start again
        </a>
      )}
    </li>
  );
}
