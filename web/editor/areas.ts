// Cages, regions and other sets of cells. A drag draws one, and taps choose it and mend its edge.
import {
  changed,
  type Draft,
  hasUsualBoxes,
  type Item,
  type Piece,
  pieceOf,
  piecesOf,
  regionPieces,
  regionsOf,
  replaced,
  withRegions,
} from './draft.ts';
import { gapBetween, isInside, ordered, type Place, placesOf, pointOf, shifted } from './places.ts';
import { type Drawer, followed, opened, openIn, pieceAt, put, type Work } from './stroke.ts';
import type { NamedTool } from './tools.ts';

const cellsIn = (piece?: Piece): Place[] => piece?.item.cells ?? [];

function without(draft: Draft, piece: Piece, taken: Place[]): Draft {
  const cells = cellsIn(piece).filter((cell) => !taken.includes(cell));
  if (cells.length > 0 && cells.length === cellsIn(piece).length) return draft;
  return replaced(draft, piece, cells.length > 0 ? changed(piece, { cells }) : undefined);
}

/** Gives an area these cells. A new one that swallows another takes its place and its number. */
function shaped(draft: Draft, tool: NamedTool, area: Piece | undefined, places: Place[]): Work {
  const cells = ordered(places);
  if (cells.length === 0) return { draft: area ? replaced(draft, area) : draft };
  const rivals = tool.family ? piecesOf(draft, tool) : [];
  const old = area ?? rivals.find((rival) => cellsIn(rival).every((cell) => cells.includes(cell)));
  const fields: Item = { cells, ...(tool.copied && { cloneCells: [] }) };
  const fresh = old
    ? changed(old, fields)
    : pieceOf(tool.key, { ...fields, ...(tool.bulb && { lines: [] }) }, draft.size);
  const others = rivals.filter((rival) => rival !== old);
  return put(
    others.reduce((rest, rival) => without(rest, rival, cells), draft),
    old,
    fresh,
  );
}

/** The copy's first cell goes to the place. */
function copiedTo(work: Work, clone: Piece, place: Place): Work {
  const [from, to] = [pointOf(cellsIn(clone)[0] ?? place), pointOf(place)];
  const cloneCells = cellsIn(clone).map((cell) => shifted(cell, to.x - from.x, to.y - from.y));
  if (!cloneCells.every((cell) => isInside(cell, work.draft.size))) return work;
  return { ...put(work.draft, clone, changed(clone, { cloneCells })), open: false };
}

function tapped(work: Work, tool: NamedTool, place: Place): Work {
  const { draft } = work;
  const open = openIn(work);
  const cells = cellsIn(open);
  if (cells.includes(place))
    return shaped(
      draft,
      tool,
      open,
      cells.filter((cell) => cell !== place),
    );
  if (open && tool.copied) return copiedTo(work, open, place);
  const holder = pieceAt(draft, tool, place);
  if (holder) return opened(draft, holder);
  const touches = cells.some((cell) => gapBetween(cell, place) === 1);
  return touches ? shaped(draft, tool, open, [...cells, place]) : shaped(draft, tool, undefined, [place]);
}

export const drawArea: Drawer = (work, tool, { path }) => {
  if (path.length === 1) return tapped(work, tool, path[0]);
  const { trail, left } = followed(path);
  const open = cellsIn(openIn(work)).includes(path[0]) ? openIn(work) : undefined;
  return shaped(work.draft, tool, open, [...cellsIn(open), ...trail, ...left]);
};

/** The last region of a jigsaw is whatever the others leave. */
function withLastRegion(draft: Draft): Draft {
  const { size } = draft;
  const regions = regionsOf(draft);
  const cells = placesOf(size).filter((_, cell) => regions[cell] === -1);
  const isLast = regionPieces(draft).length === size - 1 && cells.length === size;
  return isLast ? replaced(draft, undefined, pieceOf('region', { cells }, size)) : draft;
}

/** The first new region clears the usual boxes away. Once all regions exist, a drag can only make one larger. */
function readyForRegion(work: Work, tool: NamedTool, [start, ...more]: [Place, ...Place[]]): Work {
  const { draft } = work;
  if (cellsIn(openIn(work)).includes(start)) return work;
  if (hasUsualBoxes(draft)) return { draft: withRegions(draft, more.length > 0 ? [] : regionsOf(draft)) };
  const regions = regionPieces(draft);
  const holder = pieceAt(draft, tool, start);
  if (regions.length < draft.size || (holder && more.length === 0)) return work;
  if (holder) return opened(draft, holder);
  const reach = (region: Piece): number =>
    Math.min(...cellsIn(region).map((cell) => gapBetween(cell, start)));
  const [nearest] = regions.toSorted((a, b) => reach(a) - reach(b) || cellsIn(a).length - cellsIn(b).length);
  return shaped(draft, tool, nearest, [...cellsIn(nearest), start]);
}

export const drawRegion: Drawer = (work, tool, stroke) => {
  const [start, ...more] = stroke.path;
  const ready = readyForRegion(work, tool, stroke.path);
  const isDone = more.length === 0 && cellsIn(ready.selected).includes(start) && ready.draft !== work.draft;
  const drawn = isDone ? ready : drawArea(ready, tool, stroke);
  const isWhole = more.length > 0 && cellsIn(drawn.selected).length === work.draft.size;
  return { ...drawn, draft: withLastRegion(drawn.draft), open: drawn.open && !isWhole };
};
