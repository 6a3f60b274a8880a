import { hrefs } from "../browser/routes";
import { savedLesson } from "../browser/saved-matches";

/** The lessons themselves are in a page of their own, so that only learners fetch them. */
const LESSONS = [
  { name: "skirmish", title: "Skirmish", about: "A few fighters, and every door and window." },
  { name: "brigade", title: "Brigade", about: "Napoleonic brigades and guns fight for a village." },
];

export const LessonCards = () => (
  <section>
    <h2>Learn in five minutes</h2>
    <ul class="scenarios">
      {LESSONS.map((lesson) => (
        <LessonCard key={lesson.name} {...lesson} />
      ))}
    </ul>
  </section>
);

function LessonCard({ name, title, about }: (typeof LESSONS)[number]) {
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
