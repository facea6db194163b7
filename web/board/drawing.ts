// What can be drawn over the board, as data. The board knows how each thing looks and not what it means.
import type { Subject } from '../../wasm/painter.ts';
import type { CandidateName, Role } from '../../wasm/types.ts';
import type { AnyPosition } from '../game/positions.ts';

export type AreaRole = Role | 'where' | 'wrong';
export type MarkRole = Role | 'place' | 'remove';

/** Cells that are shaded as one: a house, a set, or a cell alone. */
export interface Area {
  cells: number[];
  role: AreaRole;
  outlined: boolean;
}

/** A stripe that ties candidates together: a group in a chain, or a need or a slot of a count. */
export interface Band {
  candidates: CandidateName[];
  role: 'group' | 'base' | 'cover';
}

export interface Arrow {
  from: CandidateName[];
  to: CandidateName[];
  strong: boolean;
  number?: number;
}

/** What stands out from a drawing for the moment: some cells, and some arrows by their places. */
export interface Light {
  cells: number[];
  arrows: number[];
}

export interface Drawing {
  /** A step or a passage, which the engine draws. The other parts lie over that. */
  subject?: Subject & { position?: AnyPosition };
  areas: Area[];
  bands: Band[];
  arrows: Arrow[];
  marks: Map<CandidateName, MarkRole>;
}

export function drawingOf(parts: Partial<Drawing> = {}): Drawing {
  return { areas: [], bands: [], arrows: [], marks: new Map(), ...parts };
}

/** Each cell in an outline of its own. */
export function ringed(cells: number[], role: AreaRole): Area[] {
  return cells.map((cell) => ({ cells: [cell], role, outlined: true }));
}
