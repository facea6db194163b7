import type { Room } from '../../wasm/painter.ts';
import type { DigitSet } from '../game/cells.ts';

export interface CellView {
  /** 0 for a blank. */
  digit: number;
  /** An `assumed` digit holds only inside a supposition. Candidates are `automatic` or the player's `pencil`. */
  kind: 'given' | 'placed' | 'assumed' | 'automatic' | 'pencil';
  candidates: DigitSet;
  corners: DigitSet;
  /** Digits that are neither candidates nor corner marks here, but that something is drawn on. */
  guests: DigitSet;
  /** Whether candidates stand in the centre and corner marks round them. Otherwise each digit has its own place. */
  centred: boolean;
  colours: readonly number[];
  /** The colour of each candidate that has one, by its digit. */
  tints: Readonly<Record<number, number>>;
  fault?: 'conflict' | 'mistake';
  /** Whether the filter picks this cell out. */
  picked?: boolean;
  /** Whether a narrowed view leaves this cell out. */
  dimmed?: boolean;
  /** Where a sum or a circle takes some of the candidates' room. The board fills this in. */
  room?: Room | null;
}

export const shownIn = ({ candidates, corners, guests }: CellView): DigitSet => candidates | corners | guests;
