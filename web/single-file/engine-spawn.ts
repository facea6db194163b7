// Stands in for engine/spawn.ts. A page on disk may fetch nothing, so the worker holds the engine itself.
import InlineWorker from '../engine/worker.ts?worker&inline';

export const wasmUrl = undefined;

export const spawnWorker = (): Worker => new InlineWorker();
