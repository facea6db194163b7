// The one kind of link that is read without the engine, so that its puzzle is on the board before any wasm has come.
import type { Position } from '../../wasm/types.ts';
import { CLASSIC_GRID } from '../game/cells.ts';
import { clashes, stateOf } from '../game/state.ts';

const PLAIN_LINK = /^#(?:p=)?([\d.]{81})(?:&v=1)?$/;

/** Givens that conflict are left to the engine, which says where. */
export function plainPuzzleIn(fragment: string): Position | undefined {
  const givens = PLAIN_LINK.exec(fragment)?.[1]?.replaceAll('0', '.');
  if (!givens) return undefined;
  const state = stateOf({ givens });
  return state.some((_, cell) => clashes(state, cell, CLASSIC_GRID)) ? undefined : { givens };
}
