// The engine in two downloads, so that a page's first hint waits only for the code that it needs.
import { compile, instantiate } from './compile.ts';
import createEngine from './page-engine.js';
import { sudokuOn } from './sudoku.ts';
import type { Sudoku } from './types.ts';

/** The addresses of `engine-first.wasm` and `engine-rest.wasm`. */
export interface Parts {
  first: string;
  rest: string;
}

/** Gives what `use` returns. It may be cut short and run again, so it should do nothing but ask the engine. */
export type Ask = <Answer>(use: (sudoku: Sudoku) => Answer) => Promise<Answer>;

class RestNeeded extends Error {}

function needRest(): never {
  throw new RestNeeded();
}

/** The first part calls one of these in place of each function of the rest, until the rest is linked in. */
const placeholder = new Proxy({}, { get: () => needRest });

async function start(first: WebAssembly.Module, rest?: WebAssembly.Module): Promise<Sudoku> {
  const engine = await instantiate(createEngine, async (imports) => {
    const instance = await WebAssembly.instantiate(first, { ...imports, placeholder });
    if (rest) await WebAssembly.instantiate(rest, { primary: instance.exports });
    return instance;
  });
  return sudokuOn(engine);
}

export async function loadInParts(parts: Parts): Promise<Ask> {
  const first = await compile(parts.first);
  let sudoku = await start(first);
  return async (use) => {
    try {
      return use(sudoku);
    } catch (error) {
      if (!(error instanceof RestNeeded)) throw error;
    }
    // The interrupted engine's stack and heap are in no known state, so it goes even if the download fails.
    sudoku = await start(first);
    sudoku = await start(first, await compile(parts.rest));
    return use(sudoku);
  };
}
