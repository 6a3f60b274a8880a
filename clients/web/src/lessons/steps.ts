// Works out the present step of a lesson from the situation, so that no order of events can lose it.
import { endsPhase } from "../model/orders";
import { LEARNER, type Idea, type Instruction, type Lesson, type Situation } from "./lesson";

export interface Step extends Instruction {
  title: string;
  /** The idea's place in the lesson, from 1. */
  number?: number;
  /** Something to do, to read before going on or to watch; or the offer of a real match. */
  kind: "task" | "remark" | "wait" | "end";
}

export const COMPLETE = "Lesson complete";
const WELCOME = "Welcome";
const WINNING = "Who wins?";

function task(lesson: Lesson, idea: Idea, now: Situation): Instruction {
  const { view, sideOptions, draft } = now;
  if (!view.awaits(LEARNER.side)) return { text: "Wait for the enemy." };
  if (sideOptions.some(endsPhase) || (view.deploying && idea === lesson.ideas[0])) {
    return idea.next(now);
  }
  if (view.deploying) return { text: "Press **Ready** to begin.", control: "Ready" };
  const question = lesson.questions[view.status.phase] ?? "Play waits for your answer.";
  return draft
    ? { text: `${question} An answer is suggested: press **Confirm**.`, control: "Confirm" }
    : { text: `${question} Choose from the list.`, control: sideOptions[0]?.label };
}

/** `passed` has the titles of the steps that the learner has read or skipped. */
export function presentStep(lesson: Lesson, now: Situation, passed: string[]): Step {
  const { view } = now;
  if (view.deploying && !passed.includes(WELCOME)) {
    const text = `${lesson.welcome} Leave when you like: your place is kept.`;
    return { kind: "remark", title: WELCOME, text, keys: "G goes to the marked button." };
  }
  const open = lesson.ideas
    .map((idea, index) => ({ idea, heading: { title: idea.title, number: index + 1 } }))
    .filter(({ idea }) => !passed.includes(idea.title));
  // An idea that the learner came upon early is explained there and then.
  for (const { idea, heading } of open) {
    const shown = idea.shown(now);
    if (shown) return { kind: "remark", ...heading, ...shown };
  }
  const [first] = open;
  if (first && !view.over) {
    const lost = view.deploying ? undefined : first.idea.lost(now);
    return lost
      ? { kind: "remark", ...first.heading, text: `${lost} On to the next idea.` }
      : { kind: "task", ...first.heading, ...task(lesson, first.idea, now) };
  }
  if (first) {
    const missed = open.map(({ idea }) => idea.title.toLowerCase()).join(", ");
    const text = `Not shown: ${missed}. The front page can start the lesson again.`;
    return { kind: "end", title: "The match ended early", text };
  }
  if (!passed.includes(WINNING)) {
    const text = `Whoever has more points after turn ${view.lastTurn}. The **Points** tab lists what scores: houses with a ★, and enemy losses.`;
    return { kind: "remark", title: WINNING, text, control: "Points" };
  }
  const text = `You know enough for a real match against the computer.${view.over ? "" : " Or stay, and fight this one out."}`;
  return { kind: "end", title: COMPLETE, text };
}
