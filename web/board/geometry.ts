// Places on the overlay, where a cell is 100 units wide. board.css puts the candidates at the same places.
import type { CandidateName } from '../../wasm/types.ts';
import { candidateNamed, columnOf, rowOf } from '../game/cells.ts';

export const CELL_SIZE = 100;
const CANDIDATE_PITCH = 30;

export interface Point {
  x: number;
  y: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const coordinates = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export function centreOfCell(cell: number): Point {
  return { x: (columnOf(cell) + 0.5) * CELL_SIZE, y: (rowOf(cell) + 0.5) * CELL_SIZE };
}

export function centreOfCandidate(name: CandidateName): Point {
  const { cell, digit } = candidateNamed(name);
  const { x, y } = centreOfCell(cell);
  return {
    x: x + (((digit - 1) % 3) - 1) * CANDIDATE_PITCH,
    y: y + (Math.floor((digit - 1) / 3) - 1) * CANDIDATE_PITCH,
  };
}
