// The cheap way in for one line of 81 cells. Where these give `undefined`, the general way has to be taken.
import type { Engine } from './engine.js';
import type { Input, Solution } from './types.ts';

const cells = 81;
const largestLimit = 2 ** 31 - 1;

export class PlainLine {
  readonly #engine: Engine;
  readonly #address: number;
  readonly #codes: number[] = Array.from({ length: cells }, () => 0);

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#address = engine._lineBuffer();
  }

  solve(input: Input): Solution | undefined {
    switch (this.#write(input) ? this.#engine._solveLine() : -1) {
      case 0:
        return { solutions: 'none', solution: null };
      case 1:
        return { solutions: 'one', solution: this.#read(0) };
      case 2:
        return { solutions: 'many', solution: this.#read(0), other: this.#read(cells) };
      default:
        return undefined;
    }
  }

  count(input: Input, limit: number): number | undefined {
    if (!Number.isInteger(limit) || limit < 1 || limit > largestLimit || !this.#write(input))
      return undefined;
    const count = this.#engine._countLine(limit);
    return count < 0 ? undefined : count;
  }

  #write(input: Input): boolean {
    if (typeof input !== 'string') return false;
    if (input.length !== cells && !(input.length === cells + 1 && input.endsWith('\n'))) return false;
    const heap = this.#engine.HEAPU8;
    const address = this.#address;
    let bits = 0;
    for (let i = 0; i < cells; i++) {
      const code = input.charCodeAt(i);
      heap[address + i] = code;
      bits |= code;
    }
    return bits < 0x80;
  }

  #read(offset: number): string {
    const heap = this.#engine.HEAPU8;
    const address = this.#address + offset;
    const codes = this.#codes;
    for (let i = 0; i < cells; i++) codes[i] = heap[address + i]!;
    return String.fromCharCode.apply(null, codes);
  }
}
