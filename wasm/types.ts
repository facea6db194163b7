import type { Grade, GridLine, LoadOptions, Options } from './basic-types.ts';
import type { GeneratedVariant, KindOptions, OtherKind } from './making-types.ts';
import type { BookDesign, BookProgress } from './book-types.ts';
import type { PictureOptions } from './picture-types.ts';
import type { Picture, Reading, ScanOptions } from './scan-types.ts';
import type { Setting } from './setting-types.ts';
import type { CandidateName, CellName, HouseName, Joint, Passage, ProofNode, Step } from './step-types.ts';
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
  VariantSteps,
} from './variant-types.ts';

export type * from './basic-types.ts';
export type * from './making-types.ts';
export type * from './book-types.ts';
export type * from './picture-types.ts';
export type * from './scan-types.ts';
export type * from './setting-types.ts';
export type * from './step-types.ts';
export type * from './teaching-types.ts';
export type * from './variant-types.ts';

export interface Position {
  givens: GridLine;
  /** The player's digits. */
  placed?: GridLine;
  /** 729 characters, nine a cell, the digit or `.`. Left out: all that no filled cell rules out. */
  candidates?: string;
}

/**
 * One puzzle: text or a file's bytes in any format that is read, or a position. Text whose digits conflict is
 * refused; a `Position` is taken as it is, so that `check` and `hint` can point at the conflict.
 */
export type Input = string | Bytes | Position;

/** A file's content. */
export type Bytes = Uint8Array | Uint8ClampedArray | Int8Array | DataView | ArrayBufferLike;

/** What went wrong, as plain data. */
export interface Problem {
  /** Stable, such as `cell-count`. */
  code: string;
  message: string;
  /** The line of the input, from 1. */
  line?: number;
  cells: CellName[];
}

export interface Warned {
  /** About drawings or prose that were not read and may hold a rule. Only the formats for variants have any. */
  warnings?: Problem[];
}

export interface LongOptions<Progress> extends Options {
  /**
   * Called many times a second during long work. Returning `false` stops it: a path then ends `stopped`, and any
   * other method throws that code.
   */
  onProgress?: (progress: Progress) => boolean | void;
}

// Reading and writing

/** One puzzle of a text, or why it could not be read. */
export type Entry = Warned &
  (
    | { position: Position; line: number; error?: undefined }
    /** Where the cells were read but their digits conflict, the position is still given. */
    | { position?: Position; line: number; error: Problem }
  );

export interface VariantEntry extends Warned {
  position: VariantPosition;
  line: number;
  /** A fault in its rules. They are examined only if the variant engine is loaded. */
  error?: Problem;
}

export interface ReadOptions extends Options {
  /** Stop after this many entries. */
  limit?: number;
  /** Lets variants and other sizes through. Otherwise each is an entry with an `error`. */
  variants?: boolean;
}

export type Format =
  | 'line'
  | 'rows'
  | 'grid'
  | 'marks'
  | 'candidates'
  | 'graph'
  | 'sdk'
  | 'hodoku'
  | 'csv'
  | 'json'
  | 'link'
  | VariantFormat;

/** These hold any size and any rules, as does `json`. */
export type VariantFormat = 'fpuzzles' | 'fpuzzles-link';

export interface FormatInfo {
  id: Format;
  /** For a saved file, without the dot. */
  extension: string;
}

// Search

/** For a variant the lines have a character for each cell, with `A` to `G` for 10 to 16. */
export type Solution = Warned &
  (
    | { solutions: 'one'; solution: GridLine }
    /** `solution` is the one that comes first as a line of digits, and `other` differs from it. */
    | { solutions: 'many'; solution: GridLine; other: GridLine }
    | { solutions: 'none'; solution: null }
  );

export interface CountOptions extends LongOptions<{ found: number }> {
  /** Stop once this many are found. The default is 1,000,000. */
  limit?: number;
}

// Mistakes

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

export interface CheckOptions extends GameOptions {
  /**
   * List every wrong digit as a `wrong-digit`, after the conflicts. Otherwise a digit that is blamed for a conflict
   * is not listed again. The other wrong digits and the struck candidates are listed either way.
   */
  all?: boolean;
  /** Also find the proof of why each mistake is one. */
  reasons?: boolean;
}

// Steps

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

// Rating and new puzzles

export interface Rating extends Warned {
  /** On the Sudoku Explainer scale: the hardest step, the hardest up to the first digit, and the first. */
  er: number;
  ep: number;
  ed: number;
  grade: Grade;
  gradeName: string;
  /** With `path`: the techniques that our own path needs, and the size of its largest step. */
  techniques?: string[];
  largest?: number;
  /** With `effort`: the work of the whole puzzle, counted in hidden singles that are in plain sight. */
  effort?: number;
}

/** A variant is graded by its hardest step, and is not on the Explainer scale. */
export type VariantRating = Omit<Rating, 'er' | 'ep' | 'ed'> & {
  /** The id of that step's technique. */
  hardest: string;
};

export interface RateOptions extends LongOptions<{ atLeast: number }> {
  /** Also explain the puzzle, for `techniques` and `largest`. The default is `true`. */
  path?: boolean;
  /** Also solve it by aimed hints, for `effort`. */
  effort?: boolean;
}

export type Symmetry =
  'none' | 'rotate180' | 'rotate90' | 'mirror' | 'flip' | 'diagonal' | 'antidiagonal' | 'full';

/** One value, or the least and the greatest. `null` leaves an end open. */
export type Span<Value> = Value | [Value | null, Value | null];

export interface GenerateOptions extends KindOptions, LongOptions<{ tried: number }> {
  /** A whole number. One seed gives the same puzzle everywhere; the default is a random one. */
  seed?: number;
  /** Which puzzle of the seed's series, from 0. */
  index?: number;
  grade?: Grade;
  /** The least and the greatest ER. */
  rating?: [number, number];
  /** A technique that the puzzle's path must need. */
  technique?: string;
  /** The id of the hardest technique that its path needs, in the order of `techniques()`. */
  hardest?: Span<string>;
  /** As `rate` measures it. */
  effort?: Span<number>;
  /** How many givens it has. */
  givens?: Span<number>;
  symmetry?: Symmetry;
  /** No given can be taken away. */
  minimal?: boolean;
  /** The work allowed, in tries at an easy puzzle, before the request is given up as `out-of-reach`. */
  budget?: number;
}

export interface Generated {
  givens: GridLine;
  solution: GridLine;
}

export type Period = 'daily' | 'weekly';

export interface DailyOptions extends KindOptions, LongOptions<{ tried: number }> {
  /** Without one, the day of the week sets it, and a weekly puzzle is medium. */
  grade?: Grade;
  /** A name of your own, for puzzles that differ from everyone else's. */
  series?: string;
  /** How often the puzzle changes. A week starts on Monday. The default is `daily`. */
  period?: Period;
}

/** A collection in any format, or a list of puzzles. */
export type BookInput = string | Uint8Array | readonly (Input | VariantInput)[];

export interface BookOptions extends BookDesign, LongOptions<BookProgress> {}

export interface PracticeOptions extends LongOptions<{ tried: number }> {
  seed?: number;
}

/** A position in which the technique is the simplest move. */
export interface Practice {
  position: Position;
  step: Step;
  lesson: string;
  /** Simpler techniques that also have a step here; usually none. Pass them to `hint` as `without`. */
  leftAside: string[];
  /** Says so, if there are any. */
  note?: string;
}

// The classic assistant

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
