// Solutions, and how hard they are to find.
import type { Grade, GridLine, LongOptions, Warned } from './basic-types.ts';

/** For a variant the lines have a character for each cell, with `A` to `G` for 10 to 16. */
export type Solution = Warned &
  (
    | { solutions: 'one'; solution: GridLine }
    /** `solution` is the one that comes first as a line of digits, and `other` differs from it. */
    | { solutions: 'many'; solution: GridLine; other: GridLine }
    | { solutions: 'none'; solution: null }
  );

export interface CountOptions extends LongOptions<{ found: number }> {
  /** Stop once this many are found. The default is 1,000,000. */
  limit?: number;
}

export interface Rating extends Warned {
  /** On the Sudoku Explainer scale: the hardest step, the hardest up to the first digit, and the first. */
  er: number;
  ep: number;
  ed: number;
  grade: Grade;
  gradeName: string;
  /** With `path`: the techniques that our own path needs, and the size of its largest step. */
  techniques?: string[];
  largest?: number;
  /** With `effort`: the work of the whole puzzle, counted in hidden singles that are in plain sight. */
  effort?: number;
}

/** A variant is graded by its hardest step, and is not on the Explainer scale. */
export type VariantRating = Omit<Rating, 'er' | 'ep' | 'ed'> & {
  /** The id of that step's technique. */
  hardest: string;
};

export interface RateOptions extends LongOptions<{ atLeast: number }> {
  /** Also explain the puzzle, for `techniques` and `largest`. The default is `true`. */
  path?: boolean;
  /** Also solve it by aimed hints, for `effort`. */
  effort?: boolean;
}
