// What `pigeonhole-sudoku/worker` gives: the engine's methods as promises, in the worker that the element uses.
import { SudokuError } from '../../wasm/error.ts';
import type { FormatInfo, Options, Sudoku } from '../../wasm/types.ts';
import { VARIANT_FORMATS } from '../../wasm/variant-formats.ts';
import { EngineError } from '../engine/engine.ts';
import type { Breakdown, Description, Method } from '../engine/protocol.ts';
import { sharedEngine, sharedEngineLease } from '../engine/shared.ts';
import { areFilesBundled } from './engine-spawn.ts';

export { candidatesOf } from '../../wasm/candidates.ts';
export { SudokuError } from '../../wasm/error.ts';
export * from '../../wasm/names.ts';
export type * from '../../wasm/types.ts';
export { type EngineFiles, setEngineFiles } from './engine-spawn.ts';

export interface Abortable {
  /** Rejects the call with the signal's reason, and stops the work. */
  signal?: AbortSignal;
}

type WithSignal<Args> = {
  [Place in keyof Args]: 'lang' extends keyof NonNullable<Args[Place]>
    ? Args[Place] & Abortable
    : Args[Place];
};

type Later<Args extends unknown[], Answer> = (...args: WithSignal<Args>) => Promise<Awaited<Answer>>;

/** A method has at most two overloads, the first for variants. */
type Promised<Member> = Member extends {
  (...args: infer FirstArgs): infer First;
  (...args: infer LastArgs): infer Last;
}
  ? Later<FirstArgs, First> & Later<LastArgs, Last>
  : Member;

export type WorkerSudoku = { readonly [Name in keyof Sudoku]: Promised<Sudoku[Name]> } & {
  /** Rejects the calls that are left. The worker ends unless a board or another client is using it. */
  close(): void;
};

interface CallOptions extends Options, Abortable {
  onProgress?: (progress: unknown) => boolean | void;
}

const BREAKDOWNS: Record<string, string> = {
  'engine-crashed': 'The engine stopped unexpectedly, perhaps for lack of memory.',
  'engine-unavailable':
    'The engine could not be loaded in a Web Worker. Check the network, or say where its files are with `setEngineFiles`.',
  'engine-unsupported': 'This browser cannot run the engine, which needs WebAssembly SIMD.',
} satisfies Record<Breakdown, string>;

async function call(method: Method, args: unknown[], signal: AbortSignal): Promise<unknown> {
  try {
    return await sharedEngine.call(method, args as never, signal);
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    const { problem } = error;
    throw new SudokuError({ ...problem, message: BREAKDOWNS[problem.code] ?? problem.message });
  }
}

/** A call ends early for its own signal, for its `onProgress`, or because its client is closed. */
async function stoppable(method: Method, args: unknown[], options: CallOptions, closed: AbortSignal) {
  const { signal, onProgress, ...plain } = options;
  const stop = new AbortController();
  for (const cause of signal ? [signal, closed] : [closed]) {
    cause.throwIfAborted();
    cause.addEventListener('abort', () => stop.abort(cause.reason), { signal: stop.signal });
  }
  const report = (progress: unknown): void => {
    if (onProgress?.(progress) === false)
      stop.abort(new SudokuError({ code: 'stopped', message: 'The work was stopped.', cells: [] }));
  };
  try {
    return await call(method, [...args, onProgress ? { ...plain, onProgress: report } : plain], stop.signal);
  } finally {
    stop.abort();
  }
}

// A host's bundler copies a file only where it finds exactly this form.
const bundledScanner = (): string => new URL(/* @vite-ignore */ './scan-engine.wasm', import.meta.url).href;

/** Starts the worker, unless it is running. Calls are answered one at a time, in the order made. */
export async function load({ lang }: Options = {}): Promise<WorkerSudoku> {
  const closing = new AbortController();
  sharedEngineLease.hostConnected();
  closing.signal.addEventListener('abort', () => sharedEngineLease.hostDisconnected());
  const close = (): void => closing.abort(new DOMException('The engine was closed', 'AbortError'));
  const { version, placesOfOptions } = await (
    call('describe', [], closing.signal) as Promise<Description>
  ).catch((error: unknown) => {
    close();
    throw error;
  });

  const methods = Object.entries(placesOfOptions).map(([name, place]) => {
    const defaults = name === 'scan' && areFilesBundled() ? { lang, wasm: bundledScanner() } : { lang };
    const method = (...args: unknown[]) => {
      const leading = Array.from({ length: place }, (_, at) => args[at]);
      return stoppable(
        name as Method,
        leading,
        { ...defaults, ...(args[place] as CallOptions) },
        closing.signal,
      );
    };
    return [name, method];
  });
  const loadVariants = async (): Promise<void> =>
    void (await call('techniques', [{ variants: true }], closing.signal));
  const formats = async (): Promise<FormatInfo[]> => [
    ...((await call('formats', [], closing.signal)) as FormatInfo[]),
    ...VARIANT_FORMATS,
  ];
  return { ...Object.fromEntries(methods), version, formats, loadVariants, close };
}
