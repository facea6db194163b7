// Places on the overlay, where a cell is 100 units wide. core/draw/geometry.hpp has the same.
import { type Layout, placeOf } from '../game/layout.ts';

export const CELL_SIZE = 100;

export interface Point {
  x: number;
  y: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The small grid in which a cell shows its candidates. */
export function candidateGrid({ size }: Layout): { across: number; down: number } {
  const across = Math.ceil(Math.sqrt(size));
  return { across, down: Math.ceil(size / across) };
}

/** Where a digit stands in that grid, counted from 0. */
export function slotOf(layout: Layout, digit: number): Point {
  const { across } = candidateGrid(layout);
  return { x: (digit - 1) % across, y: Math.floor((digit - 1) / across) };
}

/** The lines between cells, as SVG paths: light within a region, and heavy between two. */
export function rulesOf(layout: Layout): { light: string; heavy: string } {
  const { size, regions } = layout;
  const rules = { light: '', heavy: '' };
  // A prime size has no boxes: its regions are its rows.
  const areRows = regions.every((region, cell) => cell % size === 0 || region === regions[cell - 1]);
  for (const [cell, region] of regions.entries()) {
    const { row, column } = placeOf(layout, cell);
    const corner = `M${column * CELL_SIZE} ${row * CELL_SIZE}`;
    if (column > 0) rules[regions[cell - 1] === region ? 'light' : 'heavy'] += `${corner}v${CELL_SIZE}`;
    if (row > 0)
      rules[areRows || regions[cell - size] === region ? 'light' : 'heavy'] += `${corner}h${CELL_SIZE}`;
  }
  return rules;
}
