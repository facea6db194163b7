import { boardPhrases } from '../words/board-phrases.ts';
import { helpPhrases } from '../words/help-phrases.ts';
import { type Translate, translator } from '../words/language.ts';
import type { Tutor } from './tutor.ts';

const PHRASES = { ...boardPhrases, ...helpPhrases };

export const helpT = ({ language }: Tutor): Translate<typeof PHRASES> => translator(PHRASES, language);
