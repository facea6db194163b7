import type { Reply, Request } from './protocol.ts';
import { spawnWorker } from './spawn.ts';

/** Reads a picture in a worker of its own, which ends with the reply or the signal and frees its memory. */
export function recognise(request: Request, signal: AbortSignal): Promise<Reply> {
  return new Promise((resolve) => {
    const worker = spawnWorker();
    const finish = (reply: Reply): void => {
      worker.terminate();
      resolve(reply);
    };
    const fail = (): void => finish({ kind: 'failed', code: 'unavailable' });
    signal.addEventListener('abort', fail);
    worker.addEventListener('error', fail);
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => finish(data));
    worker.postMessage(request, []);
  });
}
