// Saving the board as a picture.
import type { PictureTheme } from '../../wasm/types.ts';
import type { Action } from './card.ts';
import type { Tutor } from './tutor.ts';
import { saveFile } from '../widgets/output.ts';
import { translator } from '../words/language.ts';
import { picturePhrases } from '../words/picture-phrases.ts';

export const PICTURE_FORMATS = ['svg', 'png'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export interface Pictured {
  picture(format?: PictureFormat, options?: { theme?: PictureTheme }): Promise<Blob>;
}

export async function savePicture(
  board: Pictured,
  format: PictureFormat,
  theme?: PictureTheme,
): Promise<void> {
  saveFile(`sudoku.${format}`, await board.picture(format, { theme }));
}

/** For an element on its own. The page has the same in its dialog for sharing. */
export function pictureAction(tutor: Tutor, board: Pictured): Action {
  const t = translator(picturePhrases, tutor.language);
  const actions = PICTURE_FORMATS.map((format) => ({
    label: t(`save-${format}`),
    run: () => void savePicture(board, format).catch((error: unknown) => tutor.fail(error)),
  }));
  return { label: t('save-picture'), run: () => tutor.show({ title: t('save-picture'), actions }) };
}
