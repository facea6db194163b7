// Where the compiled engine is. Its second part is fetched only for work that a first hint does not need.
import first from '../../wasm/engine-first.wasm?url';
import rest from '../../wasm/engine-rest.wasm?url';
import type { Parts } from '../../wasm/in-parts.ts';

export const parts: Parts = {
  first: new URL(first, import.meta.url).href,
  rest: new URL(rest, import.meta.url).href,
};
