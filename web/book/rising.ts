// New puzzles for a book, each a little more work than the last.
import type { GenerateOptions, Grade } from '../../wasm/types.ts';
import { isClassic, type Order } from '../game/kinds.ts';

/** Each grade takes up where the last leaves off, over efforts that are common in it. See docs/generator.md. */
const EFFORTS: Record<Grade, [number, number]> = {
  easy: [45, 90],
  medium: [90, 200],
  hard: [200, 450],
  expert: [450, 1300],
  extreme: [1300, 4000],
};

/** Narrower ranges would take long to hit. Puzzles that share one are put in order when the book is bound. */
const MOST_RUNGS = 10;

/** `count` requests. Each rung is the same share above the one before, which is how a rise is felt. */
export function risingRequests(kind: Order, grade: Grade, count: number): GenerateOptions[] {
  // A variant cannot be ordered by its effort, so it is only sorted.
  if (!isClassic(kind)) return Array.from({ length: count }, () => ({ ...kind, grade }));
  const [least, most] = EFFORTS[grade];
  const rungs = Math.min(count, MOST_RUNGS);
  const effortAt = (rung: number): number => Math.round(least * (most / least) ** (rung / rungs));
  return Array.from({ length: count }, (_, index) => {
    const rung = Math.floor((index * rungs) / count);
    return { grade, symmetry: 'rotate180', effort: [effortAt(rung), effortAt(rung + 1) - 1] };
  });
}
