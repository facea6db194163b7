import type { Tutor } from '../tutor/tutor.ts';
import { type Translate, translator } from '../words/language.ts';
import { sidekickPhrases } from '../words/sidekick-phrases.ts';

export const wordsOf = ({ language }: Tutor): Translate<typeof sidekickPhrases> =>
  translator(sidekickPhrases, language);
