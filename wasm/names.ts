// Names such as `5r1c2`, taken apart and put together. Rows, columns and digits count from 1.
import type { CandidateName, CellName } from './step-types.ts';
import type { MoveName } from './teaching-types.ts';

export interface CellPlace {
  row: number;
  column: number;
}

export interface CandidatePlace extends CellPlace {
  digit: number;
}

const NUMBER = '(1[0-6]|[1-9])';
const CELL = new RegExp(`^r${NUMBER}c${NUMBER}$`);
const CANDIDATE = new RegExp(`^${NUMBER}r${NUMBER}c${NUMBER}$`);

function numbersIn(name: string, pattern: RegExp, example: string): number[] {
  const match = pattern.exec(name);
  if (!match) throw new TypeError(`${JSON.stringify(name)} is not a name such as "${example}".`);
  return match.slice(1).map(Number);
}

export const cellName = ({ row, column }: CellPlace): CellName => `r${row}c${column}`;
export const candidateName = (place: CandidatePlace): CandidateName => `${place.digit}${cellName(place)}`;

export function parseCell(name: CellName): CellPlace {
  const [row = 0, column = 0] = numbersIn(name, CELL, 'r1c2');
  return { row, column };
}

export function parseCandidate(name: CandidateName): CandidatePlace {
  const [digit = 0, row = 0, column = 0] = numbersIn(name, CANDIDATE, '5r1c2');
  return { digit, row, column };
}

/** `5r1c2` places a digit, and `-5r1c2` strikes a candidate. */
export function parseMove(name: MoveName): CandidatePlace & { strike: boolean } {
  const strike = name.startsWith('-');
  return { ...parseCandidate(strike ? name.slice(1) : name), strike };
}

/** Where a cell stands in a line of digits, or in the list that `candidatesOf` gives: from 0, in reading order. */
export const cellIndex = ({ row, column }: CellPlace, size = 9): number => (row - 1) * size + column - 1;
