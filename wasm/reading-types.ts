// Reading and writing. docs/formats.md describes the formats.
import type { Options, Position, Problem, Warned } from './basic-types.ts';
import type { VariantPosition } from './variant-types.ts';

/** One puzzle of a text, or why it could not be read. */
export type Entry = Warned &
  (
    | { position: Position; line: number; error?: undefined }
    /** Where the cells were read but their digits conflict, the position is still given. */
    | { position?: Position; line: number; error: Problem }
  );

export interface VariantEntry extends Warned {
  position: VariantPosition;
  line: number;
  /** A fault in its rules. They are examined only if the variant engine is loaded. */
  error?: Problem;
}

export interface ReadOptions extends Options {
  /** Stop after this many entries. */
  limit?: number;
  /** Lets variants and other sizes through. Otherwise each is an entry with an `error`. */
  variants?: boolean;
}

export type Format =
  | 'line'
  | 'rows'
  | 'grid'
  | 'marks'
  | 'candidates'
  | 'graph'
  | 'sdk'
  | 'hodoku'
  | 'csv'
  | 'json'
  | 'link'
  | VariantFormat;

/** These hold any size and any rules, as does `json`. */
export type VariantFormat = 'fpuzzles' | 'fpuzzles-link';

export interface FormatInfo {
  id: Format;
  /** For a saved file, without the dot. */
  extension: string;
}
