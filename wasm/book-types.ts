// Books to print. docs/books.md describes them.
import type { Input, LongOptions } from './basic-types.ts';
import type { VariantInput } from './variant-types.ts';

export interface BookProgress {
  /** How many puzzles have been solved and graded. */
  done: number;
  total: number;
}

export interface BookDesign {
  /** At the head of every page. */
  title?: string;
  /** The default is 4. */
  perPage?: 1 | 2 | 4 | 6;
  /** The address of a copy of the page. With it, each puzzle has a QR code that opens it there. */
  site?: string;
  /** `grade` is by effort within each grade. The default is `given`. */
  order?: 'given' | 'effort' | 'grade';
  /** Whether the solutions are at the back. The default is `true`. */
  solutions?: boolean;
}

/** A collection in any format, or a list of puzzles. */
export type BookInput = string | Uint8Array | readonly (Input | VariantInput)[];

export interface BookOptions extends BookDesign, LongOptions<BookProgress> {}
