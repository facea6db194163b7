// The interface of the engine. The types that it names are in the files beside this one, by subject.
import type { Bytes, Input, LoadOptions, LongOptions, Options, Position } from './basic-types.ts';
import type { BookInput, BookOptions } from './book-types.ts';
import type { ClassicOperation, ClassicOptions, ClassicOutcome } from './classic-types.ts';
import type {
  DailyOptions,
  GenerateOptions,
  Generated,
  GeneratedVariant,
  OtherKind,
  Practice,
  PracticeOptions,
} from './making-types.ts';
import type { Diagnosis, Mistake, Reason, Typo } from './mistake-types.ts';
import type {
  CheckOptions,
  DrawOptions,
  ExplainOptions,
  ForVariant,
  GameOptions,
  HintOptions,
  Path,
  PathOptions,
  PathProgress,
  ProofRecord,
  ReviewOptions,
  StepsOptions,
  TechniqueInfo,
  Verdict,
  Why,
} from './path-types.ts';
import type { Entry, Format, FormatInfo, ReadOptions, VariantEntry } from './reading-types.ts';
import type { Picture, Reading, ScanOptions } from './scan-types.ts';
import type { Setting } from './setting-types.ts';
import type { CountOptions, RateOptions, Rating, Solution, VariantRating } from './solving-types.ts';
import type { CandidateName, CellName, Passage, ProofNode, Step } from './step-types.ts';
import type {
  Answer,
  ChainVerdict,
  DrawnLink,
  Judgement,
  MoveName,
  PlayedMove,
  Review,
} from './teaching-types.ts';
import type {
  Combination,
  Conflicts,
  VariantInput,
  VariantLayout,
  VariantPosition,
  VariantProofNode,
  VariantStep,
} from './variant-types.ts';

export type * from './basic-types.ts';
export type * from './book-types.ts';
export type * from './classic-types.ts';
export type * from './making-types.ts';
export type * from './mistake-types.ts';
export type * from './path-types.ts';
export type * from './picture-types.ts';
export type * from './reading-types.ts';
export type * from './scan-types.ts';
export type * from './setting-types.ts';
export type * from './solving-types.ts';
export type * from './step-types.ts';
export type * from './teaching-types.ts';
export type * from './variant-types.ts';

/**
 * The engine. Every method is synchronous, takes and returns plain data, and throws a `SudokuError` for input
 * that it cannot use.
 *
 * Text may hold a variant too, and then gets the answer of the overload for a `VariantInput`. An f-puzzles object
 * that is a classic puzzle gets the classic answer. `'puzzle' in path` tells them apart.
 */
export interface Sudoku extends Setting {
  readonly version: string;

  /** Fetches the engine for variants and other sizes, unless it is loaded. Until then they throw the code `variant`. */
  loadVariants(options?: Pick<LoadOptions, 'wasm'>): Promise<void>;

  /** Every puzzle in a text or a file. Never throws for bad text: it gives entries with an `error`. */
  read(input: string | Bytes, options: ReadOptions & { variants: true }): (Entry | VariantEntry)[];
  read(input: string | Bytes, options?: ReadOptions): Entry[];
  convert(input: Input | VariantInput, format: Format, options?: Options): string;
  /** The formats that `convert` writes. */
  formats(): FormatInfo[];
  /** A self-contained SVG document of a puzzle, a position or a step, with a text alternative. */
  draw(input: Input | VariantInput, options?: DrawOptions): string;

  solve(input: Input | VariantInput, options?: Options): Solution;
  count(input: Input | VariantInput, options?: CountOptions): number;

  check(input: Input | VariantInput, options?: CheckOptions): Diagnosis;
  /** For givens with no solution or several: every single slip that would explain them, the likeliest first. */
  typos(input: Input, options?: LongOptions<{ tried: number }>): Typo[];
  /**
   * The smallest proof found that a mistake is one. It is `null` for a conflict, for a digit that a given or the
   * puzzle's own marks rule out at sight, and for a digit that some solution has after all.
   */
  reason(
    input: VariantInput,
    mistake: Pick<Mistake, 'kind' | 'candidate'>,
    options?: GameOptions,
  ): (Omit<Reason, 'from'> & { from: VariantPosition }) | null;
  reason(input: Input, mistake: Pick<Mistake, 'kind' | 'candidate'>, options?: GameOptions): Reason | null;

