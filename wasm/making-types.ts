// New puzzles. docs/generator.md lists the sizes and grades of each kind.
import type { Grade, GridLine, LongOptions, Position } from './basic-types.ts';
import type { Step } from './step-types.ts';
import type { FPuzzle } from './variant-types.ts';

export type VariantKind = 'killer' | 'jigsaw' | 'x' | 'windoku' | 'thermo' | 'kropki' | 'arrow';

/** Without either, the classic 9×9 puzzle. Any other needs the variant engine. */
export interface KindOptions {
  variant?: VariantKind | 'classic';
  /** The cells in a row. The default is 9. */
  size?: number;
}

/** Options that are sure to ask for other than the classic 9×9 puzzle. */
export type OtherKind = { variant: VariantKind } | { size: 4 | 5 | 6 | 7 | 8 | 12 | 16 };

/** It is also a `VariantPosition`, so any method takes it as it is. */
export interface GeneratedVariant {
  version: 2;
  puzzle: FPuzzle;
  solution: GridLine;
  variant: VariantKind | 'classic';
  size: number;
  /** As `rate` gives it. */
  grade: Grade;
}

export type Symmetry =
  'none' | 'rotate180' | 'rotate90' | 'mirror' | 'flip' | 'diagonal' | 'antidiagonal' | 'full';

/** One value, or the least and the greatest. `null` leaves an end open. */
export type Span<Value> = Value | [Value | null, Value | null];

export interface GenerateOptions extends KindOptions, LongOptions<{ tried: number }> {
  /** A whole number. One seed gives the same puzzle everywhere; the default is a random one. */
  seed?: number;
  /** Which puzzle of the seed's series, from 0. */
  index?: number;
  grade?: Grade;
  /** The least and the greatest ER. */
  rating?: [number, number];
  /** A technique that the puzzle's path must need. */
  technique?: string;
  /** The id of the hardest technique that its path needs, in the order of `techniques()`. */
  hardest?: Span<string>;
  /** As `rate` measures it. */
  effort?: Span<number>;
  /** How many givens it has. */
  givens?: Span<number>;
  symmetry?: Symmetry;
  /** No given can be taken away. */
  minimal?: boolean;
  /** The work allowed, in tries at an easy puzzle, before the request is given up as `out-of-reach`. */
  budget?: number;
}

export interface Generated {
  givens: GridLine;
  solution: GridLine;
}

export type Period = 'daily' | 'weekly';

export interface DailyOptions extends KindOptions, LongOptions<{ tried: number }> {
  /** Without one, the day of the week sets it, and a weekly puzzle is medium. */
  grade?: Grade;
  /** A name of your own, for puzzles that differ from everyone else's. */
  series?: string;
  /** How often the puzzle changes. A week starts on Monday. The default is `daily`. */
  period?: Period;
}

export interface PracticeOptions extends LongOptions<{ tried: number }> {
  seed?: number;
}

/** A position in which the technique is the simplest move. */
export interface Practice {
  position: Position;
  step: Step;
  lesson: string;
  /** Simpler techniques that also have a step here; usually none. Pass them to `hint` as `without`. */
  leftAside: string[];
  /** Says so, if there are any. */
  note?: string;
}
