// Variants and other sizes. docs/variant-formats.md says how they are read.
import type { CandidateName, CellName, HouseName, SetName, Step } from './step-types.ts';

export interface FPuzzleCell {
  /** A clue if `given`, and otherwise the player's digit. */
  value?: number;
  given?: boolean;
  /** From 0. Left out: the usual box. `null`: in no region. */
  region?: number | null;
  /** The only digits allowed here. */
  givenPencilMarks?: number[] | null;
  /** The player's candidates. */
  centerPencilMarks?: number[];
  [key: string]: unknown;
}

/** A puzzle as f-puzzles writes it. Each rule has a key of its own, such as `killercage` or `antiknight`. */
export interface FPuzzle {
  /** From 4 to 16. */
  size: number;
  grid: FPuzzleCell[][];
  title?: string;
  author?: string;
  ruleset?: string;
  [rule: string]: unknown;
}

/** A variant with the player's work: a record of version 2. */
export interface VariantPosition {
  version: 2;
  puzzle: FPuzzle;
  /** The player's digits, such as `12r10c16`. */
  placed?: CandidateName[];
  /** Candidates that are known to be gone. */
  struck?: CandidateName[];
}

export type VariantInput = FPuzzle | VariantPosition;

/** A node of a variant's proof, as docs/variant-records.md defines it. */
export type VariantProofNode =
  /** A slot may be a list of candidates that all clash. */
  | { needs: SetName[]; slots: (SetName | CandidateName[])[] }
  | { only: SetName }
  | { suppose: string; then: VariantProofNode[] }
  /** Without `remove`, these two are contradictions. */
  | { rule: string; remove?: CandidateName[] }
  | { add: string[]; less?: string[]; remove?: CandidateName[] };

export type VariantStep = Omit<Step, 'proof'> & { proof: VariantProofNode[] };

export interface VariantSteps {
  steps: VariantStep[];
  refutation?: VariantProofNode[];
  /** Present if the path is `open` because the work allowed ran out. */
  outOfWork?: true;
}

/** One item of a puzzle, such as a cage; or a switch, such as the knight's move, which has no cells. */
export interface RuleInfo {
  /** As a proof cites it: `killercage 3`. */
  name: string;
  /** Its f-puzzles key. */
  kind: string;
  cells: number[];
  /** Its sum or other numbers, if it has any. */
  clues: number[];
  /** In words: "the 17 cage at r1c1". */
  label: string;
}

/** What a board needs to know of a variant. Cells are numbered from 0 in reading order. */
export interface VariantLayout {
  size: number;
  /** How each digit is written in a cell, the first for 1. */
  symbols: string[];
  /** The region of each cell, from 0; -1 for a cell that is in none. */
  regions: number[];
  houses: Record<HouseName, number[]>;
  /** For each cell, the others that can never hold the same digit. */
  peers: number[][];
  /** For each cell, the digits that it allows whatever the others hold. */
  allowed: number[][];
  /** For each cell, the others that it limits in some further way: its digit `d` keeps `against[d - 1]` out of `cell`. */
  clashes: { cell: number; against: number[][] }[][];
  rules: RuleInfo[];
  /** For each cell, its part in the rules as phrases for a screen reader: "cell 2 of 5 on the thermometer from r1c1". */
  parts: string[][];
  /** The rules in force, in plain sentences. */
  sentences: string[];
}

export interface Conflicts {
  /** The filled cells that break a rule together. A sum is judged once its cells are filled. */
  cells: CellName[];
  /** Whether the grid is full and breaks none. */
  solved: boolean;
}

/** A set of digits that makes a cage's sum. */
export interface Combination {
  digits: number[];
  /** Whether the digits and candidates of the cage's cells leave room for it. */
  possible: boolean;
}
