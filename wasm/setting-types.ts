// Questions about a puzzle that is being set or copied. docs/editor.md has examples.
import type { GridLine, Language } from './basic-types.ts';
import type { CandidateName, CellName } from './step-types.ts';
import type { FPuzzle, VariantInput } from './variant-types.ts';

export interface SettingOptions {
  lang?: Language;
  /** Told how many of the present round of trials are settled. Returning `false` throws the code `stopped`. */
  onProgress?: (progress: { done: number; of: number }) => boolean | void;
  /** The work allowed, which is counted and not timed. By default 20,000. */
  budget?: number;
}

interface Searched {
  /** `unknown` if the budget ran out first, or if the draft cannot be played. */
  solutions: 'none' | 'one' | 'many' | 'unknown';
}

export interface Slip {
  kind:
    | 'bad-item'
    | 'region-size'
    | 'no-region'
    | 'clash'
    | 'overlap'
    | 'split-cage'
    | 'uncaged'
    | 'no-sum'
    | 'total-over'
    | 'total-under';
  text: string;
  cells: CellName[];
}

export interface Inspection extends Searched {
  /** False while there is a slip of the kind `bad-item` or `region-size`, which every other method refuses. */
  playable: boolean;
  slips: Slip[];
  solution?: GridLine;
}

export interface Clue {
  /** `killercage 3`, `antiknight`, a given such as `5r1c2`, or `r1c2` for the digits that a cell allows. */
  name: string;
  /** In words: "the 17 cage at r1c1". */
  label: string;
  cells: CellName[];
}

export interface Mend {
  /** The clue gets another `value`, or gives a cell to the cage beside it, or goes. */
  change: 'value' | 'move' | 'remove';
  clue: Clue;
  value?: string;
  text: string;
  cells: CellName[];
  /** The puzzle after the change, and how many solutions that has. */
  puzzle: FPuzzle;
  solutions: 'one' | 'many';
}

export interface Mends extends Searched {
  /** The likeliest first. Empty unless `solutions` is `none`. */
  mends: Mend[];
  /** Where no single change will do: clues that have no solution even by themselves. */
  conflict: Clue[];
  /** Whether the budget reached every change. */
  complete: boolean;
}

export interface TrueCandidates {
  /** Each is in some solution. The givens are among them. */
  possible: CandidateName[];
  /** The budget did not reach these. */
  undecided: CandidateName[];
}

export interface SpareClues extends Searched {
  /** Any one of these can go, and leave the same single solution. Empty unless `solutions` is `one`. */
  spare: Clue[];
  undecided: Clue[];
}

/** These look only at the givens and the rules. They need the engine for variants, even for a classic puzzle. */
export interface Setting {
  /** How many solutions a draft has, and what in it looks like a slip. */
  inspect(input: VariantInput, options?: SettingOptions): Inspection;
  /** For a puzzle with no solution, the single changes that would give it one. */
  mends(input: VariantInput, options?: SettingOptions): Mends;
  trueCandidates(input: VariantInput, options?: SettingOptions): TrueCandidates;
  spareClues(input: VariantInput, options?: SettingOptions): SpareClues;
}
