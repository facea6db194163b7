// The module that Emscripten makes of variant-bindings.cpp. scripts/build puts it beside this file.
import type createEngine from './engine.js';
import type { Engine } from './engine.js';

export interface VariantEngine {
  /** Its input is a record of version 2. */
  call: Engine['call'];
  /** See core/api/readers.hpp. */
  callReaders: Engine['call'];
  /** See core/variants/api/plain_puzzle.hpp. */
  solvePlainPuzzle: (text: Uint8Array) => Uint8Array;
  countPlainPuzzle: (text: Uint8Array, limit: number) => Uint8Array;
}

export default function createVariantEngine(
  hooks: Parameters<typeof createEngine>[0],
): Promise<VariantEngine>;
