// The engine as the page and the element run it: built for size, with the same answers.
import { compile, instantiate } from './compile.ts';
import type { Engine } from './engine.js';
import createEngine from './page-engine.js';
import { type Painter, painterOn } from './painter.ts';
import { type Solver, sudokuOn } from './sudoku.ts';
import type { Problem } from './types.ts';
import type { VariantEngine } from './variant-engine.js';

export interface PageSolver extends Solver {
  painter: Painter;
}

export interface PageEngine extends PageSolver {
  /** The same methods, for variants too, and with the readers that this engine has no room for. */
  withVariants(variants: VariantEngine): PageSolver;
}

/** The errors of text that may be of another size, or in markup or a link that only the other readers know. */
const DOUBTFUL_CODES = new Set([
  'no-grid',
  'cell-count',
  'row-count',
  'row-length',
  'bad-character',
  'bad-value',
  'unknown-format',
  'link-without-puzzle',
]);

/** Whether text that got this error is worth reading again `withVariants`. */
export const mayReadWithVariants = (problem?: Problem): boolean => DOUBTFUL_CODES.has(problem?.code ?? '');

function withReadersOf(variants: VariantEngine, engine: Engine): Engine {
  const call: Engine['call'] = (...request) => {
    const [method, input] = request;
    const answer = input.length > 0 || method === 'convert' ? variants.callReaders(...request) : undefined;
    return answer?.length ? answer : engine.call(...request);
  };
  return Object.create(engine, { call: { value: call } });
}

/** Takes the address of `page-engine.wasm`. */
export async function loadPageEngine(wasm: string | URL): Promise<PageEngine> {
  const engine = await instantiate(createEngine, await compile(wasm));
  return {
    ...sudokuOn(engine),
    painter: painterOn(engine, undefined),
    withVariants(variants) {
      const whole = sudokuOn(withReadersOf(variants, engine), undefined, () => variants);
      return { ...whole, painter: painterOn(engine, variants) };
    },
  };
}
