// What the pad's keys write in a piece.
import { changed, type Item, type Piece, replaced } from './draft.ts';
import type { Work } from './stroke.ts';
import type { NamedTool } from './tools.ts';

const LONGEST_LIST = 4;

export const takesNumber = ({ entry }: NamedTool): boolean => entry === 'number' || entry === 'optional';

/** A little killer's sum can be the largest. */
export const longestNumber = (size: number): number => String(size * size).length;

/** `goesOn` if the key before it wrote in the same piece. A number that is full starts again. */
export function withKey(
  { value = '', values = [] }: Item,
  tool: NamedTool,
  key: number,
  goesOn: boolean,
  size: number,
): Item {
  if (tool.entry === 'digit') return { value: key };
  if (tool.entry === 'list')
    return { values: goesOn && values.length < LONGEST_LIST ? [...values, key] : [key] };
  if (tool.entry === 'set') {
    const others = values.filter((digit) => digit !== key);
    return { values: values.includes(key) ? others : [...others, key].toSorted((a, b) => a - b) };
  }
  const before = goesOn && String(value).length < longestNumber(size) ? value : '';
  return { value: String(Number(`${before}${key}`)) };
}

/** Takes back the last digit, and from a piece without any, the piece itself. */
export function shortened({ draft }: Work, tool: NamedTool, piece: Piece): Work {
  const { value, ...bare } = piece.item;
  const text = takesNumber(tool) ? String(value ?? '') : '';
  const values = tool.entry === 'list' ? (bare.values ?? []) : [];
  if (text === '' && values.length === 0) return { draft: replaced(draft, piece) };
  const fields = text === '' ? { values: values.slice(0, -1) } : { value: text.slice(0, -1) };
  const selected = text.length === 1 ? { ...piece, item: bare } : changed(piece, fields);
  return { draft: replaced(draft, piece, selected), selected };
}