  /** The simplest next step as the one item of `steps`, or with `aim` the steps to a digit, unless there is a mistake. */
  hint(input: VariantInput, options?: HintOptions): ForVariant<Path>;
  hint(input: Input, options?: HintOptions): Path;
  /** Every step to the solution. */
  explain(input: VariantInput, options?: ExplainOptions): ForVariant<Path>;
  explain(input: Input, options?: ExplainOptions): Path;
  /** The steps open now, as alternatives. */
  steps(input: VariantInput, options?: StepsOptions): ForVariant<Path>;
  steps(input: Input, options?: StepsOptions): Path;
  /** One step that removes an open candidate; `null` if some solution has it. */
  whyFalse(input: VariantInput, candidate: CandidateName, options?: PathOptions): VariantStep | null;
  whyFalse(input: Input, candidate: CandidateName, options?: PathOptions): Step | null;
  /** Whether a move is right, and the simplest argument for or against it. A move already made is taken back first. */
  why(input: VariantInput, move: MoveName, options?: Omit<HintOptions, 'aim' | 'near'>): ForVariant<Why>;
  why(input: Input, move: MoveName, options?: Omit<HintOptions, 'aim' | 'near'>): Why;
  /** Marks the answer to an exercise in a technique. Throws unless the position has exactly one solution. */
  judge(
    input: Input | VariantInput,
    technique: string,
    answer: Answer,
    options?: LongOptions<PathProgress>,
  ): Judgement;
  /** Checks links drawn by hand, in any order and direction, and says what they conclude. */
  chain(input: Input | VariantInput, links: DrawnLink[], options?: Options): ChainVerdict;
  /** Goes through a game from its start, which must have exactly one solution. */
  review(input: Input | VariantInput, moves: PlayedMove[], options?: ReviewOptions): Review;
  /** The position after some steps, with its candidates written out. */
  apply(input: VariantInput, steps: Pick<Step, 'place' | 'remove'>[], options?: Options): VariantPosition;
  apply(input: Input, steps: Pick<Step, 'place' | 'remove'>[], options?: Options): Required<Position>;
  /** A proof as sentences, node by node, in the position where it starts. */
  walk(input: Input | VariantInput, proof: ProofNode[] | VariantProofNode[], options?: Options): Passage[];
  /** Replays a record. One whose proofs do not hold throws the code `wrong-proof`. */
  verify(record: string | Bytes | ProofRecord | ForVariant<ProofRecord>, options?: Options): Verdict;
  /** The table of techniques, from the simplest to the hardest. */
  techniques(options?: Options & { variants?: boolean }): TechniqueInfo[];

  /** What a board needs to show a variant and to keep its candidates. */
  layout(input: VariantInput, options?: Options): VariantLayout;
  conflicts(input: VariantInput, options?: Options): Conflicts;
  /** The sets of digits that make the sum of a cage, such as `killercage 3`. */
  combinations(input: VariantInput, cage: string, options?: Options): Combination[];
  /** What some cells add up to, if they are filled or make up whole cages and houses; otherwise `null`. */
  sum(input: VariantInput, cells: CellName[], options?: Options): number | null;

  /** Throws unless there is exactly one solution, and the code `stopped` if `onProgress` stops it. */
  rate(input: VariantInput, options?: RateOptions): VariantRating;
  rate(input: Input, options?: RateOptions): Rating;
  /** A variant is medium unless `grade` is given. It takes no `rating`, `technique`, `minimal` or span. */
  generate(options: GenerateOptions & OtherKind): GeneratedVariant & { seed: number };
  generate(options?: GenerateOptions): Generated & { seed: number };
  /** The puzzle of a date such as `2026-03-14`, the same for everyone. */
  daily(date: string, options: DailyOptions & OtherKind): GeneratedVariant;
  daily(date: string, options?: DailyOptions): Generated;
  practice(technique: string, options?: PracticeOptions): Practice;
  /** One HTML file to print. Throws, with its `line`, for a puzzle that cannot be read or lacks a single solution. */
  book(puzzles: BookInput, options?: BookOptions): string;

  /** Reads a photograph or a screenshot. The recogniser is fetched on first use. */
  scan(picture: Picture, options?: ScanOptions): Promise<Reading>;

  classic(input: Input, operation: ClassicOperation, options?: ClassicOptions): ClassicOutcome;
}
