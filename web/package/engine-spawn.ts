// Stands in for engine/spawn.ts in the npm package, whose files a host's bundler may move or leave behind.
import type { Setup } from '../engine/protocol.ts';
import { startWorker } from '../engine/start-worker.ts';

/** Addresses, which may be relative to the document. */
export interface EngineFiles {
  /** Of a copy of the package's `element-worker.js`. */
  worker: string | URL;
  /** Of a copy of its `page-engine.wasm`, if that is not beside the worker under that name. */
  wasm?: string | URL;
  /** Likewise of its `variant-engine.wasm`, which is fetched only for a variant. */
  variantWasm?: string | URL;
}

let chosen: EngineFiles | undefined;

/** Says where the engine is served, for a bundler that does not copy it. Call it before a board is shown. */
export function setEngineFiles(files: EngineFiles): void {
  chosen = files;
}

export const areFilesBundled = (): boolean => !chosen;

// A host's bundler copies a file only where it finds exactly this form, so ours must leave it alone.
const bundled = (): EngineFiles => ({
  worker: new URL(/* @vite-ignore */ './element-worker.js', import.meta.url),
  wasm: new URL(/* @vite-ignore */ './page-engine.wasm', import.meta.url),
  variantWasm: new URL(/* @vite-ignore */ './variant-engine.wasm', import.meta.url),
});

const absolute = (address?: string | URL): string | undefined =>
  address && new URL(address, document.baseURI).href;

export function spawnWorker(missing: boolean): Worker {
  if (missing) {
    console.warn(
      'pigeonhole-sudoku could not load its engine. Serve element-worker.js and the .wasm files from the ' +
        "package's dist folder, and say where with setEngineFiles({ worker }).",
    );
  }
  const { worker: script, wasm, variantWasm } = chosen ?? bundled();
  const worker = startWorker(new URL(script, document.baseURI));
  worker.postMessage({ wasm: absolute(wasm), variantWasm: absolute(variantWasm) } satisfies Setup);
  return worker;
}
