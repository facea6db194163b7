// A book's puzzles may belong to either engine, so each is put to its own before core/book binds them all.
import { textOf } from './arguments.ts';
import { SudokuError } from './error.ts';
import type {
  BookInput,
  BookOptions,
  Input,
  Options,
  Position,
  Problem,
  Sudoku,
  VariantInput,
  VariantPosition,
} from './types.ts';

export interface Bindery extends Pick<Sudoku, 'read' | 'solve' | 'rate' | 'layout'> {
  /** core/api/binding.hpp describes a leaf. */
  bind(leaves: object[], design: Omit<BookOptions, 'onProgress'>): { html: string };
}

interface Found {
  line: number;
  inList?: true;
  position?: Position | VariantPosition;
  error?: Problem;
}

function foundInList(sudoku: Bindery, item: Input | VariantInput, line: number, options: Options): Found[] {
  const entries = sudoku.read(textOf(item) ?? JSON.stringify(item ?? ''), { ...options, variants: true });
  return entries.map(({ position, error }) => ({ line, inList: true, position, error }));
}

/** A player's work is left out, but some puzzles are given as pencil marks. */
function puzzleIn(sudoku: Bindery, position: Position | VariantPosition): Position | VariantPosition {
  if ('puzzle' in position) return { version: 2, puzzle: position.puzzle };
  const bare = { givens: position.givens };
  return position.candidates && sudoku.solve(bare).solutions === 'many' ? position : bare;
}

/** The engine words the error with its place, and it keeps the code of its cause. */
function refuse(sudoku: Bindery, leaf: Found & { solutions?: string }, options: BookOptions): never {
  const { line, error, solutions } = leaf;
  const cause = error ?? { code: solutions === 'none' ? 'no-solution' : 'many-solutions', cells: [] };
  let message = error?.message ?? '';
  try {
    sudoku.bind([leaf], options);
  } catch (worded) {
    if (!(worded instanceof SudokuError)) throw worded;
    ({ message } = worded);
  }
  throw new SudokuError({ ...cause, message, line });
}

function solved(sudoku: Bindery, found: Found, options: BookOptions) {
  const { position, error, inList } = found;
  // The reader's own errors name their line already.
  if (error && !inList && !position) throw new SudokuError(error);
  if (error || !position) return refuse(sudoku, found, options);
  const puzzle = puzzleIn(sudoku, position);
  const leaf = { ...found, position: puzzle, ...sudoku.solve(puzzle, { lang: options.lang }) };
  return leaf.solutions === 'one' ? leaf : refuse(sudoku, leaf, options);
}

export function bookOf(
  sudoku: Bindery,
  puzzles: BookInput,
  { onProgress, ...options }: BookOptions = {},
): string {
  // Bad options are refused before any long work, and so are bad puzzles.
  sudoku.bind([], options);
  const { lang, order } = options;
  const found: Found[] =
    Array.isArray(puzzles) && puzzles.length > 0
      ? puzzles.flatMap((item, index) => foundInList(sudoku, item, index + 1, { lang }))
      : sudoku.read(Array.isArray(puzzles) ? '' : (puzzles as string), { lang, variants: true });
  const leaves = found
    .map((one) => solved(sudoku, one, options))
    .map((leaf, done, { length: total }) => {
      const { position } = leaf;
      const rating = sudoku.rate(position as Position, {
        lang,
        path: false,
        effort: (order ?? 'given') !== 'given',
        onProgress: onProgress && (() => onProgress({ done, total })),
      });
      const sentences = 'puzzle' in position ? sudoku.layout(position, { lang }).sentences : [];
      return Object.assign(leaf, rating, { sentences });
    });
  return sudoku.bind(leaves, options).html;
}
