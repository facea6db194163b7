import { compile } from './compile.ts';
import createEngine, { type Engine } from './engine.js';
import { sudokuOn } from './sudoku.ts';
import type { LoadOptions, Sudoku } from './types.ts';

export { SudokuError } from './error.ts';
export type * from './types.ts';

/** Starts an engine, in Node, a browser or a worker. Each call gives a new one with its own memory. */
export async function load({ wasm, lang }: LoadOptions = {}): Promise<Sudoku> {
  const module = await compile(wasm ?? new URL('./engine.wasm', import.meta.url), lang);
  const engine = await new Promise<Engine>((resolve, reject) => {
    createEngine({
      instantiateWasm: (imports, receive) =>
        void WebAssembly.instantiate(module, imports).then(receive, reject),
    }).then(resolve, reject);
  });
  return sudokuOn(engine, lang);
}
