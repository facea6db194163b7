// The shape of a grid as data. The board, the keypad and the keys are drawn from this, and know no size.
import type { CandidateName, FPuzzle } from '../../wasm/types.ts';

export interface Layout {
  /** The cells along each side, and the number of digits. */
  readonly size: number;
  /** How each digit is written, the first for 1. */
  readonly symbols: readonly string[];
  /** The region of each cell, in reading order. Heavy lines run between regions. */
  readonly regions: readonly number[];
  /** The rules of a variant, for the board to draw. The classic has none. */
  readonly puzzle?: FPuzzle;
}

/** A grid whose regions are boxes of this height and width. */
export function boxLayout(height: number, width: number): Layout {
  const size = height * width;
  const boxOf = (cell: number): number =>
    Math.floor(cell / size / height) * height + Math.floor((cell % size) / width);
  return {
    size,
    symbols: Array.from({ length: size }, (_, index) => String(index + 1)),
    regions: Array.from({ length: size * size }, (_, cell) => boxOf(cell)),
  };
}

export const CLASSIC = boxLayout(3, 3);

/** The layout of an f-puzzles object. A cell that names no region is in the usual box, and one in none has -1. */
export function layoutOf(puzzle: FPuzzle): Layout {
  const { size, grid } = puzzle;
  const height = [4, 3, 2].find((rows) => size % rows === 0 && rows * rows <= size) ?? 1;
  const { symbols, regions: boxes } = boxLayout(height, size / height);
  const regions = boxes.map((box, cell) => {
    const region = grid[Math.floor(cell / size)]?.[cell % size]?.region;
    return region === undefined ? box : (region ?? -1);
  });
  return { size, symbols, regions, puzzle };
}

export const digitsOf = ({ symbols }: Layout): number[] => symbols.map((_, index) => index + 1);
export const symbolOf = ({ symbols }: Layout, digit: number): string => symbols[digit - 1] ?? '';

/** Counted from 0. */
export function placeOf({ size }: Layout, cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / size), column: cell % size };
}

export function nameAt(layout: Layout, cell: number, digit: number): CandidateName {
  const { row, column } = placeOf(layout, cell);
  return `${digit}r${row + 1}c${column + 1}`;
}

export function candidateAt({ size }: Layout, name: CandidateName): { cell: number; digit: number } {
  const [digit = 0, row = 0, column = 0] = name.split(/[rc]/).map(Number);
  return { cell: (row - 1) * size + column - 1, digit };
}
