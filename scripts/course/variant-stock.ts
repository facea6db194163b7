// Generated killers and jigsaws, with their positions in the form that material.json keeps.
import type {
  GeneratedVariant,
  Grade,
  Sudoku,
  VariantKind,
  VariantPosition,
  VariantStep,
} from '../../wasm/types.ts';
import { type StoredPosition, variantPositionOf } from '../../web/course/variant-positions.ts';
import { cellNamed, CELLS } from '../../web/game/cells.ts';
import { lineOf } from '../../web/game/positions.ts';

const MOST_SEEDS = 2000;
const CAGE_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

export interface Cage {
  name: string;
  cells: number[];
  sum: number;
}

export class Sample {
  readonly sudoku: Sudoku;
  readonly start: StoredPosition;
  readonly cages: Cage[];
  readonly solution: number[];

  constructor(sudoku: Sudoku, { puzzle, solution }: GeneratedVariant) {
    const cells = puzzle.grid.flat();
    const cages = (puzzle.killercage ?? []) as { cells: string[]; value: string }[];
    this.sudoku = sudoku;
    this.solution = [...solution].map(Number);
    this.cages = cages.map((cage, index) => ({
      name: `killercage ${index + 1}`,
      cells: cage.cells.map((name) => cellNamed(name.toLowerCase())),
      sum: Number(cage.value),
    }));
    const letterAt = (cell: number): string =>
      CAGE_LETTERS.charAt(this.cages.findIndex((cage) => cage.cells.includes(cell)));
    this.start = {
      givens: lineOf(cells.map(({ value }) => value ?? 0)),
      ...(cages.length > 0
        ? { cages: CELLS.map(letterAt).join(''), sums: cages.map(({ value }) => value).join(' ') }
        : { regions: cells.map(({ region }) => region).join('') }),
    };
  }

  get path(): VariantStep[] {
    return this.sudoku.explain(variantPositionOf(this.start)).steps;
  }

  /** With the digits that these steps place, and if asked with what they strike. */
  after(steps: VariantStep[], withStrikes = false): StoredPosition {
    const { placed = [], struck = [] }: VariantPosition = this.sudoku.apply(
      variantPositionOf(this.start),
      steps,
    );
    const filled = new Set(placed.map((name) => cellNamed(name.slice(1))));
    return {
      ...this.start,
      ...(filled.size > 0 && {
        placed: lineOf(this.solution.map((digit, cell) => (filled.has(cell) ? digit : 0))),
      }),
      ...(withStrikes && struck.length > 0 && { struck: struck.join(' ') }),
    };
  }
}

/** Hands out new puzzles, none of them twice. */
export class Stock {
  readonly #sudoku: Sudoku;
  readonly #order: { variant: VariantKind; grade: Grade };
  #seed = 0;

  constructor(sudoku: Sudoku, variant: VariantKind, grade: Grade) {
    this.#sudoku = sudoku;
    this.#order = { variant, grade };
  }

  /** What `use` makes of the next puzzle that suits it. */
  first<Found>(use: (sample: Sample) => Found | undefined): Found {
    while (this.#seed < MOST_SEEDS) {
      const made = this.#sudoku.generate({ ...this.#order, seed: this.#seed++ });
      const found = use(new Sample(this.#sudoku, made));
      if (found) return found;
    }
    throw new Error(`No ${this.#order.grade} ${this.#order.variant} suits the lesson`);
  }
}
