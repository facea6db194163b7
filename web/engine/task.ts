// One line of engine work at a time. Starting another cancels the last, so a late answer is never seen.
import type { Engine } from './engine.ts';
import type { Method, Methods } from './protocol.ts';

/** Work that ends sooner than this shows no progress, which would only flicker. */
const PATIENCE_MS = 300;

export type Ask = <M extends Method>(
  method: M,
  ...args: Parameters<Methods[M]>
) => Promise<ReturnType<Methods[M]>>;

export interface TaskOwner {
  changed(): void;
  failed(error: unknown): void;
}

export class Task {
  /** Whether the work has gone on long enough to show that it is going on. */
  slow = false;
  progress = '';
  readonly #engine: Engine;
  readonly #owner: TaskOwner;
  #controller: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(engine: Engine, owner: TaskOwner) {
    this.#engine = engine;
    this.#owner = owner;
  }

  get running(): boolean {
    return this.#controller !== undefined;
  }

  /** Never rejects: a failure goes to the owner, and cancelled work just ends. */
  async run(work: (ask: Ask, signal: AbortSignal) => Promise<void>, engine = this.#engine): Promise<void> {
    this.cancel();
    const controller = (this.#controller = new AbortController());
    this.#timer = setTimeout(() => {
      this.slow = true;
      this.#owner.changed();
    }, PATIENCE_MS);
    try {
      await work((method, ...args) => engine.call(method, args, controller.signal), controller.signal);
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'AbortError')) this.#owner.failed(error);
    } finally {
      if (controller === this.#controller) this.#finish();
    }
  }

  report(progress: string): void {
    this.progress = progress;
    this.#owner.changed();
  }

  cancel(): void {
    this.#controller?.abort();
    this.#finish();
  }

  #finish(): void {
    clearTimeout(this.#timer);
    this.#controller = undefined;
    this.slow = false;
    this.progress = '';
    this.#owner.changed();
  }
}
