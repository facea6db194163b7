// The killers and jigsaws of material.json, which are stored far more briefly than f-puzzles objects.
import type { FPuzzle, VariantPosition } from '../../wasm/types.ts';
import { candidateName, cellName, CELLS } from '../game/cells.ts';
import { digitAt } from '../game/positions.ts';

export interface StoredPosition {
  givens: string;
  placed?: string;
  /** The candidates that are gone though no filled cell rules them out, with spaces between. */
  struck?: string;
  /** For a killer: a letter for the cage of each cell, and the cages' sums in the order of their first cells. */
  cages?: string;
  sums?: string;
  /** For a jigsaw: the region of each cell, from 0. */
  regions?: string;
}

function puzzleOf({ givens, cages, sums = '', regions }: StoredPosition): FPuzzle {
  const cells = CELLS.map((cell) => ({
    ...(digitAt(givens, cell) > 0 && { value: digitAt(givens, cell), given: true }),
    ...(regions && { region: Number(regions[cell]) }),
  }));
  const grid = Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));
  if (!cages) return { size: 9, grid };
  const killercage = [...new Set(cages)].map((letter, index) => ({
    cells: CELLS.filter((cell) => cages[cell] === letter).map((cell) => cellName(cell).toUpperCase()),
    value: sums.split(' ')[index],
  }));
  return { size: 9, grid, killercage };
}

export function variantPositionOf(stored: StoredPosition): VariantPosition {
  const filled = CELLS.filter((cell) => digitAt(stored.placed, cell) > 0);
  return {
    version: 2,
    puzzle: puzzleOf(stored),
    ...(stored.placed && { placed: filled.map((cell) => candidateName(cell, digitAt(stored.placed, cell))) }),
    ...(stored.struck && { struck: stored.struck.split(' ') }),
  };
}
