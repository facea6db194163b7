// The messages between an Engine and its worker. One request is in flight at a time, so none needs an id.
// After a deploy an older Engine may meet a newer worker, so these messages may grow but not change.
import type { Painter } from '../../wasm/painter.ts';
import type { Position, Problem, Sudoku, VariantPosition } from '../../wasm/types.ts';

/** A method's last overload, which is the classic's, taking a variant too. The positions in its answer are then variants. */
type ForEither<Method> = Method extends (input: infer First, ...rest: infer Rest) => infer Answer
  ? unknown extends First
    ? Method
    : Position extends First
      ? (input: First | VariantPosition, ...rest: Rest) => Answer
      : Method
  : never;

type Solving = {
  [Name in Exclude<keyof Sudoku, 'version' | 'scan' | 'loadVariants'>]: ForEither<Sudoku[Name]>;
};

export interface Description {
  version: string;
  /** For each method, the place of its options among its arguments. */
  placesOfOptions: Record<string, number>;
}

export interface Methods extends Solving, Painter {
  /** Stops rating as soon as the answer is known, which only the worker can do in time. */
  ratesAtMost(puzzle: Position, rating: number): boolean;
  describe(): Description;
}

export type Method = keyof Methods;

/** Beside every version's worker on the site, a file of this name leads to the newest. */
export const LATEST_WORKER = 'latest-worker.js';

/** May come before the first request, if the wasm is not where the worker was built to find it. */
export interface Setup {
  wasm?: string;
  variantWasm?: string;
}

export interface Request {
  method: Method;
  args: unknown[];
  /** Whether the last argument had an `onProgress`, which cannot be posted. */
  reportsProgress: boolean;
}

/** Why a worker is of no more use. */
export type Breakdown = 'engine-crashed' | 'engine-unavailable' | 'engine-unsupported';

export type Reply =
  | { kind: 'progress'; progress: unknown }
  | { kind: 'answer'; value: unknown }
  | { kind: 'refusal'; problem: Problem }
  | { kind: 'breakdown'; code: Breakdown };
