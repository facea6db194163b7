// What every gesture takes and gives.
import type { Point } from '../board/geometry.ts';
import { type Draft, type Piece, piecesOf, placesIn, replaced } from './draft.ts';
import type { Place } from './places.ts';
import type { NamedTool } from './tools.ts';

export interface Stroke {
  /** Every place that it has entered, in order. A tap has one. */
  path: [Place, ...Place[]];
  /** Where a finger or a mouse began it. The keyboard has no such point. */
  point?: Point;
}

export interface Work {
  draft: Draft;
  /** The piece that the pad writes in. */
  selected?: Piece;
  /** Whether strokes add to the selected piece. Writing its number ends that, so the next stroke starts afresh. */
  open?: boolean;
  /** Whether the selected piece is only being tried in its place, by the keyboard. */
  trying?: boolean;
}

export type Drawer = (work: Work, tool: NamedTool, stroke: Stroke) => Work;

export const openIn = ({ selected, open }: Work): Piece | undefined => (open ? selected : undefined);

export const opened = (draft: Draft, selected: Piece): Work => ({ draft, selected, open: true });

export const put = (draft: Draft, old: Piece | undefined, fresh: Piece): Work =>
  opened(replaced(draft, old, fresh), fresh);

/** The uppermost of the tool's pieces there. */
export const pieceAt = (draft: Draft, tool: NamedTool, place: Place): Piece | undefined =>
  piecesOf(draft, tool).findLast((piece) => placesIn(piece).includes(place));

/** A step back takes back the step before it. `left` has the branches from which the path went on elsewhere. */
export function followed(path: Place[]): { trail: Place[]; left: Place[] } {
  const [trail, left, undone]: [Place[], Place[], Place[]] = [[], [], []];
  for (const place of path) {
    if (place === trail.at(-2)) {
      undone.push(...trail.splice(-1));
    } else {
      left.push(...undone.splice(0));
      trail.push(place);
    }
  }
  return { trail, left };
}
