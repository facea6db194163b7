// The board as a picture.
import type { PictureTheme } from '../../wasm/types.ts';
import { boardViewOf } from './board-view.ts';
import type { SudokuController } from './controller.ts';
import { pictureCode } from './on-demand.ts';
import type { PictureFormat } from '../tutor/save-picture.ts';

/** With the hint that is on view, whose words go into the text alternative. */
export async function pictureOf(
  controller: SudokuController,
  format: PictureFormat,
  theme?: PictureTheme,
): Promise<Blob> {
  const { tutor, umpire, coaching } = controller;
  const shown = tutor.card ?? coaching.coach?.card;
  const card = shown?.scene && shown;
  const view = boardViewOf(controller, card, true);
  const notes = [card?.text ?? '', card?.sequel ?? '', ...(umpire.words?.sentences ?? [])];
  const { fileOf } = await pictureCode();
  return fileOf(view, format, { theme, lang: tutor.language, title: card?.title, notes });
}
