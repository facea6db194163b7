// Runs the engine off the main thread.
import { load, SudokuError } from '../../wasm/index.ts';
import type { Sudoku } from '../../wasm/types.ts';
import type { Reply, Request } from './protocol.ts';

const PROGRESS_INTERVAL_MS = 100;

let loading: Promise<Sudoku> | undefined;

function send(reply: Reply): void {
  postMessage(reply);
}

function withProgress(args: unknown[]): unknown[] {
  let lastSent = -Infinity;
  const onProgress = (progress: unknown): void => {
    if (performance.now() - lastSent < PROGRESS_INTERVAL_MS) return;
    lastSent = performance.now();
    send({ kind: 'progress', progress });
  };
  return [...args.slice(0, -1), { ...(args.at(-1) as object), onProgress }];
}

function answer(sudoku: Sudoku, { method, args, reportsProgress }: Request): Reply {
  try {
    const value: unknown = Reflect.apply(sudoku[method], sudoku, reportsProgress ? withProgress(args) : args);
    return { kind: 'answer', value };
  } catch (error) {
    if (error instanceof SudokuError) return { kind: 'refusal', problem: error.toJSON() };
    console.error(error);
    return { kind: 'breakdown', code: 'engine-crashed' };
  }
}

function failureToLoad(error: unknown): Reply {
  console.error(error);
  const unsupported = error instanceof SudokuError && error.code === 'unsupported-browser';
  return { kind: 'breakdown', code: unsupported ? 'engine-unsupported' : 'engine-unavailable' };
}

addEventListener('message', ({ data: request }: MessageEvent<Request>) => {
  loading ??= load({ wasm: request.wasm });
  void loading.then((sudoku) => answer(sudoku, request), failureToLoad).then(send);
});
