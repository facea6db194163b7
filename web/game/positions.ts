// A position of either kind, classic or variant, and when two of them are the same.
import type { FPuzzle, Position, VariantPosition } from '../../wasm/types.ts';

/** `puzzle` tells the two apart. */
export type AnyPosition =
  (Position & { puzzle?: undefined }) | (VariantPosition & { givens?: undefined; candidates?: undefined });

export const EMPTY_POSITION: Position = { givens: '.'.repeat(81) };

/** The digit of a cell in a line of the engine's, which has `A` to `G` for 10 to 16. 0 for a blank. */
export const digitAt = (line: string | undefined, cell: number): number =>
  Number.parseInt(line?.[cell] ?? '', 17) || 0;

export const lineOf = (digits: number[]): string =>
  digits.map((digit) => (digit ? digit.toString(17).toUpperCase() : '.')).join('');

/** The position that an answer of the engine's starts from, without the rest of the answer. */
export function positionIn(answer: AnyPosition): AnyPosition {
  if (!answer.puzzle) {
    const { givens, placed, candidates } = answer;
    return { givens, ...(placed && { placed }), ...(candidates && { candidates }) };
  }
  const { puzzle, placed, struck } = answer;
  return { version: 2, puzzle, ...(placed?.length && { placed }), ...(struck?.length && { struck }) };
}

/** Empty if the setter gave none. */
export const titleOf = (puzzle: FPuzzle | undefined): string =>
  typeof puzzle?.title === 'string' ? puzzle.title.trim() : '';

/** These do not change what is to be solved. */
const LABELS = new Set(['title', 'author', 'solution']);

export const saysNothing = (value: unknown): boolean =>
  value === undefined || value === false || value === '' || (Array.isArray(value) && value.length === 0);

function inOrder(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([key, item]) => !LABELS.has(key) && !saysNothing(item));
  return Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

const identities = new WeakMap<FPuzzle, string>();

/** A text that two positions share just if they have the same givens and the same rules. */
export function identityOf({ givens, puzzle }: AnyPosition): string {
  if (!puzzle) return givens;
  const identity = identities.get(puzzle) ?? JSON.stringify(puzzle, inOrder);
  identities.set(puzzle, identity);
  return identity;
}

/** The player's digits as a text, which is empty if there are none. */
export const placedIn = ({ puzzle, placed }: AnyPosition): string =>
  puzzle ? (placed ?? []).toSorted().join() : (placed ?? '');

const marksIn = (position: AnyPosition): string =>
  position.puzzle ? (position.struck ?? []).toSorted().join() : (position.candidates ?? '');

export const positionText = (position: AnyPosition): string =>
  `${identityOf(position)} ${placedIn(position)} ${marksIn(position)}`;

export const samePosition = (a: AnyPosition, b: AnyPosition): boolean => positionText(a) === positionText(b);
