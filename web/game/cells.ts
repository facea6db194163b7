// A grid as a game needs it: the engine's names for its parts, and which digits keep which others out.
// Cells count from 0 in reading order.
import type {
  CandidateName,
  CellName,
  FPuzzle,
  HouseName,
  RuleInfo,
  VariantLayout,
} from '../../wasm/types.ts';
import { candidateAt, CLASSIC, digitsOf, type Layout, layoutOf } from './layout.ts';

/** Digits as bits, the lowest for 1. */
export type DigitSet = number;

export interface Candidate {
  cell: number;
  digit: number;
}

export const bitOf = (digit: number): DigitSet => (digit === 0 ? 0 : 1 << (digit - 1));
const setOf = (digits: readonly number[]): DigitSet => digits.reduce((set, digit) => set | bitOf(digit), 0);

export function digitsIn(set: DigitSet): number[] {
  const digits = [];
  for (let digit = 1; set >> (digit - 1) > 0; digit++) if (set & bitOf(digit)) digits.push(digit);
  return digits;
}

/** Another cell, and what each of its digits keeps out of this one. The first set is for a blank. */
export interface Limit {
  readonly cell: number;
  readonly bars: readonly DigitSet[];
}

type Facts = Partial<Pick<VariantLayout, 'houses' | 'peers' | 'allowed' | 'clashes' | 'rules'>>;

export class Grid implements Layout {
  readonly size: number;
  readonly symbols: readonly string[];
  readonly regions: readonly number[];
  readonly puzzle: FPuzzle | undefined;
  readonly cells: number[];
  readonly digits: number[];
  readonly allDigits: DigitSet;
  readonly houses: Record<HouseName, number[]>;
  /** A variant's cages, lines and other items. */
  readonly rules: RuleInfo[];
  /** True for a variant that the engine has not yet laid out. It can be shown, but no cell limits another. */
  readonly sketchy: boolean;
  readonly #peers: number[][];
  readonly #allowed: DigitSet[];
  readonly #limits: Limit[][];

  constructor({ size, symbols, regions, puzzle }: Layout, facts: Facts = {}) {
    this.size = size;
    this.symbols = symbols;
    this.regions = regions;
    this.puzzle = puzzle;
    this.cells = regions.map((_, cell) => cell);
    this.digits = digitsOf(this);
    this.allDigits = setOf(this.digits);
    this.houses = facts.houses ?? {};
    this.rules = facts.rules ?? [];
    this.sketchy = !facts.peers;
    this.#peers = facts.peers ?? [];
    this.#allowed = facts.allowed?.map(setOf) ?? [];
    const same = [0, ...this.digits.map(bitOf)];
    this.#limits = this.cells.map((cell) => this.peersOf(cell).map((peer) => ({ cell: peer, bars: same })));
    for (const [from, clashes] of facts.clashes?.entries() ?? []) {
      for (const { cell, against } of clashes)
        this.#limits[cell]?.push({ cell: from, bars: [0, ...against.map(setOf)] });
    }
  }

  readonly rowOf = (cell: number): number => Math.floor(cell / this.size);
  readonly columnOf = (cell: number): number => cell % this.size;

  readonly cellName = (cell: number): CellName => `r${this.rowOf(cell) + 1}c${this.columnOf(cell) + 1}`;
  readonly cellNamed = (name: CellName): number => candidateAt(this, name).cell;
  readonly candidateName = (cell: number, digit: number): CandidateName => `${digit}${this.cellName(cell)}`;
  readonly candidateNamed = (name: CandidateName): Candidate => candidateAt(this, name);
  readonly cellsOfHouse = (name: HouseName): number[] => [...(this.houses[name] ?? [])];

  /** The cells that can never hold the same digit. */
  readonly peersOf = (cell: number): number[] => this.#peers[cell] ?? [];
  readonly arePeers = (a: number, b: number): boolean => this.peersOf(a).includes(b);
  readonly limitsOn = (cell: number): Limit[] => this.#limits[cell] ?? [];
  /** The digits that a placed one keeps out of another cell. */
  readonly barredBy = ({ cell, digit }: Candidate, other: number): DigitSet =>
    this.limitsOn(other).reduce(
      (set, limit) => (limit.cell === cell ? set | (limit.bars[digit] ?? 0) : set),
      0,
    );
  /** The digits that a cell allows whatever the others hold. */
  readonly allowedIn = (cell: number): DigitSet => this.#allowed[cell] ?? this.allDigits;
}

/**
 * The classic needs no engine to lay it out. This runs on loading, even in a browser that is then told that it is too
 * old, so it uses nothing recent.
 */
function classicFacts({ size, regions }: Layout): Facts {
  const names = regions.map((region, cell) => [
    `r${Math.floor(cell / size) + 1}`,
    `c${(cell % size) + 1}`,
    `b${region + 1}`,
  ]);
  const houses: Record<HouseName, number[]> = {};
  for (const [cell, own] of names.entries()) for (const name of own) (houses[name] ??= []).push(cell);
  const peers = names.map((own, cell) => {
    const seen = new Set(own.flatMap((name) => houses[name] ?? []));
    return [...regions.keys()].filter((other) => other !== cell && seen.has(other));
  });
  return { houses, peers };
}

export const CLASSIC_GRID = new Grid(CLASSIC, classicFacts(CLASSIC));

/** The grid of a puzzle, as far as it is known without the engine. No puzzle means the classic. */
export const sketchOf = (puzzle: FPuzzle | undefined): Grid =>
  puzzle ? new Grid(layoutOf(puzzle)) : CLASSIC_GRID;

export const gridOf = (puzzle: FPuzzle, layout: VariantLayout): Grid =>
  new Grid({ ...layout, puzzle }, layout);

/** For the parts that only ever meet the classic, such as the scanner. Anything else asks its game's `layout`. */
export const {
  cells: CELLS,
  digits: DIGITS,
  rowOf,
  columnOf,
  cellName,
  cellNamed,
  candidateName,
  candidateNamed,
  cellsOfHouse,
  peersOf,
  arePeers,
} = CLASSIC_GRID;
