// Hints and paths, and the options that steer them.
import type { GridLine, LongOptions, Position } from './basic-types.ts';
import type { Diagnosis } from './mistake-types.ts';
import type { PictureOptions } from './picture-types.ts';
import type { CandidateName, CellName, Joint, ProofNode, Step } from './step-types.ts';
import type { MoveName } from './teaching-types.ts';
import type { VariantPosition, VariantSteps } from './variant-types.ts';

export interface PathProgress {
  steps: number;
  candidatesLeft: number;
}

export interface PathOptions extends LongOptions<PathProgress> {
  /** The ids of the techniques or families to use. Singles and the general finder always fill the gaps. */
  techniques?: string[];
  /** The ids of techniques or families not to use. */
  without?: string[];
  /** Whether steps may rely on the givens having exactly one solution. The default is `true`. */
  unique?: boolean;
  /** Spend more time to make the largest step small, and then the path short. */
  shortest?: boolean;
}

export interface GameOptions extends PathOptions {
  /**
   * The marks that came with the puzzle, written as `Position.candidates`. They are part of the puzzle just as its
   * givens are, so a candidate that they lack is none of the player's doing.
   */
  puzzleCandidates?: string;
}

export interface CheckOptions extends GameOptions {
  /**
   * List every wrong digit as a `wrong-digit`, after the conflicts. Otherwise a digit that is blamed for a conflict
   * is not listed again. The other wrong digits and the struck candidates are listed either way.
   */
  all?: boolean;
  /** Also find the proof of why each mistake is one. */
  reasons?: boolean;
}

export interface DrawOptions extends GameOptions, PictureOptions {}

export interface HintOptions extends GameOptions {
  /** Give the cheapest steps that end in a digit, and not just the simplest step. */
  aim?: 'digit';
  /** With `aim`: the player sees every candidate, so a cell with one left comes before a hidden single. */
  candidatesShown?: boolean;
  /** With `aim`: of digits that are as easy to find, prefer one near this cell. */
  near?: CellName;
}

export interface ExplainOptions extends GameOptions {
  /**
   * Take the basics (singles, intersections and subsets) as free, and search for the fewest other steps, with none
   * above this size if that can be. `true` is 12. It overrides `shortest`.
   */
  fewest?: number | boolean;
  /** Also write the path as a forum post. */
  post?: boolean;
}

export interface StepsOptions extends GameOptions {
  /** `progress` puts the steps that gain most first. The default is `technique`, from the simplest. */
  sort?: 'technique' | 'progress';
  /** Also list the backdoors. */
  backdoors?: boolean;
  /** List the steps of this technique alone. */
  technique?: string;
}

/**
 * How things stand after the steps. `solved`: the grid is full. `open`: there is more to do. `many`: nothing
 * more holds in every solution. `none`: there is no solution. `mistake`: no step is given, because of
 * `mistakes`. `stopped`: by `onProgress`.
 */
export type Ending = 'solved' | 'open' | 'many' | 'none' | 'mistake' | 'stopped';

/** A position and steps from it: the record that `verify` reads. */
export interface ProofRecord extends Position {
  steps: Step[];
  /** Where there is no solution: reaches a contradiction after the steps. */
  refutation?: ProofNode[];
}

export interface Path extends ProofRecord, Diagnosis {
  ending: Ending;
  /** The ending as a sentence; empty for `open`. */
  text: string;
  /** For `many`: two solutions that differ. */
  solutions?: [GridLine, GridLine];
  /** The steps that are best told as one, if there are any. */
  joints?: Joint[];
  /** Present if `explain` was asked for the fewest steps. */
  fewest?: Fewest;
  /** On request: the grid, the moves beyond the basics and the ending, as forums write them. */
  post?: string;
  /** On request, where there is one solution. */
  backdoors?: Backdoors;
}

/** The steps make the move if it is right, and else rule it out. They start from the game without its mistakes. */
export interface Why extends Path {
  move: MoveName;
  /** `null` if there is no solution, if solutions differ about the move, or if stopped. `text` says which. */
  right: boolean | null;
}

/** An answer about a variant starts from its record, and has no `givens`. */
export type ForVariant<Answer extends Position> = Omit<Answer, keyof Position | keyof VariantSteps> &
  VariantPosition &
  VariantSteps;

export interface ReviewOptions extends LongOptions<{ moves: number }> {
  /** The player saw every candidate, so a cell with one left was easier to see than a hidden single. */
  candidatesShown?: boolean;
  /** How many seconds make a long pause. The default is 60. */
  pause?: number;
}

export interface Fewest {
  /** How many steps are beyond the basics, and the size of the largest of them. */
  steps: number;
  largest: number;
  /** The limit on size: the one asked for, or `largest` if it had to be `raised`. */
  limit: number;
  raised: boolean;
  text: string;
}

/** The true candidates after which it takes less to finish than it does now. */
export interface Backdoors {
  /** Those that leave only singles, and those that leave only basics. */
  stte: CandidateName[];
  btte: CandidateName[];
  text: string;
}

export interface Verdict {
  steps: number;
  /** The size of the largest step, and of all together. */
  largest: number;
  total: number;
  depth: number;
  solved: boolean;
  refuted: boolean;
}

export interface TechniqueInfo {
  id: string;
  name: string;
  family: string;
  familyName: string;
  /** From 10 to 100: how hard a person finds it. */
  difficulty: number;
  lesson: string;
}
