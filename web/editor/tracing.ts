// A scanned picture as something that can be stored with the draft, and shown under the cells.
import type { Reading } from '../../wasm/types.ts';
import type { Tracing } from './draft.ts';

const QUALITY = 0.85;

export function tracingOf({ width, height, data }: Reading['straightened']): Tracing {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
  const green = data.reduce((sum, value, at) => (at % 4 === 1 ? sum + value : sum), 0) / (width * height);
  return { jpeg: canvas.toDataURL('image/jpeg', QUALITY).replace(/^[^,]*,/, ''), dark: green < 100 };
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
