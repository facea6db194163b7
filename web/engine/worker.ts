// Runs the engine off the main thread.
import { SudokuError } from '../../wasm/error.ts';
import type { Solver } from '../../wasm/sudoku.ts';
import type { Position } from '../../wasm/types.ts';
import type { Reply, Request, Setup } from './protocol.ts';
import { Solvers } from './solvers.ts';

const PROGRESS_INTERVAL_MS = 100;

const solvers = new Solvers();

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

function replyTo(error: unknown): Reply {
  if (error instanceof SudokuError) {
    if (error.code === 'unsupported-browser') return { kind: 'breakdown', code: 'engine-unsupported' };
    return { kind: 'refusal', problem: error.toJSON() };
  }
  console.error(error);
  const trapped = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
  return { kind: 'breakdown', code: trapped ? 'engine-crashed' : 'engine-unavailable' };
}

function ratesAtMost(sudoku: Solver, puzzle: Position, most: number): boolean {
  try {
    return sudoku.rate(puzzle, { path: false, onProgress: ({ atLeast }) => atLeast <= most }).er <= most;
  } catch (error) {
    if (error instanceof SudokuError && error.code === 'stopped') return false;
    throw error;
  }
}

async function answer({ method, args, reportsProgress }: Request): Promise<Reply> {
  const given = reportsProgress ? withProgress(args) : args;
  const value = await solvers.run(args[0], (sudoku) =>
    method === 'ratesAtMost'
      ? ratesAtMost(sudoku, ...(args as [Position, number]))
      : Reflect.apply(sudoku[method], sudoku, given),
  );
  return { kind: 'answer', value };
}

addEventListener('message', ({ data }: MessageEvent<Setup | Request>) => {
  if ('method' in data) void answer(data).catch(replyTo).then(send);
  else solvers.setup = data;
});
