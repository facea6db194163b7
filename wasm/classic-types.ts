// The classic assistant.
import type { Options, Position } from './basic-types.ts';
import type { CandidateName, Step } from './step-types.ts';

/** `singles` is its `u`, `paths` its `p` and `trial` its `g`. The last two end with a round of singles. */
export type ClassicOperation = 'singles' | 'paths' | 'trial';

export interface ClassicOptions extends Options {
  /** For `paths`: even and above 0. The default is 2. */
  depth?: number;
}

export interface ClassicOutcome {
  /** The position afterwards. */
  position: Position;
  /** Set if nothing was done, because the game has a mistake that `check` will find. */
  mistaken?: true;
  /** What was found, a sentence or a path a line. */
  lines: string[];
  /** One line for each removal, to add to the log. */
  log: string[];
  /** For `trial`: the trail from the supposition to the contradiction. */
  trail: string[];
  placed: CandidateName[];
  removed: CandidateName[];
  /** Each deduction with its proof and its links, open after those before it. */
  steps: (Omit<Step, 'words'> & { text: string })[];
}
