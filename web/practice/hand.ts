// The ways of answering, and the pen that each of them needs.
import type { CandidateName, Step } from '../../wasm/types.ts';

/** As much of the element's controls as an exercise uses. */
export interface Hand {
  readonly selection: { readonly list: number[]; only(cell: number | undefined): void };
  readonly pen: string;
  gathering: boolean;
  anchor: CandidateName | undefined;
  strong: boolean;
  /** Whether the row of pens is kept out of the way, since the exercise has chosen one. */
  guided: boolean;
  takePen(pen: 'digit' | 'centre' | 'link'): void;
  takeUpChain(): void;
}

export type Way = 'move' | 'cells' | 'chain';

/** Chains of single candidates, which the link pen can draw. */
const DRAWN = ['skyscraper', 'two-string-kite', 'turbot-fish', 'remote-pair', 'x-chain', 'xy-chain', 'aic'];
/** For these the learner needs the other pens too. */
const COLOURED = ['simple-coloring', 'multi-coloring', 'medusa'];
/** Nobody would tap out a pattern of more cells than this. */
const MOST_CELLS = 16;

/** The way of answering that is offered beside making the move. */
export function otherWayFor({
  technique,
  pattern: { parts, links },
}: Step): Exclude<Way, 'move'> | undefined {
  if (DRAWN.includes(technique)) return 'chain';
  const linked = links.flatMap(({ from, to }) => from.concat(to)).map((name) => name.replace(/^\d+/, ''));
  const { size } = new Set([...parts.flatMap(({ cells }) => cells), ...linked]);
  return size > 1 && size <= MOST_CELLS ? 'cells' : undefined;
}

export function wayOf({ pen, gathering, guided }: Hand): Way {
  return pen === 'link' ? 'chain' : gathering && guided ? 'cells' : 'move';
}

export function takeUp(hand: Hand, way: Way, { technique, place }: Step): void {
  if (way === 'cells' || hand.selection.list.length > 1) hand.selection.only(undefined);
  hand.takePen(way === 'chain' ? 'link' : place.length > 0 ? 'digit' : 'centre');
  hand.takeUpChain();
  hand.gathering = way === 'cells';
  hand.guided = way !== 'move' || !COLOURED.includes(technique);
}
