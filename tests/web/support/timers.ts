import type { Visitor } from "./visitor";

/** From now on, keeps the page's timers of 300 ms or more from running. Returns their tasks. */
export const heldTimers = ({ page }: Visitor) =>
  page.evaluateHandle(() => {
    const tasks: (() => void)[] = [];
    const later = setTimeout;
    const hold = (task: () => void, ms: number) => (ms >= 300 ? tasks.push(task) : later(task, ms));
    Object.assign(window, { setTimeout: hold });
    return tasks;
  });
