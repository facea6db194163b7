// The module that Emscripten makes of variant-bindings.cpp. scripts/build puts it beside this file.
import type createEngine from './engine.js';
import type { Engine } from './engine.js';

export interface VariantEngine {
  /** Its input is a record of version 2. */
  call: Engine['call'];
  /** See core/api/readers.hpp. */
  callReaders: Engine['call'];
}

export default function createVariantEngine(
  hooks: Parameters<typeof createEngine>[0],
): Promise<VariantEngine>;
