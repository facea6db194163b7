// What is written on the board at one moment, and its passage to and from the engine's positions.
import type { CandidateName, Position, VariantPosition } from '../../wasm/types.ts';
import { bitOf, CLASSIC_GRID, DIGITS, type DigitSet, digitsIn, type Grid, sketchOf } from './cells.ts';
import { type AnyPosition, digitAt, lineOf } from './positions.ts';

export { EMPTY_POSITION } from './positions.ts';

export interface Link {
  readonly from: CandidateName;
  readonly to: CandidateName;
  readonly strong: boolean;
}

export interface Square {
  /** 0 for a blank. */
  readonly digit: number;
  readonly given: boolean;
  /** The player's own pencil marks: the centre marks, from which the tutor may reason. */
  readonly marks: DigitSet;
  /** Whether `marks` began as a list of every candidate, because the board filled them in. */
  readonly filled: boolean;
  readonly corners: DigitSet;
  /** Corner marks that a peer's digit has wiped, and that return when it goes. */
  readonly wipedCorners: DigitSet;
  /** What has been struck from the automatic candidates. */
  readonly struck: DigitSet;
  /** The part of `struck` that no move has struck: the marks that came with the game merely leave it out. */
  readonly unlisted: DigitSet;
  readonly colours: readonly number[];
  /** The colour of each candidate that has one, by its digit. */
  readonly tints: Readonly<Record<number, number>>;
  /** The links that start in this cell. */
  readonly links: readonly Link[];
  /** The combinations that the player has crossed out, for the cages that start in this cell. */
  readonly crossed: readonly string[];
}

export type State = readonly Square[];

export const BLANK: Square = {
  digit: 0,
  given: false,
  marks: 0,
  filled: false,
  corners: 0,
  wipedCorners: 0,
  struck: 0,
  unlisted: 0,
  colours: [],
  tints: {},
  links: [],
  crossed: [],
};

export const squareAt = (state: State, cell: number): Square => state[cell] ?? BLANK;

export function changeSquare(
  state: State,
  cell: number,
  changes: (square: Square) => Partial<Square>,
): State {
  return state.map((square, at) => (at === cell ? { ...square, ...changes(square) } : square));
}

/** The digits that the cell allows, and that no other cell's digit keeps out. */
export function unseenDigits(state: State, cell: number, grid = CLASSIC_GRID): DigitSet {
  let left = grid.allowedIn(cell);
  for (const { cell: other, bars } of grid.limitsOn(cell)) left &= ~(bars[squareAt(state, other).digit] ?? 0);
  return left;
}

export function automaticCandidates(state: State, cell: number, grid = CLASSIC_GRID): DigitSet {
  return unseenDigits(state, cell, grid) & ~squareAt(state, cell).struck;
}

/** A peer that holds the digit, if any does. */
export function holderOf(state: State, cell: number, digit: number, grid = CLASSIC_GRID): number | undefined {
  return grid.peersOf(cell).find((peer) => squareAt(state, peer).digit === digit);
}

/** Whether the cell's digit clashes with another, or is one that the cell does not allow. */
export function clashes(state: State, cell: number, grid: Grid): boolean {
  return (bitOf(squareAt(state, cell).digit) & ~unseenDigits(state, cell, grid)) !== 0;
}

function listedIn(candidates: string, cell: number): DigitSet {
  return DIGITS.reduce((set, digit) => set | bitOf(digitAt(candidates, cell * 9 + digit - 1)), 0);
}

function classicState({ givens, placed, candidates }: Position): State {
  const filled = CLASSIC_GRID.cells.map((cell) => {
    const given = digitAt(givens, cell);
    return { ...BLANK, digit: given || digitAt(placed, cell), given: given !== 0 };
  });
  if (!candidates) return filled;
  return filled.map((square, cell) => {
    const marks = square.digit ? 0 : listedIn(candidates, cell);
    const unlisted = marks ? unseenDigits(filled, cell) & ~marks : 0;
    return { ...square, marks, struck: unlisted, unlisted };
  });
}

function variantState({ puzzle, placed = [], struck = [] }: VariantPosition, grid: Grid): State {
  const digits = new Map(placed.map(grid.candidateNamed).map(({ cell, digit }) => [cell, digit]));
  const gone = new Map<number, DigitSet>();
  for (const { cell, digit } of struck.map(grid.candidateNamed))
    gone.set(cell, (gone.get(cell) ?? 0) | bitOf(digit));
  const filled = grid.cells.map((cell) => {
    const { given, value } = puzzle.grid[grid.rowOf(cell)]?.[grid.columnOf(cell)] ?? {};
    const clue = (given && Number(value)) || 0;
    return { ...BLANK, digit: clue || (digits.get(cell) ?? 0), given: clue !== 0 };
  });
  return filled.map((square, cell) => {
    const set = square.digit ? 0 : (gone.get(cell) ?? 0);
    return set
      ? { ...square, struck: set, unlisted: set, marks: unseenDigits(filled, cell, grid) & ~set }
      : square;
  });
}

export function stateOf(position: AnyPosition, grid = sketchOf(position.puzzle)): State {
  return position.puzzle ? variantState(position, grid) : classicState(position);
}

const digitsWhere = (state: State, given: boolean): string =>
  lineOf(state.map((square) => (square.given === given ? square.digit : 0)));

export const givensOf = (state: State): string => digitsWhere(state, true);

type CandidatesAt = (cell: number) => DigitSet;

/** A classic position. It leaves out whatever the engine would take for granted, so that plain puzzles stay plain. */
export function positionOf(state: State, candidatesAt?: CandidatesAt): Position {
  const position: Position = { givens: givensOf(state) };
  if (state.some(({ digit, given }) => digit && !given)) position.placed = digitsWhere(state, false);
  if (!candidatesAt) return position;
  if (state.every(({ digit }, cell) => digit || candidatesAt(cell) === unseenDigits(state, cell))) {
    return position;
  }
  const sets = state.map(({ digit }, cell) => bitOf(digit) || candidatesAt(cell));
  position.candidates = sets.flatMap((set) => DIGITS.map((d) => (set & bitOf(d) ? d : '.'))).join('');
  return position;
}

/** A position of the kind that the grid has. */
export function positionOn(grid: Grid, state: State, candidatesAt: CandidatesAt): AnyPosition {
  const { puzzle, candidateName } = grid;
  if (!puzzle) return positionOf(state, candidatesAt);
  const placed = state.flatMap(({ digit, given }, cell) =>
    digit && !given ? candidateName(cell, digit) : [],
  );
  const struck = state.flatMap(({ digit }, cell) =>
    digitsIn(digit ? 0 : unseenDigits(state, cell, grid) & ~candidatesAt(cell)).map((gone) =>
      candidateName(cell, gone),
    ),
  );
  return { version: 2, puzzle, ...(placed.length > 0 && { placed }), ...(struck.length > 0 && { struck }) };
}

export function openCandidatesOf(
  position: AnyPosition,
  grid = sketchOf(position.puzzle),
): Set<CandidateName> {
  const state = stateOf(position, grid);
  const blanks = grid.cells.filter((cell) => squareAt(state, cell).digit === 0);
  return new Set(
    blanks.flatMap((cell) =>
      digitsIn(automaticCandidates(state, cell, grid)).map((digit) => grid.candidateName(cell, digit)),
    ),
  );
}
