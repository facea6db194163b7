// What the dialog and its worker say to each other. Corners are shares of the picture's width and height.
import type { Corners, Reading } from '../../wasm/types.ts';

export const MOST_MEGAPIXELS = 64;

export interface Request {
  file: Blob;
  corners?: Corners;
}

export type Failure = 'too-large' | 'damaged' | 'unavailable';

export type Reply =
  | { kind: 'read'; photo: ImageBitmap; reading: Reading }
  | { kind: 'missed'; photo: ImageBitmap; code: 'grid-not-found' | 'bad-corners' }
  | { kind: 'failed'; code: Failure };
