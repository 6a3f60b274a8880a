import { brigadeLesson } from "../brigade/lesson";
import type { Lesson } from "../lesson";
import { skirmishLesson } from "../skirmish/lesson";

export const LESSONS: Lesson[] = [skirmishLesson, brigadeLesson];
