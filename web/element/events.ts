// The element's events. Each `detail` is plain data, so it can be posted to another window as it is.
import type { Position, Problem, Solution } from '../../wasm/types.ts';
import type { Move } from '../game/moves.ts';
import type { ExerciseResult } from '../tutor/school.ts';
import type { HintDetail } from '../tutor/tutor.ts';

/** `Shown` is the kind of position on the board: for a variant, `VariantPosition`. */
export interface SudokuEventDetails<Shown = Position> {
  /** A puzzle is on the board. */
  open: { position: Shown };
  /** Follows `open`, and each change to the givens. */
  verdict: { solutions: Solution['solutions'] };
  move: { move: Move | { kind: 'undo' | 'redo' }; position: Shown };
  hint: HintDetail;
  /** `revealed` if Solve filled the grid. `time` is in seconds. */
  solved: { position: Shown; revealed: boolean; time: number; hints: number; mistakes: number };
  /** An answer to an exercise has been judged. */
  answer: ExerciseResult;
  error: Problem;
}

export type SudokuEventMap<Shown = Position> = Omit<HTMLElementEventMap, keyof SudokuEventDetails> & {
  [Name in keyof SudokuEventDetails]: CustomEvent<SudokuEventDetails<Shown>[Name]>;
};

export function sudokuEvent<Name extends keyof SudokuEventDetails>(
  name: Name,
  detail: SudokuEventDetails<unknown>[Name],
): CustomEvent {
  // An `error` that bubbled to the window would be taken for an uncaught exception.
  return new CustomEvent(name, { detail, bubbles: name !== 'error', composed: true });
}
