// The part of the dialog for sharing that saves the board as a picture.
import { html, type TemplateResult } from 'lit';
import type { PictureTheme } from '../../wasm/types.ts';
import { PICTURE_FORMATS, type Pictured, type PictureFormat, savePicture } from '../tutor/save-picture.ts';
import { select } from '../widgets/forms.ts';
import { translator } from '../words/language.ts';
import { picturePhrases } from '../words/picture-phrases.ts';
import type { Dialog } from './dialog.ts';

const THEMES: PictureTheme[] = ['light', 'dark', 'print'];

export function pictureSaver(dialog: Dialog, board: Pictured): () => TemplateResult {
  let theme: PictureTheme = 'light';
  const save = (format: PictureFormat): Promise<void> =>
    savePicture(board, format, theme).catch((error: unknown) => {
      dialog.problem = dialog.tutor.problemOf(error).message;
      dialog.update();
    });
  return () => {
    const t = translator(picturePhrases, dialog.tutor.language);
    const themes = THEMES.map((id): [PictureTheme, string] => [id, t(id)]);
    return html`${select(t('picture'), themes, theme, (chosen) => (theme = chosen))}
      <div class="row">
        ${PICTURE_FORMATS.map((format) => html`<button @click=${() => save(format)}>${t(`save-${format}`)}</button>`)}
      </div>`;
  };
}
