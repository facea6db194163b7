import type { Point } from '../../wasm/types.ts';

/** The step across and down for each arrow key. */
export const arrowSteps: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
