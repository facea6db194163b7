// Thermometers, arrows and other lines. A drag draws one, and taps add to its end or take from it.
import { changed, type Piece, pieceOf, piecesOf, replaced } from './draft.ts';
import { gapBetween, type Place } from './places.ts';
import { type Drawer, followed, opened, openIn, pieceAt, put, type Work } from './stroke.ts';
import { type NamedTool, toolWithKey } from './tools.ts';

const lastLineOf = (piece?: Piece): Place[] => piece?.item.lines?.at(-1) ?? [];

/** The first tap of a line that never got a second. */
export function isStub({ key, item: { lines = [], cells = [] } }: Piece): boolean {
  return (
    toolWithKey(key)?.gesture === 'line' && cells.length < 2 && lines.length === 1 && lines.flat().length < 2
  );
}

function withLastLine({ draft }: Work, piece: Piece, line: Place[]): Work {
  const lines = [...(piece.item.lines ?? []).slice(0, -1), ...(line.length > 0 ? [line] : [])];
  const isGone = lines.length === 0 && (piece.item.cells ?? []).length < 2;
  return isGone ? { draft: replaced(draft, piece) } : put(draft, piece, changed(piece, { lines }));
}

function begun({ draft }: Work, tool: NamedTool, line: Place[]): Work {
  const start = line.slice(0, 1);
  const isInBulb = ({ item }: Piece): boolean => start.some((place) => item.cells?.includes(place));
  const owner = tool.bulb && piecesOf(draft, tool).findLast(isInBulb);
  if (!owner)
    return put(
      draft,
      undefined,
      pieceOf(tool.key, { lines: [line], ...(tool.bulb && { cells: start }) }, draft.size),
    );
  const lines = (owner.item.lines ?? []).filter((other) => other.length > 1);
  return put(draft, owner, changed(owner, { lines: [...lines, line] }));
}

export const drawLine: Drawer = (work, tool, { path }) => {
  const [start, ...more] = path;
  const open = openIn(work);
  const line = lastLineOf(open);
  const end = line.at(-1);
  if (open && end === start)
    return withLastLine(work, open, more.length > 0 ? followed([...line, ...more]).trail : line.slice(0, -1));
  if (more.length > 0) return begun(work, tool, followed(path).trail);
  if (open && end && gapBetween(end, start) < 2 && !line.includes(start))
    return withLastLine(work, open, [...line, start]);
  const holder = pieceAt(work.draft, tool, start);
  const startsShaft =
    tool.bulb && holder?.item.cells?.includes(start) && (holder === open || !holder.item.lines?.length);
  return holder && !startsShaft ? opened(work.draft, holder) : begun(work, tool, [start]);
};
