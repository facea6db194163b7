// A fact is one claim about a position, written as a line such as `places 5 r2 r2c3 r2c8`. The words of a lesson and
// its drawing are both made from facts, and tests check each one. docs/course.md says what each kind claims.
import type { CellName, HouseName, SetName } from '../../wasm/types.ts';

const KINDS = [
  'inside',
  'gaps',
  'missing',
  'wants',
  'has',
  'blocks',
  'places',
  'options',
  'pairs',
  'sees',
  'blind',
  'case',
  'chain',
  'either',
  'colours',
  'slots',
  'move',
  'lure',
  'answer',
  'cage',
  'way',
  'ways',
  'out',
  'total',
  'cages',
  'rest',
  'outside',
  'lines',
  'regions',
  'spare',
  'lacks',
  'holds',
] as const;

export type FactKind = (typeof KINDS)[number];

export interface Fact {
  kind: FactKind;
  digits: number[];
  houses: HouseName[];
  cells: CellName[];
  /** The cells after a `:`, to which the first cells do something. */
  others: CellName[];
  /** `5r1c2` for a digit in a cell, and `-5r1c2` for a digit that is not in it. */
  moves: string[];
  slots: SetName[];
  /** Written `=17`. */
  sums: number[];
  /** Sets of digits, written `1+2+5`. */
  sets: number[][];
}

export const denies = (move: string): boolean => move.startsWith('-');
export const candidateIn = (move: string): string => move.slice(-5);
export const cellIn = (move: string): CellName => move.slice(-4);
export const digitIn = (move: string): number => Number(move.at(-5));

/** A fact with moves gets its cells and digits from them. */
export function factOf(line: string): Fact {
  const [first, ...words] = line.split(' ');
  const kind = KINDS.find((known) => known === first);
  if (!kind) throw new Error(`The fact "${line}" is of no known kind`);
  const fact: Fact = {
    kind,
    digits: [],
    houses: [],
    cells: [],
    others: [],
    moves: [],
    slots: [],
    sums: [],
    sets: [],
  };
  let cells = fact.cells;
  for (const word of words) {
    if (word === ':') cells = fact.others;
    else if (/^[1-9]$/.test(word)) fact.digits.push(Number(word));
    else if (/^[rcb][1-9]$/.test(word)) fact.houses.push(word);
    else if (/^r[1-9]c[1-9]$/.test(word)) cells.push(word);
    else if (/^-?[1-9]r[1-9]c[1-9]$/.test(word)) fact.moves.push(word);
    else if (/^[1-9][rcb][1-9]$/.test(word)) fact.slots.push(word);
    else if (/^=\d+$/.test(word)) fact.sums.push(Number(word.slice(1)));
    else if (/^[1-9](\+[1-9])+$/.test(word)) fact.sets.push(word.split('+').map(Number));
    else throw new Error(`In the fact "${line}", "${word}" names nothing on the board`);
  }
  if (fact.moves.length === 0) return fact;
  const { moves } = fact;
  return { ...fact, cells: [...new Set(moves.map(cellIn))], digits: [...new Set(moves.map(digitIn))] };
}
