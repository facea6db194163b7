// A scanned picture as something that can be stored with the draft, and shown under the cells.
import type { FPuzzle, Reading } from '../../wasm/types.ts';
import { digitAt } from '../game/positions.ts';
import type { Tracing } from './draft.ts';

const QUALITY = 0.85;

export function tracingOf({ width, height, data }: Reading['straightened']): Tracing {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
  const green = data.reduce((sum, value, at) => (at % 4 === 1 ? sum + value : sum), 0) / (width * height);
  return { jpeg: canvas.toDataURL('image/jpeg', QUALITY).replace(/^[^,]*,/, ''), dark: green < 100 };
}

/** The game in the picture: the puzzle, with the player's digits wherever it has no given. */
export function withOwnDigits(puzzle: FPuzzle, tracing: Tracing | undefined): FPuzzle {
  if (!tracing?.placed || puzzle.size !== 9) return puzzle;
  const grid = puzzle.grid.map((cells, row) =>
    cells.map((cell, column) => {
      const value = digitAt(tracing.placed, 9 * row + column);
      return value ? { value, ...cell } : cell;
    }),
  );
  return { ...puzzle, grid };
}

let shown: { jpeg: string; address: string } | undefined;

/** A blob's, since a strict content policy refuses a `data:` address. */
export function addressOf({ jpeg }: Tracing): string {
  if (shown?.jpeg !== jpeg) {
    if (shown) URL.revokeObjectURL(shown.address);
    const bytes = Uint8Array.from(atob(jpeg), (letter) => letter.codePointAt(0) ?? 0);
    shown = { jpeg, address: URL.createObjectURL(new Blob([bytes], { type: 'image/jpeg' })) };
  }
  return shown.address;
}
