// Saving the board as a picture.
import type { PictureTheme } from '../../wasm/types.ts';
import type { PictureFormat } from '../board/file.ts';
import type { Action } from '../tutor/card.ts';
import { saveFile } from '../widgets/output.ts';
import { translator } from '../words/language.ts';
import { picturePhrases } from '../words/picture-phrases.ts';
import type { SudokuController } from './controller.ts';
import { pictureCode } from './on-demand.ts';
import { boardViewOf } from './board-view.ts';

export const PICTURE_FORMATS: PictureFormat[] = ['svg', 'png'];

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

export async function savePicture(
  controller: SudokuController,
  format: PictureFormat,
  theme?: PictureTheme,
): Promise<void> {
  saveFile(`sudoku.${format}`, await pictureOf(controller, format, theme));
}

/** For an element on its own. The page has the same in its dialog for sharing. */
export function pictureActions(controller: SudokuController): Action[] {
  const { tutor } = controller;
  const t = translator(picturePhrases, tutor.language);
  const actions = PICTURE_FORMATS.map((format) => ({
    label: t(`save-${format}`),
    run: () => void savePicture(controller, format).catch((error: unknown) => tutor.fail(error)),
  }));
  return [{ label: t('save-picture'), run: () => tutor.show({ title: t('save-picture'), actions }) }];
}
