import { compile, instantiate } from './compile.ts';
import createEngine from './engine.js';
import { sudokuOn } from './sudoku.ts';
import type { LoadOptions, Sudoku } from './types.ts';
import type { VariantEngine } from './variant-engine.js';

export { candidatesOf } from './candidates.ts';
export { SudokuError } from './error.ts';
export * from './names.ts';
export type * from './types.ts';

/** Some pages define a `process` of their own, but not with this in it. */
const isNode = Boolean(
  (globalThis as { process?: { versions?: { node?: string } } }).process?.versions?.node,
);

/** Starts an engine, in Node, a browser or a worker. Each call gives a new one with its own memory. */
export async function load({ wasm, lang, variants }: LoadOptions = {}): Promise<Sudoku> {
  let variantEngine: VariantEngine | undefined;
  const loadVariants: Sudoku['loadVariants'] = async (options) => {
    if (variantEngine) return;
    const { loadVariantEngine } = await import('./variants.ts');
    variantEngine = await loadVariantEngine({ wasm: options?.wasm, lang });
  };

  const module = await compile(wasm ?? new URL('./engine.wasm', import.meta.url), lang);
  const engine = await instantiate(createEngine, module);
  if (variants) {
    await loadVariants();
  } else if (variants !== false && isNode) {
    // A program that was bundled without the file still has the classic engine. `loadVariants` tells it why.
    await loadVariants().catch(() => {});
  }
  return {
    ...sudokuOn(engine, lang, () => variantEngine),
    loadVariants,
    scan: async (picture, options) =>
      (await import('./scan.ts')).scan(picture, { ...options, lang: options?.lang ?? lang }),
  };
}
