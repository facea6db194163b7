// Inside the worker: answers an Engine's requests.
import { SudokuError } from '../../wasm/error.ts';
import type { PageSolver } from '../../wasm/page.ts';
import type { Solver } from '../../wasm/sudoku.ts';
import type { Position, Sudoku } from '../../wasm/types.ts';
import type { Description, Reply, Request, Setup } from './protocol.ts';
import { Solvers } from './solvers.ts';

const PROGRESS_INTERVAL_MS = 100;

type MoreMethods = Partial<Pick<Sudoku, 'scan'>>;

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

/** An argument of the wrong type is the caller's fault, and no reason to start another worker. */
const asRefusal = (error: unknown): unknown =>
  error instanceof TypeError
    ? new SudokuError({ code: 'bad-argument', message: error.message, cells: [] })
    : error;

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

/** Options are the last parameter of every method. */
function describe(sudoku: Solver, more: MoreMethods): Description {
  const places = Object.entries(sudoku).flatMap(([name, member]) =>
    typeof member === 'function' ? [[name, Math.max(member.length - 1, 0)]] : [],
  );
  return {
    version: sudoku.version,
    placesOfOptions: { ...Object.fromEntries(places), ...(more.scan && { scan: 1 }) },
  };
}

function perform(sudoku: PageSolver, { method, args, reportsProgress }: Request, more: MoreMethods): unknown {
  if (method === 'describe') return describe(sudoku, more);
  if (method === 'ratesAtMost') return ratesAtMost(sudoku, ...(args as [Position, number]));
  const run = { ...sudoku, ...sudoku.painter }[method].bind(sudoku);
  try {
    return Reflect.apply(run, undefined, reportsProgress ? withProgress(args) : args);
  } catch (error) {
    throw asRefusal(error);
  }
}

async function answer(request: Request, more: MoreMethods): Promise<Reply> {
  const { method, args } = request;
  const value =
    (method as string) === 'scan' && more.scan
      ? await more.scan(...(args as Parameters<Sudoku['scan']>)).catch((error: unknown) => {
          throw asRefusal(error);
        })
      : await solvers.run(args, (sudoku) => perform(sudoku, request, more));
  return { kind: 'answer', value };
}

export function serve(more: MoreMethods = {}): void {
  addEventListener('message', ({ data }: MessageEvent<Setup | Request>) => {
    if ('method' in data) void answer(data, more).catch(replyTo).then(send);
    else solvers.setup = data;
  });
}
