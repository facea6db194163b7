// A move is a value that yields a new state. Undo and saving are then only a list of moves.
import type { CandidateName, CellName, GridLine } from '../../wasm/types.ts';
import { annotate, type Annotation } from './annotations.ts';
import { bitOf, type Candidate, CLASSIC_GRID, type DigitSet, type Grid } from './cells.ts';
import { digitAt } from './positions.ts';
import { BLANK, changeSquare, type Square, type State, unseenDigits } from './state.ts';

/** `several` is one press that acted on several cells, and is undone as one. */
export type Move = (SingleMove | { kind: 'several'; moves: SingleMove[] }) & {
  /** When it was made, in seconds of play. Notes and drawings have no time. */
  at?: number;
  /** Whether the player had taken help in the position where they made it. */
  helped?: true;
};

export type SingleMove = Action & {
  /** Pencil marks that come back because the move takes away the digit that had wiped them. */
  returns?: CandidateName[];
};

/** Writes a given or the player's digit, switches a centre mark, a corner mark or a strike, or gives a candidate back. */
interface Writing {
  kind: 'given' | 'digit' | 'mark' | 'corner' | 'strike' | 'restore';
  candidate: CandidateName;
}

type Action =
  | Writing
  | Annotation
  /** Clears a cell's digit, or else its centre marks and strikes. */
  | { kind: 'erase'; cell: CellName }
  /** Replaces the centre marks of the cells named by these, which are all their candidates. */
  | { kind: 'fill'; marks: CandidateName[] }
  | { kind: 'step'; place: CandidateName[]; remove: CandidateName[] }
  | { kind: 'solve'; solution: GridLine }
  | { kind: 'restart' };

export const partsOf = (move: Move): SingleMove[] => (move.kind === 'several' ? move.moves : [move]);

/** Nothing for no moves, and a single one as itself. */
export const together = (moves: SingleMove[]): Move | undefined =>
  moves.length > 1 ? { kind: 'several', moves } : moves[0];

/** Writes pencil marks that are listed as in `Position.candidates`. */
export const writingOfMarks = (candidates: string): Move => ({
  kind: 'several',
  moves: Array.from(candidates.matchAll(/[1-9]/g), ({ 0: digit, index }) => ({
    kind: 'mark',
    candidate: CLASSIC_GRID.candidateName(Math.floor(index / 9), Number(digit)),
  })),
});

function wipe(square: Square, barred: DigitSet): Square {
  const { marks, corners, wipedCorners } = square;
  return {
    ...square,
    marks: marks & ~barred,
    corners: corners & ~barred,
    wipedCorners: wipedCorners | (corners & barred),
  };
}

function place(state: State, { cell, digit }: Candidate, grid: Grid): State {
  return state.map((square, at) => {
    if (at === cell) return square.given ? square : { ...square, digit };
    const noted = square.marks | square.corners;
    const barred = noted && noted & grid.barredBy({ cell, digit }, at);
    return barred ? wipe(square, barred) : square;
  });
}

function remove(state: State, { cell, digit }: Candidate): State {
  const bit = bitOf(digit);
  return changeSquare(state, cell, ({ marks, corners, struck, unlisted }) => ({
    marks: marks & ~bit,
    corners: corners & ~bit,
    struck: struck | bit,
    unlisted: unlisted & ~bit,
  }));
}

function write(state: State, { kind, candidate }: Writing, grid: Grid): State {
  const { cell, digit } = grid.candidateNamed(candidate);
  const bit = bitOf(digit);
  switch (kind) {
    case 'given':
      return changeSquare(state, cell, ({ colours }) => ({ ...BLANK, digit, given: true, colours }));
    case 'digit':
      return place(state, { cell, digit }, grid);
    case 'mark':
      return changeSquare(state, cell, ({ marks, filled }) => ({
        marks: marks ^ bit,
        filled: filled && marks !== 0,
      }));
    case 'corner':
      return changeSquare(state, cell, ({ corners, wipedCorners }) => ({
        corners: corners ^ bit,
        wipedCorners: wipedCorners & ~bit,
      }));
    case 'strike':
      return changeSquare(state, cell, ({ struck, unlisted }) => ({
        struck: struck ^ bit,
        unlisted: unlisted & ~bit,
      }));
    case 'restore':
      return changeSquare(state, cell, ({ marks, struck }) => ({
        marks: marks && marks | bit,
        struck: struck & ~bit,
      }));
  }
}

function giveBack(state: State, { cell, digit }: Candidate): State {
  return changeSquare(state, cell, ({ marks }) => ({ marks: marks | bitOf(digit) }));
}

function fill(state: State, marked: Candidate[]): State {
  const sets = new Map<number, number>();
  for (const { cell, digit } of marked) sets.set(cell, (sets.get(cell) ?? 0) | bitOf(digit));
  return state.map((square, cell) => {
    const marks = sets.get(cell);
    return marks ? { ...square, marks, filled: true } : square;
  });
}

const erased = ({ digit }: Square): Partial<Square> =>
  digit ? { digit: 0, given: false } : { marks: 0, filled: false, struck: 0 };

function afterAction(state: State, move: Action, start: State, grid: Grid): State {
  const { candidateNamed, cellNamed } = grid;
  switch (move.kind) {
    case 'erase':
      return changeSquare(state, cellNamed(move.cell), erased);
    case 'fill':
      return fill(state, move.marks.map(candidateNamed));
    case 'step':
      return move.place
        .map(candidateNamed)
        .reduce(
          (now, candidate) => place(now, candidate, grid),
          move.remove.map(candidateNamed).reduce(remove, state),
        );
    case 'solve':
      return state.map((square, cell) => ({ ...square, digit: digitAt(move.solution, cell) }));
    case 'restart':
      return start.map((first, cell) =>
        state[cell]?.given ? { ...state[cell], colours: [], crossed: [] } : first.given ? BLANK : first,
      );
    case 'colour':
    case 'tint':
    case 'link':
    case 'combination':
      return annotate(state, move, grid);
    default:
      return write(state, move, grid);
  }
}

function withCornersReturned(state: State, grid: Grid): State {
  return state.map((square, cell) => {
    const back = square.wipedCorners && square.wipedCorners & unseenDigits(state, cell, grid);
    return back
      ? { ...square, corners: square.corners | back, wipedCorners: square.wipedCorners & ~back }
      : square;
  });
}

/** `start` is the game's first state, to which a restart returns every cell but the givens. */
export function afterMove(state: State, move: Move, start: State, grid: Grid): State {
  if (move.kind === 'several')
    return move.moves.reduce((now, part) => afterMove(now, part, start, grid), state);
  const next = withCornersReturned(afterAction(state, move, start, grid), grid);
  return (move.returns ?? []).map(grid.candidateNamed).reduce(giveBack, next);
}
