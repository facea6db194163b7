// Cells and places in the margin, by their f-puzzles names. A name does not depend on the size of the grid.
import type { Point } from '../board/geometry.ts';

/** Such as `R1C2`. The margin has the rows and columns 0 and size + 1. */
export type Place = string;

export const placeAt = (column: number, row: number): Place => `R${row}C${column}`;

/** Its column and row, which are also where its centre lies. */
export function pointOf(place: Place): Point {
  const [y = NaN, x = NaN] = place.slice(1).split(/c/i).map(Number);
  return { x, y };
}

export function shifted(place: Place, across: number, down: number): Place {
  const { x, y } = pointOf(place);
  return placeAt(x + across, y + down);
}

export function isInside(place: Place, size: number): boolean {
  const { x, y } = pointOf(place);
  return Math.min(x, y) >= 1 && Math.max(x, y) <= size;
}

export function indexOf(place: Place, size: number): number {
  const { x, y } = pointOf(place);
  return (y - 1) * size + x - 1;
}

export const placeOfIndex = (cell: number, size: number): Place =>
  placeAt((cell % size) + 1, Math.floor(cell / size) + 1);

export const placesOf = (size: number): Place[] =>
  Array.from({ length: size * size }, (_, cell) => placeOfIndex(cell, size));

/** 1 for neighbours, and √2 for cells that touch at a corner. */
export function gapBetween(one: Place, other: Place): number {
  const [a, b] = [pointOf(one), pointOf(other)];
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Each once, in reading order. */
export const ordered = (places: Place[]): Place[] =>
  [...new Set(places)].toSorted((a, b) => pointOf(a).y - pointOf(b).y || pointOf(a).x - pointOf(b).x);
