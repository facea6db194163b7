// Inside the worker: the page's engine, joined by the engine for variants once something needs that.
import { variantTextOf } from '../../wasm/arguments.ts';
import { compile, instantiate } from '../../wasm/compile.ts';
import { SudokuError } from '../../wasm/error.ts';
import pageWasm from '../../wasm/page-engine.wasm?url';
import { loadPageEngine, mayReadWithVariants, type PageEngine, type PageSolver } from '../../wasm/page.ts';
import type { Entry, Problem } from '../../wasm/types.ts';
import createVariantEngine from '../../wasm/variant-engine.js';
import variantWasm from '../../wasm/variant-engine.wasm?url';
import { isVariantFormat } from '../../wasm/variant-formats.ts';
import type { Setup } from './protocol.ts';

const needsVariants = (problem?: Problem): boolean =>
  problem?.code === 'variant' || problem?.code === 'unsupported-size';

const problemsIn = (value: unknown): (Problem | undefined)[] =>
  Array.isArray(value) ? value.map((entry?: Partial<Entry>) => entry?.error) : [];

export class Solvers {
  setup: Setup = {};
  #classic: Promise<PageEngine> | undefined;
  #whole: Promise<PageSolver> | undefined;

  /** The work's arguments may show at once that it is about a variant. */
  async run<Value>([input, format]: unknown[], work: (sudoku: PageSolver) => Value): Promise<Value> {
    if (!this.#whole && variantTextOf(input) === undefined && !isVariantFormat(format)) {
      try {
        const value = work(await this.#loadClassic());
        if (!(await this.#turnsToWhole(problemsIn(value)))) return value;
      } catch (error) {
        if (!(error instanceof SudokuError && (await this.#turnsToWhole([error])))) throw error;
      }
    }
    return work(await (this.#whole ??= this.#loadWhole()));
  }

  /** An error that is only in doubt stands if the other readers cannot be fetched. */
  async #turnsToWhole(problems: (Problem | undefined)[]): Promise<boolean> {
    if (problems.some(needsVariants)) return true;
    if (!problems.some(mayReadWithVariants)) return false;
    const whole = await this.#loadWhole().catch(() => undefined);
    if (whole) this.#whole = Promise.resolve(whole);
    return whole !== undefined;
  }

  #loadClassic(): Promise<PageEngine> {
    return (this.#classic ??= loadPageEngine(this.setup.wasm ?? pageWasm));
  }

  async #loadWhole(): Promise<PageSolver> {
    const [classic, module] = await Promise.all([
      this.#loadClassic(),
      compile(this.setup.variantWasm ?? variantWasm),
    ]);
    return classic.withVariants(await instantiate(createVariantEngine, module));
  }
}
