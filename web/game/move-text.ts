// Moves as short words, such as `d5r1c2@37`, so that years of games fit in storage. docs/storage.md describes them.
import { type Move, partsOf, type SingleMove } from './moves.ts';

/** Each kind's letter, and its fields in the order in which they are written. */
const FORMS: Record<SingleMove['kind'], [string, ...string[]]> = {
  given: ['g', 'candidate'],
  digit: ['d', 'candidate'],
  mark: ['m', 'candidate'],
  corner: ['c', 'candidate'],
  strike: ['x', 'candidate'],
  restore: ['r', 'candidate'],
  erase: ['e', 'cell'],
  fill: ['f', 'marks'],
  colour: ['p', 'cell', 'colour'],
  tint: ['t', 'candidate', 'colour'],
  link: ['l', 'from', 'to', 'strong'],
  combination: ['k', 'cell', 'cage', 'digits'],
  step: ['s', 'place', 'remove'],
  solve: ['a', 'solution'],
  restart: ['z'],
};

const FORM_OF_LETTER = new Map(
  Object.entries(FORMS).map(([kind, [letter, ...fields]]) => [letter, { kind, fields }]),
);

function partText(move: SingleMove): string {
  const [letter, ...fields] = FORMS[move.kind];
  const values = [...fields, ...(move.returns ? ['returns'] : [])].map((field) => Reflect.get(move, field));
  return letter + values.map(String).join(':');
}

export function movesText(moves: Move[]): string {
  return moves
    .map(
      (move) =>
        partsOf(move).map(partText).join('&') + (move.at ? `@${move.at}` : '') + (move.helped ? '?' : ''),
    )
    .join(' ');
}

function valueOf(field: string, word: string): unknown {
  if (['marks', 'place', 'remove', 'returns'].includes(field)) return word.split(',').filter(Boolean);
  if (field === 'strong') return { true: true, false: false }[word];
  if (field === 'digits') return word.split(',').map(Number);
  return field === 'colour' || field === 'cage' ? Number(word) : word;
}

function partIn(word: string): object {
  const { kind, fields = [] } = FORM_OF_LETTER.get(word.charAt(0)) ?? {};
  const values = word.length > 1 ? word.slice(1).split(':') : [];
  const named = values.map((value, at) => [fields[at] ?? 'returns', value] as const);
  return { kind, ...Object.fromEntries(named.map(([field, value]) => [field, valueOf(field, value)])) };
}

/** What it gives has still to be checked. */
export function movesIn(text: string): unknown[] {
  return (text ? text.split(' ') : []).map((word) => {
    const [action = '', at] = word.replace(/\?$/, '').split('@');
    const moves = action.split('&').map(partIn);
    return {
      ...(moves.length > 1 ? { kind: 'several', moves } : moves[0]),
      ...(at && { at: Number(at) }),
      ...(word.endsWith('?') && { helped: true }),
    };
  });
}
