// What each move of a game claimed, as the engine's `why` and `review` take it.
import type { PlayedMove } from '../../wasm/types.ts';
import { bitOf, digitsIn } from '../game/cells.ts';
import type { Game } from '../game/game.ts';
import { partsOf } from '../game/moves.ts';
import { squareAt } from '../game/state.ts';

export type Deduction = Required<Pick<PlayedMove, 'place' | 'remove' | 'erase' | 'restore'>>;

/** Writing a list of marks claims nothing, but rubbing one out of a complete list strikes it. */
function rubbedOutBy(game: Game, index: number): string[] {
  const move = game.record.moves[index];
  return (move ? partsOf(move) : []).flatMap((part) => {
    if (part.kind !== 'mark') return [];
    const { cell, digit } = game.layout.candidateNamed(part.candidate);
    const before = squareAt(game.stateAt(index), cell);
    const emptied = before.marks === bitOf(digit);
    return game.trustsMarks(before) && before.marks & bitOf(digit) && !emptied ? part.candidate : [];
  });
}

/** Of the move at this place in the game's list. */
export function deductionAt(game: Game, index: number): Deduction {
  const { candidateName, cellName } = game.layout;
  const before = game.stateAt(index);
  const found: Deduction = { place: [], remove: rubbedOutBy(game, index), erase: [], restore: [] };
  for (const [cell, now] of game.stateAt(index + 1).entries()) {
    const was = squareAt(before, cell);
    if (was === now) continue;
    const named = (digits: number): string[] => digitsIn(digits).map((digit) => candidateName(cell, digit));
    if (now.digit && now.digit !== was.digit) found.place.push(candidateName(cell, now.digit));
    if (was.digit && !now.digit) found.erase.push(cellName(cell));
    found.remove.push(...named(now.struck & ~was.struck));
    found.restore.push(...named(game.leftOut(was) & ~game.leftOut(now)));
  }
  return found;
}

/** How many moves came before the present attempt at the puzzle: its typing, and all up to the last new start. */
export function startOfAttempt({ record: { moves }, cursor }: Game): number {
  return moves.slice(0, cursor).findLastIndex(({ kind }) => kind === 'restart' || kind === 'given') + 1;
}
