// Stands in for engine/spawn.ts. A page on disk may fetch nothing, so it holds the worker's script itself.
import InlineWorker from '../engine/worker.ts?worker&inline';

export const spawnWorker = (): Worker => new InlineWorker();
