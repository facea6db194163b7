// Mistakes in a player's work, and faults in the givens.
import type { Position, Warned } from './basic-types.ts';
import type { CandidateName, CellName, HouseName, Step } from './step-types.ts';

export interface Mistake {
  kind: 'conflict' | 'wrong-digit' | 'struck-candidate';
  /** The digit that is wrong, or the true candidate that is missing from the marks. */
  candidate: CandidateName;
  cell: CellName;
  /** For a conflict, the other cell and the house that they share, unless it is a rule of a variant that parts them. */
  other?: CellName;
  house?: HouseName;
  /**
   * For a conflict, those of its two digits that are the player's and are in no solution; both if each is in
   * some solution. `reason` takes each as a `wrong-digit`.
   */
  wrong?: CandidateName[];
  text: string;
  /** Present on request, where the mistake needs one. */
  reason?: Reason;
}

export interface Reason {
  /** The game with its mistakes taken back. */
  from: Position;
  /** Removes the wrong digit, or places the struck candidate. */
  step: Step;
  /** The same argument as it is best told: `step` alone, or the simpler steps of which it is made. */
  steps: Step[];
  /** What the steps come to, where the last does not say so itself. */
  conclusion?: string;
}

/** Why givens have no solution. */
export interface Clash {
  /** Givens that have no solution by themselves, and have one without any one of them. */
  givens: CellName[];
  /** Single changes that leave exactly one solution. A `value` of 0 clears the cell. */
  repairs: { cell: CellName; value: number }[];
  text: string;
}

/** One slip in copying a puzzle. Undoing it leaves exactly one solution, which does not show that it happened. */
export interface Typo {
  slip: 'near-key' | 'look-alike' | 'other-digit' | 'extra' | 'missing' | 'shifted' | 'swapped';
  /** What undoes it: one change, or two for a shift or a swap. A `value` of 0 clears the cell. */
  changes: { cell: CellName; value: number }[];
}

export interface Diagnosis extends Warned {
  mistakes: Mistake[];
  clash?: Clash;
}
