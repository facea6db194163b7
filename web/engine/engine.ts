// The engine's methods as promises, run one at a time in a worker that starts when it is first needed.
import type { Problem } from '../../wasm/types.ts';
import type { Breakdown, Method, Methods, Reply, Request } from './protocol.ts';
import { spawnWorker } from './spawn.ts';

/** Cancelled work gets this long to end by itself, which is cheaper than starting another worker. */
const GRACE_MS = 100;

export class EngineError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

interface Job {
  request: Request;
  signal: AbortSignal | undefined;
  onProgress: ((progress: unknown) => void) | undefined;
  resolve: (value: never) => void;
  reject: (reason: unknown) => void;
  /** Why its first try failed, if it has. */
  setback?: Breakdown;
}

/** A copy of arrays and plain objects. Frameworks such as Vue wrap them in proxies, which cannot be posted. */
function unwrapped(value: unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, unwrapped);
  if (Object.prototype.toString.call(value) !== '[object Object]') return value;
  return Object.fromEntries(Object.entries(value as object).map(([key, item]) => [key, unwrapped(item)]));
}

/** The browser's own message names the value. Only a host's script can cause this. */
const unfitArgument = (error: unknown): Problem => ({
  code: 'bad-argument',
  message: String(error),
  cells: [],
});

function requestFor(method: Method, args: unknown[]): Pick<Job, 'request' | 'onProgress'> {
  const last = args.at(-1);
  if (typeof last !== 'object' || last === null || !('onProgress' in last)) {
    return { request: { method, args, reportsProgress: false }, onProgress: undefined };
  }
  const { onProgress, ...options } = last as Pick<Job, 'onProgress'>;
  const plainArgs = [...args.slice(0, -1), options];
  return { request: { method, args: plainArgs, reportsProgress: true }, onProgress };
}

export class Engine {
  #worker: Worker | undefined;
  #running: Job | undefined;
  #waiting: Job[] = [];
  #startedAt = 0;
  #hasAnswered = false;

  /** The milliseconds that the job in hand has taken. Waiting for the first download does not count. */
  get busyFor(): number {
    return this.#running && this.#hasAnswered ? performance.now() - this.#startedAt : 0;
  }

  /** Rejects with an `EngineError`, or with the signal's reason as soon as it is aborted. */
  call<M extends Method>(
    method: M,
    args: Parameters<Methods[M]>,
    signal?: AbortSignal,
  ): Promise<ReturnType<Methods[M]>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job: Job = { ...requestFor(method, args.map(unwrapped)), signal, resolve, reject };
      signal?.addEventListener('abort', () => this.#abandon(job));
      this.#waiting.push(job);
      this.#startNext();
    });
  }

  /** Ends the worker and all its work. A later call starts another. */
  close(): void {
    const closed = new DOMException('The engine was closed', 'AbortError');
    for (const job of [this.#running, ...this.#waiting.splice(0)]) job?.reject(closed);
    this.#stopWorker();
  }

  #startNext(): void {
    if (this.#running) return;
    const job = (this.#running = this.#waiting.shift());
    if (!job) return;
    this.#startedAt = performance.now();
    try {
      this.#worker ??= this.#startWorker(job.setback === 'engine-unavailable');
    } catch {
      this.#recover('engine-unavailable');
      return;
    }
    try {
      this.#worker.postMessage(job.request);
    } catch (error) {
      this.#receive({ kind: 'refusal', problem: unfitArgument(error) });
    }
  }

  #startWorker(missing: boolean): Worker {
    const worker = spawnWorker(missing);
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if (worker === this.#worker) this.#receive(data);
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      // A script that could not be fetched gives a bare Event.
      const code = event instanceof ErrorEvent ? 'engine-crashed' : 'engine-unavailable';
      if (worker === this.#worker) this.#recover(code);
    });
    return worker;
  }

  #stopWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#running = undefined;
  }

  #receive(reply: Reply): void {
    const job = this.#running;
    if (reply.kind === 'breakdown') {
      this.#recover(reply.code);
    } else if (reply.kind === 'progress') {
      if (!job?.signal?.aborted) job?.onProgress?.(reply.progress);
    } else {
      if (reply.kind === 'answer') job?.resolve(reply.value as never);
      else job?.reject(new EngineError(reply.problem));
      this.#running = undefined;
      this.#hasAnswered = true;
      this.#startNext();
    }
  }

  /** The interrupted job gets one more try, in a new worker. */
  #recover(code: Breakdown): void {
    const job = this.#running;
    this.#stopWorker();
    if (job && !job.setback && !job.signal?.aborted) {
      job.setback = code;
      this.#waiting.unshift(job);
    } else {
      job?.reject(new EngineError({ code, message: code, cells: [] }));
    }
    this.#startNext();
  }

  #abandon(job: Job): void {
    job.reject(job.signal?.reason);
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (job !== this.#running) return;
    setTimeout(() => {
      if (job !== this.#running) return;
      this.#stopWorker();
      this.#startNext();
    }, GRACE_MS);
  }
}
