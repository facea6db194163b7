// The only module that knows where the worker's script is.
import workerPath from './worker.ts?worker&url';

let loaderUrl: string | undefined;

export function spawnWorker(): Worker {
  const script = new URL(workerPath, import.meta.url);
  if (script.origin === location.origin) return new Worker(script, { type: 'module' });
  // A worker's own script must be of the page's origin, but what it imports need not be.
  loaderUrl ??= URL.createObjectURL(
    new Blob([`import ${JSON.stringify(script.href)};`], { type: 'text/javascript' }),
  );
  return new Worker(loaderUrl, { type: 'module' });
}
