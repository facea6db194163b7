// Stands in for scan/spawn.ts.
import InlineWorker from '../scan/worker.ts?worker&inline';

export const spawnWorker = (): Worker => new InlineWorker();
