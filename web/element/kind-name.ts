import type { Language } from '../../wasm/types.ts';
import type { Kind } from '../game/kinds.ts';
import { kindPhrases } from '../words/kind-phrases.ts';
import { translator } from '../words/language.ts';

/** `Killer`, `Killer 6×6`, or `6×6` where there is no further rule. */
export function kindName({ variant = 'classic', size = 9 }: Kind, language: Language): string {
  const name = translator(kindPhrases, language)(variant);
  if (size === 9) return name;
  return variant === 'classic' ? `${size}×${size}` : `${name} ${size}×${size}`;
}
