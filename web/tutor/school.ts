// What lies between the board and a course that the page around it may have.
import type { Exercise } from '../game/exercise.ts';
import type { AnyPosition } from '../game/positions.ts';

export type { Exercise };

export interface ExerciseRequest extends Exercise {
  /** Without one, the engine makes a position, from `seed` if there is one. */
  position?: AnyPosition;
  seed?: number;
}

export interface ExerciseResult {
  technique: string;
  tag?: string;
  verdict: 'right' | 'other-reason' | 'does-not-follow' | 'wrong' | 'skipped';
  /** How many answers have been judged, with this one. */
  tries: number;
  /** The last stage of help that was given, from 0 for none to 3 for the answer. */
  hints: number;
  /** True once for each exercise: at its first right answer, or at the one answer to a test's question. */
  done: boolean;
}

export interface School {
  /** May be asked for any technique. */
  openLesson(technique: string): void;
  answered?(result: ExerciseResult): void;
  /** Goes on from a finished exercise that has a `tag`. */
  next?(exercise: Exercise): void;
}
