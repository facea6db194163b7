// The board as a file. It is loaded on first use.
import type { BoardToSave } from '../../wasm/painter.ts';
import { askPromptly } from '../engine/prompt.ts';
import { bitOf } from '../game/cells.ts';
import type { BoardView } from './board.ts';
import { wholeDrawing } from './shapes.ts';

export type FileOptions = Pick<BoardToSave, 'theme' | 'lang' | 'title' | 'notes'>;

/** A PNG has this many pixels to each of the SVG's, which gives 120 to a cell. */
const PNG_SCALE = 2;

async function svgOf(
  { layout, cells, links, drawing, only }: BoardView,
  options: FileOptions,
): Promise<Blob> {
  const shown = only ? bitOf(only) : -1;
  const { svg } = await askPromptly('pictureFile', {
    ...options,
    size: layout.size,
    puzzle: layout.puzzle,
    cells: cells.map((view) => ({
      ...view,
      candidates: view.candidates & shown,
      corners: view.corners & shown,
      guests: view.guests & shown,
    })),
    links,
    drawing: drawing && (await wholeDrawing(drawing, layout)),
    labels: drawing !== undefined || links.length > 0,
  });
  return new Blob([svg], { type: 'image/svg+xml' });
}

async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [width, height] = [image.naturalWidth * PNG_SCALE, image.naturalHeight * PNG_SCALE];
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}

/** All that is on the board but the selection. */
export async function fileOf(view: BoardView, format: 'svg' | 'png', options: FileOptions): Promise<Blob> {
  const svg = await svgOf(view, options);
  return format === 'png' ? pngOf(svg) : svg;
}
