// Inside the worker: the page's engine, joined by the engine for variants once something needs that.
import { variantTextOf } from '../../wasm/arguments.ts';
import { compile, instantiate } from '../../wasm/compile.ts';
import { SudokuError } from '../../wasm/error.ts';
import pageWasm from '../../wasm/page-engine.wasm?url';
import { loadPageEngine, type PageEngine, type PageSolver } from '../../wasm/page.ts';
import type { Entry, Problem } from '../../wasm/types.ts';
import createVariantEngine from '../../wasm/variant-engine.js';
import variantWasm from '../../wasm/variant-engine.wasm?url';
import { isVariantFormat } from '../../wasm/variant-formats.ts';
import type { Setup } from './protocol.ts';

const needsVariants = (problem?: Problem): boolean =>
  problem?.code === 'variant' || problem?.code === 'unsupported-size';

const hasEntryForVariants = (value: unknown): boolean =>
  Array.isArray(value) && value.some((entry?: Partial<Entry>) => needsVariants(entry?.error));

export class Solvers {
  setup: Setup = {};
  #classic: Promise<PageEngine> | undefined;
  #whole: Promise<PageSolver> | undefined;

  /** The work's arguments may show at once that it is about a variant. */
  async run<Value>([input, format]: unknown[], work: (sudoku: PageSolver) => Value): Promise<Value> {
    if (!this.#whole && variantTextOf(input) === undefined && !isVariantFormat(format)) {
      try {
        const value = work(await this.#loadClassic());
        if (!hasEntryForVariants(value)) return value;
      } catch (error) {
        if (!(error instanceof SudokuError && needsVariants(error))) throw error;
      }
    }
    return work(await (this.#whole ??= this.#loadWhole()));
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
