// The lessons in order.
import type { Lesson, Unit } from './lesson.ts';
import { chains } from './lessons/chains.ts';
import { fish } from './lessons/fish.ts';
import { marks } from './lessons/marks.ts';
import { oneRule } from './lessons/one-rule.ts';
import { scanning } from './lessons/scanning.ts';
import { subsets } from './lessons/subsets.ts';
import { uniqueness } from './lessons/uniqueness.ts';
import { variants } from './lessons/variants.ts';
import { wings } from './lessons/wings.ts';

/** Those on the classic puzzle, each of which builds on the last. */
export const UNITS: readonly Unit[] = [scanning, marks, subsets, fish, wings, uniqueness, chains, oneRule];
export const LESSONS: readonly Lesson[] = UNITS.flatMap(({ lessons }) => lessons);

export const ALL_UNITS: readonly Unit[] = [...UNITS, variants];
export const ALL_LESSONS: readonly Lesson[] = ALL_UNITS.flatMap(({ lessons }) => lessons);

export const lessonWithId = (id: string): Lesson | undefined =>
  ALL_LESSONS.find((lesson) => lesson.id === id || lesson.also?.includes(id));

/** The techniques of a lesson and of those before it. */
export function taughtUpTo(lesson: Lesson): string[] {
  const lessons = ALL_LESSONS.slice(0, ALL_LESSONS.indexOf(lesson) + 1);
  return [...new Set(lessons.flatMap(({ technique, also = [] }) => [technique, ...also]))];
}
