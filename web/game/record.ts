// A game as plain data, which is what is saved of it.
import type { Grade, GridLine } from '../../wasm/types.ts';
import type { ExerciseState } from './exercise.ts';
import type { Move } from './moves.ts';
import type { AnyPosition } from './positions.ts';
import type { Tally } from './tally.ts';

/** Automatic candidates that can be struck, or the player's own pencil marks. */
export type MarkStyle = 'auto' | 'own';

/** Picks out the cells that have this candidate, or that have two candidates, or both. */
export interface Filter {
  digit?: number;
  pairs?: boolean;
}

export interface GameSettings {
  marks: MarkStyle;
  /** Whether `marks` is still to follow the puzzle's grade. The first move or choice settles it. */
  byGrade?: boolean;
  /** Whether own marks are drawn in the centre and the corners, and not each at its digit's place. */
  centred?: boolean;
  filter?: Filter;
  /** Whether the player's own marks list every candidate. Unknown until asked. */
  complete?: boolean;
  /** Whether digits go in as givens. */
  editing: boolean;
  /** Where undoing a given turned `editing` on. Redoing as far as this many moves turns it off again. */
  playingAt?: number;
  /** The givens before and after a suggested repair that the person has not yet confirmed. */
  repair?: { before: GridLine; after: GridLine };
  title?: string;
  /** For a daily puzzle, its date. */
  daily?: string;
  /** For a puzzle that was made to a grade. */
  grade?: Grade;
  /** Techniques that a hint leaves aside in the starting position, for practice. */
  without?: string[];
  exercise?: ExerciseState;
}

export interface GameRecord {
  start: AnyPosition;
  /** The givens as they stand, if moves have changed them. Storage finds the game by these. */
  givens?: GridLine;
  moves: Move[];
  /** How many of the moves stand. The rest can be redone. */
  cursor: number;
  settings: GameSettings;
  tally?: Tally;
}
