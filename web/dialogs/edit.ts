// The way into the editor, which is fetched on first use.
import type { Start } from '../editor/index.ts';
import { carriedWork } from '../game/carried-work.ts';
import type { Game } from '../game/game.ts';
import type { Tutor } from '../tutor/tutor.ts';
import type { Intake } from '../visit/intake.ts';
import { editPhrases } from '../words/edit-phrases.ts';
import { translator } from '../words/language.ts';
import { pagePhrases } from '../words/page-phrases.ts';
import type { DialogHome } from './dialog.ts';
import { closeOpenDialog } from './open-dialog.ts';

/** It asks, because the editor may by now hold quite another puzzle. */
function offerWork(tutor: Tutor, edited: Game): void {
  const { game, session } = tutor;
  const work = game !== edited && game.cursor === 0 && carriedWork(edited, game);
  if (!work) return;
  const t = translator(editPhrases, tutor.language);
  const { marks, centred, complete } = edited.settings;
  const run = (): void => {
    session.configure({ marks, centred, complete });
    session.play(work);
  };
  tutor.show({ text: t('work-left'), actions: [{ label: t('bring-work'), primary: true, run }] });
}

/** Without `start`, it goes on with the last draft. */
export async function edit({ tutor }: DialogHome, intake: Intake, start?: Start): Promise<void> {
  const { language } = tutor;
  const editor = await import('../editor/index.ts').catch(() => undefined);
  closeOpenDialog();
  if (!editor) return tutor.show({ text: translator(pagePhrases, language)('offline'), tone: 'danger' });
  const edited = start && !('straightened' in start) ? tutor.game : undefined;
  const play = async (text: string): Promise<void> => {
    await intake.openText(text);
    if (edited) offerWork(tutor, edited);
  };
  editor.openEditor({ language, problemOf: (error) => tutor.problemOf(error), play }, start);
}
