// What a learner's answers do to their progress, and what that progress says comes next.
import {
  type CourseProgress,
  type LessonProgress,
  mergeCourseProgress,
  NO_PROGRESS,
  progressIn,
  storeCourseProgress,
  storedCourseProgress,
} from '../records/course-progress.ts';
import type { ExerciseResult } from '../tutor/school.ts';
import type { Lesson } from './lesson.ts';
import { EXERCISES } from './material.ts';
import { ALL_LESSONS } from './syllabus.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** How long a missed exercise stays away, by how often it has been put right. After the last it is gone. */
const WAITS = [10 * MINUTE, DAY, 7 * DAY];
const ANSWER_SHOWN = 3;

/** A true move for another reason is no fault. */
const isMiss = ({ verdict, hints }: ExerciseResult): boolean =>
  hints >= ANSWER_SHOWN || (verdict !== 'right' && verdict !== 'other-reason');

/** Something to go over again: a lesson or a technique, and which of its exercises to set. */
export interface Return {
  id: string;
  exercise: number;
  due: boolean;
}

export class Learner {
  /** Whether the last change reached storage. If not, it still holds for this visit. */
  saved = true;
  #known = NO_PROGRESS;

  /** Read afresh, since another tab or a backup may have added to it. */
  get #progress(): CourseProgress {
    return mergeCourseProgress(storedCourseProgress(), this.#known);
  }

  of(id: string): LessonProgress {
    return progressIn(this.#progress, id);
  }

  solvedIn({ id }: Lesson): number {
    return this.of(id).solved.filter((exercise) => exercise < EXERCISES).length;
  }

  finished(lesson: Lesson): boolean {
    return this.solvedIn(lesson) === EXERCISES;
  }

  get begun(): boolean {
    return this.#progress.current !== undefined;
  }

  /** The first unfinished lesson from the current one on, and else the first of all. */
  get nextLesson(): Lesson | undefined {
    const current = this.#progress.current?.lesson;
    const from = Math.max(
      0,
      ALL_LESSONS.findIndex(({ id }) => id === current),
    );
    return [...ALL_LESSONS.slice(from), ...ALL_LESSONS].find((lesson) => !this.finished(lesson));
  }

  get returns(): Return[] {
    return Object.entries(this.#progress.lessons).flatMap(([id, { lapse }]) => {
      const wait = lapse && WAITS[lapse.level];
      return wait ? { id, exercise: lapse.exercise + lapse.level, due: lapse.at + wait <= Date.now() } : [];
    });
  }

  startAt(lesson: Lesson): void {
    this.#add({ ...NO_PROGRESS, current: { lesson: lesson.id, at: Date.now() } });
  }

  answered(id: string, exercise: number, result: ExerciseResult): void {
    const lapse = isMiss(result) ? { exercise, level: 0, at: Date.now() } : undefined;
    this.#addTo(id, { solved: result.verdict === 'right' ? [exercise] : [], lapse });
  }

  /** An answer to something that has come back. Put right before it is due, it stays where it is. */
  answeredAgain(id: string, result: ExerciseResult): void {
    const { lapse } = this.of(id);
    const due = this.returns.some((it) => it.id === id && it.due);
    if (!lapse || !(isMiss(result) || (result.verdict === 'right' && due))) return;
    this.#addTo(id, {
      solved: [],
      lapse: { ...lapse, level: isMiss(result) ? 0 : lapse.level + 1, at: Date.now() },
    });
  }

  solvedPuzzle({ id }: Lesson): void {
    this.#addTo(id, { solved: [], puzzle: true });
  }

  #addTo(id: string, progress: LessonProgress): void {
    this.#add({ ...NO_PROGRESS, lessons: { [id]: progress } });
  }

  #add(news: CourseProgress): void {
    this.#known = mergeCourseProgress(this.#progress, news);
    this.saved = storeCourseProgress(this.#known);
  }
}
