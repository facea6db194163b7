// Marks that have fixed spots: in a cell, between two, at a corner or in the margin.
import { distance, type Point } from '../board/geometry.ts';
import { type Draft, isMadeBy, type Item, type Piece, pieceOf, replaced, shownIn } from './draft.ts';
import { isInside, ordered, type Place, placeAt, placesOf, pointOf, shifted } from './places.ts';
import { type Drawer, followed, opened, openIn, put, type Stroke, type Work } from './stroke.ts';
import { type NamedTool, toolWithKey } from './tools.ts';

export interface Spot {
  at: Point;
  /** Where a stroke that means this spot can begin, and all that it may pass through. */
  starts: Place[];
  along: Place[];
  item: Item;
}

const STRAIGHT = {
  '': [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ],
} as const;
const SLANTED = { DR: [[1, 1]], DL: [[-1, 1]], UR: [[1, -1]], UL: [[-1, -1]] } as const;
/** Two clues that share a place in the margin each lean this far towards their diagonal. */
const LEAN = 0.1;
/** A tap this near the centre of a cell means none of its edges or corners. */
const MIDDLE = 0.15;

/** Blocks of so many columns and rows, each with its spot in the middle. */
function blocks(size: number, across: number, down: number): Spot[] {
  return placesOf(size).flatMap((first) => {
    const last = shifted(first, across - 1, down - 1);
    const cells = ordered([first, shifted(first, across - 1, 0), shifted(first, 0, down - 1), last]);
    const { x, y } = pointOf(first);
    const at = { x: x + (across - 1) / 2, y: y + (down - 1) / 2 };
    return isInside(last, size) ? [{ at, starts: cells, along: cells, item: { cells } }] : [];
  });
}

function rays(size: number, direction: string, across: number, down: number): Spot[] {
  return placesOf(size).flatMap((first) => {
    const cell = shifted(first, -across, -down);
    if (isInside(cell, size)) return [];
    const { x, y } = pointOf(cell);
    const ray = Array.from({ length: size }, (_, step) =>
      placeAt(x + across * (step + 1), y + down * (step + 1)),
    );
    const cells = ray.filter((place) => isInside(place, size));
    const item = direction ? { cell, direction, cells } : { cell };
    return [
      {
        at: { x: x + across * LEAN, y: y + down * LEAN },
        starts: [cell, first],
        along: [cell, ...cells],
        item,
      },
    ];
  });
}

export function spotsOf({ gesture, slanted }: NamedTool, size: number): Spot[] {
  if (gesture === 'pair') return [...blocks(size, 2, 1), ...blocks(size, 1, 2)];
  if (gesture === 'corner') return blocks(size, 2, 2);
  return Object.entries<readonly (readonly [number, number])[]>(slanted ? SLANTED : STRAIGHT).flatMap(
    ([direction, steps]) => steps.flatMap(([across, down]) => rays(size, direction, across, down)),
  );
}

const siteOf = ({ cell, cells = [] }: Item): string => cell ?? ordered(cells).join();

/** The tool's own piece there, or one of its family. */
function occupantOf(draft: Draft, tool: NamedTool, item: Item): Piece | undefined {
  const isRival = ({ key }: Piece): boolean =>
    key === tool.key || (tool.family !== undefined && toolWithKey(key)?.family === tool.family);
  const there = shownIn(draft).filter((piece) => isRival(piece) && siteOf(piece.item) === siteOf(item));
  return there.find((piece) => isMadeBy(tool, piece)) ?? there[0];
}

/** A clue that is only turned keeps its number. */
function placed(draft: Draft, tool: NamedTool, item: Item): Work {
  const old = occupantOf(draft, tool, item);
  const kept = old && isMadeBy(tool, old) ? old.item : {};
  const fields = { ...(tool.letter && { value: tool.letter }), ...(tool.entry === 'list' && { values: [] }) };
  return put(draft, old, pieceOf(tool.key, { ...fields, ...kept, ...item }, draft.size));
}

function spotMeant(spots: Spot[], { path, point = pointOf(path[0]) }: Stroke): Spot | undefined {
  const hits = ({ along }: Spot): number => along.filter((place) => path.includes(place)).length;
  return spots.toSorted((a, b) => hits(b) - hits(a) || distance(a.at, point) - distance(b.at, point))[0];
}

/** With nothing to aim with, each press tries the next spot round the cell. */
function nextSpot(work: Work, tool: NamedTool, spots: Spot[]): Work {
  const open = openIn(work);
  const isAt = ({ item }: Spot, piece?: Piece): boolean =>
    piece !== undefined && siteOf(item) === siteOf(piece.item) && item.direction === piece.item.direction;
  const last = spots.findIndex((spot) => isAt(spot, open));
  const draft = work.trying && last >= 0 ? replaced(work.draft, open) : work.draft;
  for (const spot of spots.slice(last + 1)) {
    const occupant = occupantOf(draft, tool, spot.item);
    if (!occupant) return { ...placed(draft, tool, spot.item), trying: true };
    if (isMadeBy(tool, occupant) && isAt(spot, occupant)) return opened(draft, occupant);
  }
  return { draft };
}

export const drawSpot: Drawer = (work, tool, stroke) => {
  const { draft } = work;
  const isTap = stroke.path.length === 1;
  const spots = spotsOf(tool, draft.size).filter(({ starts }) => starts.includes(stroke.path[0]));
  if (isTap && !stroke.point) return nextSpot(work, tool, spots);
  const isUnaimed = stroke.point && distance(stroke.point, pointOf(stroke.path[0])) < MIDDLE;
  if (isTap && isUnaimed && tool.gesture !== 'margin') return { draft };
  const spot = spotMeant(spots, stroke);
  if (!spot) return { draft };
  const old = occupantOf(draft, tool, spot.item);
  if (!isTap || !old || !isMadeBy(tool, old)) return placed(draft, tool, spot.item);
  // What has a number of its own takes two taps to remove, so that one can choose it.
  const isChosenFirst = tool.entry === 'number' || tool.entry === 'list';
  return isChosenFirst && old !== openIn(work) ? opened(draft, old) : { draft: replaced(draft, old) };
};

/** A drag marks every cell, or if its first cell is marked, clears them. */
export const drawCells: Drawer = ({ draft }, tool, { path }) => {
  const itemAt = (cell: Place): Item => (tool.listed ? { cells: [cell] } : { cell });
  const ownAt = (within: Draft, cell: Place): Piece | undefined =>
    [occupantOf(within, tool, itemAt(cell))].find((piece) => piece && isMadeBy(tool, piece));
  const clears = ownAt(draft, path[0]) !== undefined;
  const paint = (before: Draft, cell: Place): Draft =>
    clears ? replaced(before, ownAt(before, cell)) : placed(before, tool, itemAt(cell)).draft;
  const { trail, left } = followed(path);
  return { draft: [...trail, ...left].reduce((before, cell) => paint(before, cell), draft) };
};
