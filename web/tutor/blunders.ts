// The player's mistakes in the order in which they were made, and the moves that take them back.
import type { Diagnosis, Mistake } from '../../wasm/types.ts';
import { bitOf } from '../game/cells.ts';
import type { Game } from '../game/game.ts';
import type { Move } from '../game/moves.ts';
import type { AnyPosition } from '../game/positions.ts';
import { givensOf, squareAt } from '../game/state.ts';

/** The engine's `check`, asked for all mistakes. */
export type Check = (position: AnyPosition) => Promise<Diagnosis>;

export interface Blunder extends Pick<Mistake, 'candidate'> {
  kind: 'wrong-digit' | 'struck-candidate';
  /** What the engine says of it, which for a wrong digit may be its conflict with another. */
  mistake: Mistake;
  /** Where the engine found it. */
  position: AnyPosition;
  remedy: Move;
}

/** Each wrong digit once, by its conflict if it has one, since that is the easier to see. */
async function wrongDigitsIn({ position, layout }: Game, check: Check): Promise<Blunder[]> {
  const all = (await check(position)).mistakes.flatMap((mistake) => {
    const candidates = mistake.kind === 'wrong-digit' ? [mistake.candidate] : (mistake.wrong ?? []);
    return candidates.map((candidate): Blunder => {
      const cell = layout.cellName(layout.candidateNamed(candidate).cell);
      return { kind: 'wrong-digit', candidate, mistake, position, remedy: { kind: 'erase', cell } };
    });
  });
  return all.filter(({ candidate }, at) => all.findIndex((first) => first.candidate === candidate) === at);
}

/** `mended` is the game without its wrong digits. */
async function struckCandidatesIn(game: Game, mended: Game, check: Check): Promise<Blunder[]> {
  const { position } = mended;
  return (await check(position)).mistakes.flatMap((mistake) => {
    const { kind, candidate } = mistake;
    if (kind !== 'struck-candidate') return [];
    const { cell } = game.layout.candidateNamed(candidate);
    // `restore` leaves an unmarked cell unmarked, but this one only seems so while wrong digits hide its marks.
    const hidden = !squareAt(game.state, cell).marks && squareAt(mended.state, cell).marks;
    const remedy: Move = { kind: 'restore', candidate, ...(hidden ? { returns: [candidate] } : {}) };
    return { kind, candidate, mistake, position, remedy };
  });
}

function standsAt(game: Game, cursor: number, { kind, candidate }: Blunder): boolean {
  const { cell, digit } = game.layout.candidateNamed(candidate);
  const square = squareAt(game.stateAt(cursor), cell);
  if (kind === 'wrong-digit') return square.digit === digit;
  return (game.leftOut(square) & bitOf(digit)) !== 0;
}

/** The number of the move since which the blunder has stood, or 0 if the game began with it. */
function madeAt(game: Game, blunder: Blunder): number {
  let cursor = game.cursor;
  while (cursor > 0 && standsAt(game, cursor - 1, blunder)) cursor -= 1;
  return cursor;
}

/** The earliest first. A wrong digit can hide a struck candidate, so those are sought with the digits gone. */
export async function blundersIn(game: Game, check: Check): Promise<Blunder[]> {
  const digits = await wrongDigitsIn(game, check);
  const mended = game.copy();
  for (const { remedy } of digits) mended.play(remedy);
  const struck = await struckCandidatesIn(game, mended, check);
  return [...digits, ...struck].toSorted((a, b) => madeAt(game, a) - madeAt(game, b));
}

/** How many moves stood when a hint would last have found nothing wrong. Nothing if it always would have. */
export async function lastCorrectCursor(game: Game, check: Check): Promise<number | undefined> {
  const givens = givensOf(game.state);
  for (let cursor = game.cursor - 1; cursor >= 0; cursor--) {
    if (givensOf(game.stateAt(cursor)) !== givens) break;
    const { mistakes, clash } = await check(game.positionAt(cursor));
    if (mistakes.length === 0 && !clash) return cursor;
  }
  return undefined;
}
