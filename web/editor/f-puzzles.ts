// Between a draft and an f-puzzles object.
import type { FPuzzle, FPuzzleCell, Position } from '../../wasm/types.ts';
import { layoutOf } from '../game/layout.ts';
import {
  asideIn,
  type Draft,
  emptyDraft,
  hasUsualBoxes,
  type Item,
  type Piece,
  pieceOf,
  regionsOf,
  shownIn,
  TEXTS,
  usualRegions,
  withRegions,
} from './draft.ts';
import { indexOf, type Place, placeOfIndex } from './places.ts';
import { toolWithKey } from './tools.ts';

/** An answer that came with the puzzle would be untrue after the first change. */
const DROPPED_KEYS = new Set(['size', 'grid', 'solution', ...TEXTS]);

/** Without the title and the other texts. */
export function rulesOf(draft: Draft): FPuzzle {
  const { size } = draft;
  const usual = usualRegions(size);
  const cells = regionsOf(draft).map((region, cell): FPuzzleCell =>
    region === usual[cell] ? {} : { region: region < 0 ? null : region },
  );
  const lists: Record<string, Item[]> = {};
  for (const { key, item } of shownIn(draft)) {
    const entry = (item.cell && cells[indexOf(item.cell, size)]) || {};
    if (key === 'given') Object.assign(entry, { value: Number(item.value), given: true });
    else if (key === 'givenPencilMarks') entry.givenPencilMarks = item.values;
    else if (key !== 'region') (lists[key] ??= []).push(item);
  }
  const grid = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  return { size, grid, ...draft.rest, ...lists };
}

export function puzzleOf(draft: Draft): FPuzzle {
  const texts = Object.entries(draft.texts).filter(([, text]) => text.trim() !== '');
  return { ...rulesOf(draft), ...Object.fromEntries(texts) };
}

function piecesIn({ value, given, givenPencilMarks }: FPuzzleCell, cell: Place): Piece[] {
  if (given && value) return [{ key: 'given', item: { cell, value } }];
  return givenPencilMarks?.length
    ? [{ key: 'givenPencilMarks', item: { cell, values: givenPencilMarks } }]
    : [];
}

/** With its places in capitals, as the tools write them, and with no field that is `null`. */
function tidied(item: Item): Item {
  return JSON.parse(JSON.stringify(item), (_, value: unknown) =>
    typeof value === 'string' && /^r\d+c\d+$/i.test(value) ? value.toUpperCase() : (value ?? undefined),
  ) as Item;
}

/** The puzzle has been through the engine's reader. The player's digits and marks are left behind. */
export function draftOf(puzzle: FPuzzle): Draft {
  const { size } = puzzle;
  const draft = emptyDraft(size);
  const cells = puzzle.grid.flat();
  draft.pieces = cells.flatMap((entry, cell) => piecesIn(entry, placeOfIndex(cell, size)));
  for (const [key, value] of Object.entries(puzzle)) {
    const tool = toolWithKey(key);
    if (tool && Array.isArray(value)) {
      const items = (value as Item[]).map(tidied);
      const apart = (item: Item): Item[] => (item.cells ?? []).map((cell) => ({ ...item, cells: [cell] }));
      draft.pieces.push(
        ...(tool.listed ? items.flatMap(apart) : items).map((item) => pieceOf(key, item, size)),
      );
    } else if (!tool && !DROPPED_KEYS.has(key)) {
      draft.rest[key] = value;
    }
  }
  for (const key of TEXTS) if (typeof puzzle[key] === 'string') draft.texts[key] = puzzle[key];
  const drawn = withRegions(draft, layoutOf(puzzle).regions);
  return hasUsualBoxes(drawn) ? draft : drawn;
}

/** Candidates that come with a classic puzzle are part of it, as in a Sukaku. */
export function classicDraftOf({ givens, candidates = '' }: Position): Draft {
  const pieces = Array.from(givens).flatMap((digit, cell) => {
    const marks = candidates.slice(9 * cell, 9 * cell + 9).match(/[1-9]/g) ?? [];
    const givenPencilMarks = marks.length < 9 ? marks.map(Number) : [];
    return piecesIn({ value: Number(digit), given: true, givenPencilMarks }, placeOfIndex(cell, 9));
  });
  return { ...emptyDraft(), pieces };
}

/** The draft with other rules, and all else as it was. */
export function withRules(draft: Draft, puzzle: FPuzzle): Draft {
  const { pieces, rest } = draftOf(puzzle);
  return { ...draft, rest, pieces: [...pieces, ...asideIn(draft)] };
}
