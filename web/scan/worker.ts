// Decodes and reads a picture off the main thread.
import { imageDimensionsFromData } from 'image-dimensions';
import { SudokuError } from '../../wasm/error.ts';
import { scan } from '../../wasm/scan.ts';
import type { Corners } from '../../wasm/types.ts';
import { type Failure, MOST_MEGAPIXELS, type Reply, type Request } from './protocol.ts';

/** The largest canvas that every phone allows. */
const LONGEST_SIDE = 4096;
const PREVIEW_SIDE = 1024;
const HEADER_BYTES = 2 ** 20;

const isTooLarge = ({ width, height }: { width: number; height: number }) =>
  width * height > MOST_MEGAPIXELS * 1e6;

async function decode(file: Blob): Promise<ImageBitmap | Failure> {
  try {
    // Decoding a huge picture could take all of a phone's memory, so its header is asked first.
    const size = imageDimensionsFromData(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()));
    if (size && isTooLarge(size)) return 'too-large';
    const bitmap = await createImageBitmap(file);
    return isTooLarge(bitmap) ? 'too-large' : bitmap;
  } catch {
    return 'damaged';
  }
}

function drawWithin(bitmap: ImageBitmap, longestSide: number): OffscreenCanvasRenderingContext2D {
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas to draw the picture on');
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return context;
}

const scaled = (corners: Corners, across: number, down: number) =>
  corners.map(([x, y]) => [x * across, y * down]) as Corners;

async function read({ file, corners }: Request): Promise<Reply> {
  const bitmap = await decode(file);
  if (typeof bitmap === 'string') return { kind: 'failed', code: bitmap };
  const context = drawWithin(bitmap, LONGEST_SIDE);
  const photo = drawWithin(bitmap, PREVIEW_SIDE).canvas.transferToImageBitmap();
  bitmap.close();
  const { width, height } = context.canvas;
  try {
    const reading = await scan(context.getImageData(0, 0, width, height), {
      corners: corners && scaled(corners, width, height),
    });
    return {
      kind: 'read',
      photo,
      reading: { ...reading, corners: scaled(reading.corners, 1 / width, 1 / height) },
    };
  } catch (error) {
    const code = error instanceof SudokuError ? error.code : undefined;
    if (code === 'grid-not-found' || code === 'bad-corners') return { kind: 'missed', photo, code };
    throw error;
  }
}

function unavailable(error: unknown): Reply {
  console.error(error);
  return { kind: 'failed', code: 'unavailable' };
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  void read(data)
    .catch(unavailable)
    .then((reply) => postMessage(reply));
});
