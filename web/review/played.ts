// A game as the engine reviews it.
import type { PlayedMove } from '../../wasm/types.ts';
import type { Game } from '../game/game.ts';
import type { AnyPosition } from '../game/positions.ts';
import { deductionAt, startOfAttempt } from '../tutor/deductions.ts';

export interface Played {
  start: AnyPosition;
  moves: PlayedMove[];
}

/** Undo takes a wrong digit out of the history but not out of the tally, so it is put back before its cell's digit. */
function withUndoneMistakes(moves: PlayedMove[], { tally: { wrong }, layout }: Game): PlayedMove[] {
  const all = [...moves];
  for (const name of wrong.filter((it) => !moves.some(({ place }) => place?.includes(it)))) {
    const cell = layout.cellName(layout.candidateNamed(name).cell);
    const filled = all.findIndex(({ place }) => place?.some((other) => other.endsWith(cell)));
    all.splice(filled < 0 ? all.length : filled, 0, { place: [name] }, { erase: [cell] });
  }
  return all;
}

/** The present attempt, up to where the solution was shown, without the moves that only wrote notes or drew. */
export function playedIn(game: Game): Played {
  const first = startOfAttempt(game);
  const moves: PlayedMove[] = [];
  let clock = game.record.moves.slice(0, first).findLast(({ at }) => at)?.at ?? 0;
  for (const [index, move] of game.record.moves.slice(first, game.cursor).entries()) {
    if (move.kind === 'solve') break;
    const deduction = deductionAt(game, first + index);
    if (Object.values(deduction).every((names) => names.length === 0)) continue;
    const seconds = Math.max(0, (move.at ?? clock) - clock);
    clock += seconds;
    moves.push({ ...deduction, seconds, hinted: move.kind === 'step' || move.helped === true });
  }
  return { start: game.positionAt(first), moves: withUndoneMistakes(moves, game) };
}
