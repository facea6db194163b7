// A puzzle while it is drawn. It is never changed in place, so undo only has to keep the earlier ones.
import { layoutOf } from '../game/layout.ts';
import { indexOf, isInside, type Place, placesOf } from './places.ts';
import { type NamedTool, type Switch, toolWithKey } from './tools.ts';

/** As f-puzzles has it. Fields that no tool knows, such as a cage's colour, are carried along. */
export interface Item {
  cell?: Place;
  cells?: Place[];
  cloneCells?: Place[];
  lines?: Place[][];
  value?: string | number;
  values?: number[];
  direction?: string;
}

/** An item of a rule, or else a `given`, a `region` or a cell's `givenPencilMarks`. */
export interface Piece {
  key: string;
  item: Item;
  /** A region, or a clue in the margin, belongs to one size of grid. */
  size?: number;
}

export const TEXTS = ['title', 'author', 'ruleset'] as const;

/** A straightened picture of a 9×9 grid, to trace over. */
export interface Tracing {
  /** In base 64. */
  jpeg: string;
  dark: boolean;
  /** The player's own digits in the picture, as a line. They are no part of the puzzle, only of its game. */
  placed?: string;
}

export interface Draft {
  size: number;
  /** Those that do not fit the size are kept, and come back with a size that they fit. */
  pieces: Piece[];
  /** The switches, and any keys of an f-puzzles object that no tool draws. */
  rest: Record<string, unknown>;
  texts: Partial<Record<(typeof TEXTS)[number], string>>;
  tracing?: Tracing;
}

export const SIZES = Array.from({ length: 13 }, (_, index) => index + 4);

export const emptyDraft = (size = 9): Draft => ({ size, pieces: [], rest: {}, texts: {} });

export function pieceOf(key: string, item: Item, size: number): Piece {
  return key === 'region' || toolWithKey(key)?.gesture === 'margin' ? { key, item, size } : { key, item };
}

export function placesIn({ item }: Piece): Place[] {
  const { cell, cells = [], cloneCells = [], lines = [] } = item;
  return [...new Set([...(cell ? [cell] : []), ...cells, ...cloneCells, ...lines.flat()])];
}

function fits(piece: Piece, size: number): boolean {
  if (piece.size !== undefined) return piece.size === size;
  const digits = piece.key === 'given' ? [Number(piece.item.value)] : (piece.item.values ?? []);
  return placesIn(piece).every((place) => isInside(place, size)) && digits.every((digit) => digit <= size);
}

export const shownIn = ({ pieces, size }: Draft): Piece[] => pieces.filter((piece) => fits(piece, size));
export const asideIn = ({ pieces, size }: Draft): Piece[] => pieces.filter((piece) => !fits(piece, size));

export const isMadeBy = ({ key, letter }: NamedTool, piece: Piece): boolean =>
  piece.key === key && (!letter || String(piece.item.value).toUpperCase() === letter);

export const piecesOf = (draft: Draft, tool: NamedTool): Piece[] =>
  shownIn(draft).filter((piece) => isMadeBy(tool, piece));

/** Without `old` it adds a piece, and without `fresh` it removes one. */
export function replaced(draft: Draft, old: Piece | undefined, fresh?: Piece): Draft {
  const put = fresh ? [fresh] : [];
  const pieces = old ? draft.pieces.flatMap((one) => (one === old ? put : [one])) : [...draft.pieces, ...put];
  return { ...draft, pieces };
}

export const changed = (piece: Piece, fields: Item): Piece => ({
  ...piece,
  item: { ...piece.item, ...fields },
});

export const usualRegions = (size: number): readonly number[] => layoutOf({ size, grid: [] }).regions;

export const regionPieces = (draft: Draft): Piece[] => shownIn(draft).filter(({ key }) => key === 'region');

/** For each cell, or -1. A draft in which no region is drawn has the usual boxes. */
export function regionsOf(draft: Draft): readonly number[] {
  const { size } = draft;
  const pieces = regionPieces(draft);
  if (pieces.length === 0) return usualRegions(size);
  const regions = placesOf(size).map(() => -1);
  for (const [region, piece] of pieces.entries()) {
    for (const place of placesIn(piece)) regions[indexOf(place, size)] = region;
  }
  return regions;
}

export const hasUsualBoxes = (draft: Draft): boolean =>
  regionsOf(draft).join() === usualRegions(draft.size).join();

/** With these regions, one for each cell. If no cell has any, an empty piece keeps the usual boxes away. */
export function withRegions(draft: Draft, regions?: readonly number[]): Draft {
  const { size } = draft;
  const old = regionPieces(draft);
  const numbers = [...new Set(regions)].filter((region) => region >= 0).toSorted((a, b) => a - b);
  const areas = numbers.map((region) => placesOf(size).filter((_, cell) => regions?.[cell] === region));
  if (regions && areas.length === 0) areas.push([]);
  const fresh = areas.map((cells) => pieceOf('region', { cells }, size));
  return { ...draft, pieces: [...draft.pieces.filter((piece) => !old.includes(piece)), ...fresh] };
}

const wordsIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const isOn = ({ rest }: Draft, rule: Switch): boolean =>
  'word' in rule ? wordsIn(rest[rule.key]).includes(rule.word) : Boolean(rest[rule.key]);

export function switched(draft: Draft, rule: Switch, on: boolean): Draft {
  const { [rule.key]: before, ...rest } = draft.rest;
  if (!('word' in rule)) return { ...draft, rest: on ? { ...rest, [rule.key]: true } : rest };
  const words = [...wordsIn(before).filter((word) => word !== rule.word), ...(on ? [rule.word] : [])];
  return { ...draft, rest: words.length > 0 ? { ...rest, [rule.key]: words } : rest };
}
