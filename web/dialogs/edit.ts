// The way into the editor, which is fetched on first use.
import type { Start } from '../editor/index.ts';
import type { Intake } from '../visit/intake.ts';
import { translator } from '../words/language.ts';
import { pagePhrases } from '../words/page-phrases.ts';
import type { DialogHome } from './dialog.ts';
import { closeOpenDialog } from './open-dialog.ts';

/** Without `start`, it goes on with the last draft. */
export async function edit({ tutor }: DialogHome, intake: Intake, start?: Start): Promise<void> {
  const { language } = tutor;
  const editor = await import('../editor/index.ts').catch(() => undefined);
  closeOpenDialog();
  if (!editor) return tutor.show({ text: translator(pagePhrases, language)('offline'), tone: 'danger' });
  const play = (text: string): void => void intake.openText(text);
  editor.openEditor({ language, problemOf: (error) => tutor.problemOf(error), play }, start);
}
