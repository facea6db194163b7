// Fills a lesson's slots from the facts of its scene. `{name}` is the fact as a clause, and `{name.cells}` a part of it.
import type { HouseName, Language } from '../../wasm/types.ts';
import { coursePhrases } from '../words/course-phrases.ts';
import { LANGUAGES, type Translate, translator } from '../words/language.ts';
import { cellIn, denies, digitIn, type Fact } from './facts.ts';
import type { Text } from './lesson.ts';

export type CourseWords = Translate<typeof coursePhrases>;

/** More cells than this are easier to see on the board than to read. */
const MOST_CELLS_NAMED = 3;
const SLOT = /\{(\w+)(?:\.(\w+))?\}/g;

export const inLanguage = (text: Text, language: Language): string => text[LANGUAGES.indexOf(language)] ?? '';

/** The names of the facts that a text states, in full or by their houses. */
export const factsStatedIn = ([english]: Text): string[] =>
  [...english.matchAll(SLOT)].flatMap(([, name = '', part]) => (part && part !== 'houses' ? [] : name));

export function houseIn(t: CourseWords, house: HouseName): string {
  const kind = house.startsWith('r') ? 'house-r' : house.startsWith('c') ? 'house-c' : 'house-b';
  return t(kind, { number: house.slice(1) });
}

export function listed(
  t: CourseWords,
  items: (string | number)[],
  last: 'and' | 'and-also' | 'or' = 'and',
): string {
  return [items.slice(0, -1).join(t('comma')), ...items.slice(-1)].filter(Boolean).join(t(last));
}

const claimOf = (t: CourseWords, move: string): string =>
  t(denies(move) ? 'is-not' : 'is', { cell: cellIn(move), digit: digitIn(move) });

/** Cells that lose the same digits are named together. */
function strikesOf(t: CourseWords, { cells, moves }: Fact): string {
  const losers = new Map<string, string[]>();
  for (const cell of cells.toSorted()) {
    const digits = listed(t, moves.filter((move) => cellIn(move) === cell).map(digitIn));
    losers.set(digits, [...(losers.get(digits) ?? []), cell]);
  }
  const strikes = [...losers].map(([digits, own]) => t('struck-from', { digits, cells: listed(t, own) }));
  return listed(t, strikes, 'and-also');
}

function partsOf(
  t: CourseWords,
  { kind, digits, cells, others, houses, sums, sets }: Fact,
): Record<string, string> {
  return {
    sum: String(sums.reduce((total, sum) => total + sum, 0)),
    sums: sums.join(' + '),
    sets: listed(
      t,
      sets.map((set) => set.join('\u00a0+\u00a0')),
      'or',
    ),
    first: cells[0] ?? '',
    digits: listed(t, digits, kind === 'options' ? 'or' : 'and'),
    cells: listed(t, cells, (kind === 'places' && digits.length === 1) || kind === 'lacks' ? 'or' : 'and'),
    others: listed(t, others, kind === 'blind' ? 'or' : 'and'),
    houses: listed(
      t,
      houses.map((house) => houseIn(t, house)),
    ),
  };
}

function clauseOf(t: CourseWords, fact: Fact): string {
  const parts = partsOf(t, fact);
  const claims = fact.moves.map((move) => claimOf(t, move));
  const strikes = fact.moves.some(denies) ? strikesOf(t, fact) : undefined;
  switch (fact.kind) {
    case 'case':
    case 'chain':
      return t('if-then', { first: claims[0] ?? '', rest: claims.slice(1).join(t('so')) });
    case 'move':
      return strikes ? t('fact-strike', { strikes }) : t('fact-place', parts);
    case 'lure':
      return strikes ? t('fact-lure-strike', { strikes }) : t('fact-lure-place', parts);
    case 'answer':
      return t('fact-answer', { claims: claims.join(t('and-also')) });
    case 'slots': {
      const slots = fact.slots.map((set) =>
        t('slot', { digit: set.charAt(0), house: houseIn(t, set.slice(1)) }),
      );
      return t('fact-slots', { slots: listed(t, slots, 'or') });
    }
    case 'inside':
      if (fact.cells.length > MOST_CELLS_NAMED) return t('fact-inside-many', parts);
      return t(fact.cells.length === 1 ? 'fact-inside-one' : 'fact-inside', parts);
    case 'holds':
      return claims.join(t('and-also'));
    case 'rest': {
      const [whole = 0, part = 0] = fact.sums;
      return t('fact-rest', { whole, part, rest: whole - part });
    }
    case 'sees':
      return t(fact.others.length === 2 ? 'fact-sees-both' : 'fact-sees', parts);
    default:
      return t(`fact-${fact.kind}`, parts);
  }
}

/** A cell's name keeps its small letter at the start of a sentence. */
const capitalised = (text: string): string =>
  text.replaceAll(/(?<=^|[.?] )(?!r\dc\d)[a-z]/g, (letter) => letter.toUpperCase());

/** Chinese sets a space between its own characters and Latin ones, and nowhere else. */
const spaced = (text: string): string =>
  text
    .replaceAll(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '')
    .replaceAll(/(?<=\p{sc=Han})(?=\w)|(?<=\w)(?=\p{sc=Han})/gu, ' ')
    .replaceAll(/(?<=[，。：；、]) /g, '');

export function tell(text: Text, facts: Record<string, Fact>, language: Language): string {
  const t = translator(coursePhrases, language);
  const filled = inLanguage(text, language).replaceAll(SLOT, (slot, name: string, part?: string) => {
    const fact = facts[name];
    const words = fact && (part ? partsOf(t, fact)[part] : clauseOf(t, fact));
    if (!words) throw new Error(`The scene has nothing for ${slot} in "${text[0]}"`);
    return words;
  });
  return language === 'en' ? capitalised(filled) : spaced(filled);
}
