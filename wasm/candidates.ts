// A position's candidates as lists of digits, for a program that draws its own board.
import { cellIndex, parseCandidate } from './names.ts';
import type { Position, VariantLayout, VariantPosition } from './types.ts';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const housesOf = (cell: number): number[] => [
  Math.floor(cell / 9),
  9 + (cell % 9),
  18 + Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
];

function classicCandidates({ givens, placed, candidates }: Position): number[][] {
  const digits = Array.from(givens, (given, cell) => Number(given) || Number(placed?.[cell]) || 0);
  const held = new Set(digits.flatMap((digit, cell) => housesOf(cell).map((house) => `${digit} ${house}`)));
  const isOpen = (cell: number, digit: number): boolean =>
    (!candidates || candidates[cell * 9 + digit - 1] === String(digit)) &&
    housesOf(cell).every((house) => !held.has(`${digit} ${house}`));
  return digits.map((filled, cell) => (filled ? [] : DIGITS.filter((digit) => isOpen(cell, digit))));
}

function variantCandidates({ puzzle, placed = [], struck = [] }: VariantPosition, layout: VariantLayout) {
  const digits = puzzle.grid.flat().map(({ given, value }) => (given && value) || 0);
  for (const place of placed.map(parseCandidate)) digits[cellIndex(place, layout.size)] = place.digit;
  const open = layout.allowed.map((allowed, cell) => new Set(digits[cell] ? [] : allowed));
  for (const place of struck.map(parseCandidate)) open[cellIndex(place, layout.size)]?.delete(place.digit);
  for (const [cell, digit] of digits.entries()) {
    for (const peer of layout.peers[cell] ?? []) open[peer]?.delete(digit);
    for (const { cell: other, against } of layout.clashes[cell] ?? []) {
      for (const barred of against[digit - 1] ?? []) open[other]?.delete(barred);
    }
  }
  return open.map((set) => [...set]);
}

/** The digits that each cell may still take, in reading order. A filled cell has none. A variant needs its `layout`. */
export function candidatesOf(position: Position): number[][];
export function candidatesOf(position: VariantPosition, layout: VariantLayout): number[][];
export function candidatesOf(position: Position | VariantPosition, layout?: VariantLayout): number[][] {
  if (typeof position === 'object' && 'givens' in position) return classicCandidates(position);
  if (position?.puzzle && layout) return variantCandidates(position, layout);
  throw new TypeError(
    '`candidatesOf` takes a position, as `read` gives it, and for a variant its `layout` too.',
  );
}
