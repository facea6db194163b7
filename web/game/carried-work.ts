// The player's work in one game as a move in another, for a puzzle whose clues have been mended.
import { type DigitSet, digitsIn } from './cells.ts';
import type { Game } from './game.ts';
import { type Move, type SingleMove, together } from './moves.ts';
import { squareAt } from './state.ts';

/** Digits, marks and the colours of cells, wherever `to` has no digit yet. Nothing if there are none. */
export function carriedWork(from: Game, to: Game): Move | undefined {
  if (from.layout.size !== to.layout.size) return undefined;
  const { candidateName, cellName } = to.layout;
  const digits: SingleMove[] = [];
  const notes: SingleMove[] = [];
  for (const [cell, { given, digit, marks, corners, struck, colours }] of from.state.entries()) {
    if (given || squareAt(to.state, cell).digit) continue;
    const writings = (kind: 'mark' | 'corner' | 'strike', set: DigitSet): SingleMove[] =>
      digitsIn(set).map((one) => ({ kind, candidate: candidateName(cell, one) }));
    if (digit) digits.push({ kind: 'digit', candidate: candidateName(cell, digit) });
    notes.push(
      ...writings('mark', marks),
      ...writings('corner', corners),
      ...writings('strike', struck),
      ...colours.map((colour) => ({ kind: 'colour' as const, cell: cellName(cell), colour })),
    );
  }
  // The digits go first, or they would wipe marks that the player had kept.
  return together([...digits, ...notes]);
}
