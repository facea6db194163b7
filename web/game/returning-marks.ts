// Writing a digit wipes the pencil marks that it rules out. When the digit goes, the history says which come back.
import type { CandidateName } from '../../wasm/types.ts';
import { bitOf, type Candidate, digitsIn, type Grid } from './cells.ts';
import type { SingleMove } from './moves.ts';
import { squareAt, type State, unseenDigits } from './state.ts';

export interface PastMove {
  move: SingleMove;
  before: State;
}

function wipes(move: SingleMove, name: CandidateName): boolean {
  return move.kind === 'digit' || (move.kind === 'step' && !move.remove.includes(name));
}

function clearsMarks({ move, before }: PastMove, cell: number, { cellName }: Grid): boolean {
  const erased = move.kind === 'erase' && move.cell === cellName(cell) && !squareAt(before, cell).digit;
  return erased || move.kind === 'restart';
}

/** Whether a cell without marks had some until a digit wiped the last. */
function isWipedBare(latestFirst: PastMove[], cell: number, grid: Grid): boolean {
  const last = latestFirst.find((past) => squareAt(past.before, cell).marks || clearsMarks(past, cell, grid));
  return last?.move.kind === 'digit' || last?.move.kind === 'step';
}

/** Marks that are meant to be `complete` also gain a digit that was left out only because a peer held it. */
function isOwed(latestFirst: PastMove[], { cell, digit }: Candidate, complete: boolean, grid: Grid): boolean {
  const bit = bitOf(digit);
  for (const past of latestFirst) {
    const { marks } = squareAt(past.before, cell);
    if (marks & bit) return complete || wipes(past.move, grid.candidateName(cell, digit));
    if (clearsMarks(past, cell, grid)) break;
    if (unseenDigits(past.before, cell, grid) & bit) return complete && !marks;
  }
  return complete;
}

/** The marks that are owed to the player as the board goes from `now` to `next`. `isComplete` is asked of a cell. */
export function returningMarks(
  history: PastMove[],
  now: State,
  next: State,
  isComplete: (cell: number) => boolean,
  grid: Grid,
): CandidateName[] {
  const latestFirst = history.toReversed();
  return grid.cells.flatMap((cell) => {
    const { given, marks } = squareAt(next, cell);
    const freed = given ? 0 : unseenDigits(next, cell, grid) & ~unseenDigits(now, cell, grid) & ~marks;
    return digitsIn(freed)
      .filter((digit) =>
        isOwed(
          latestFirst,
          { cell, digit },
          isComplete(cell) && (marks !== 0 || isWipedBare(latestFirst, cell, grid)),
          grid,
        ),
      )
      .map((digit) => grid.candidateName(cell, digit));
  });
}
