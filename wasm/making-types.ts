// New variants, and plain puzzles of other sizes. docs/generator.md lists the sizes and grades of each kind.
import type { Grade, GridLine } from './basic-types.ts';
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
