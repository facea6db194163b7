// The interface's own words. Sentences about Sudoku come from the engine.
import type { Language } from '../../wasm/types.ts';

export const LANGUAGES: readonly Language[] = ['en', 'zh-Hans', 'zh-Hant'];

/** Each phrase in the order of `LANGUAGES`, with `{slots}` for values. */
export type Phrases = Record<string, readonly [string, string, string]>;

export type Translate<Table> = (key: keyof Table, slots?: Record<string, string | number>) => string;

export function translator<Table extends Phrases>(table: Table, language: Language): Translate<Table> {
  const column = LANGUAGES.indexOf(language);
  return (key, slots = {}) =>
    (table[key]?.[column] ?? '').replaceAll(/\{(\w+)\}/g, (_, name: string) => String(slots[name]));
}

function languageOf(tag: string): Language | undefined {
  if (/^en\b/i.test(tag)) return 'en';
  if (!/^zh\b/i.test(tag)) return undefined;
  return !/-hans\b/i.test(tag) && /-(hant|tw|hk|mo)\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

/** The language of the tag if it is one of ours, or else the browser's. */
export function chooseLanguage(tag?: string | null): Language {
  return languageOf(tag ?? '') ?? navigator.languages.map(languageOf).find(Boolean) ?? 'en';
}
