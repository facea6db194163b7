// The sizes and grades in which each kind is made. It repeats the engine's table, so that they can be offered before the
// variant engine is fetched, and a test holds the two together.
import type { Order, Variant } from './kinds.ts';

/** For each size, how many grades there are, from easy up. */
const GRADE_COUNTS: Record<Variant, Record<number, number | undefined>> = {
  classic: { 4: 1, 6: 4, 8: 4, 9: 5, 12: 5, 16: 5 },
  killer: { 4: 1, 6: 4, 8: 4, 9: 4, 12: 3, 16: 3 },
  jigsaw: { 4: 2, 5: 4, 6: 4, 7: 4, 8: 4, 9: 5, 12: 4, 16: 3 },
  x: { 4: 1, 6: 4, 8: 4, 9: 5, 12: 4, 16: 3 },
  windoku: { 9: 4 },
  thermo: { 4: 2, 6: 4, 8: 4, 9: 5, 12: 4, 16: 3 },
  kropki: { 4: 4, 6: 4, 8: 4, 9: 5, 12: 3, 16: 3 },
  arrow: { 4: 2, 6: 4, 8: 4, 9: 5, 12: 4, 16: 3 },
};

export const sizesOf = (variant: Variant): number[] => Object.keys(GRADE_COUNTS[variant]).map(Number);

/** 0 for a kind or size that is not made. */
export const gradeCountOf = ({ variant = 'classic', size = 9 }: Order): number =>
  (Object.hasOwn(GRADE_COUNTS, variant) && Number.isInteger(size) && GRADE_COUNTS[variant][size]) || 0;
