// Puzzles for the browser tests, and the engine under Node to say what the page ought to show.
import { load } from '../../../dist/index.js';

export const sudoku = await load();

/** Made with qqwing. */
export const PUZZLE = '...6.24...26..8..17.4........2.1..64..7.6.2..69..5.3........5.31..4..68...39.5...';
export const OTHER_PUZZLE =
  '4..8...15..5.432...2...........7.32....5.6....84.3...........3...978.1..71...9..6';
export const SOLUTION = sudoku.solve(PUZZLE).solution ?? '';

/**
 * A position in which the technique is the next hint, and the fragment that opens it.
 * @param {string} technique
 */
export function positionFor(technique, seed = 1) {
  const { position, step } = sudoku.practice(technique, { seed });
  return { position, step, fragment: fragmentOf(position) };
}

/** @param {import('../../../wasm/types.ts').Input} position */
export function fragmentOf(position) {
  const link = sudoku.convert(position, 'link').trim();
  return link.slice(link.indexOf('#'));
}

/**
 * @param {string} line
 * @param {string} cell such as `r1c2`
 * @param {string | number} digit
 */
export function withDigit(line, cell, digit) {
  const index = (Number(cell[1]) - 1) * 9 + Number(cell[3]) - 1;
  return `${line.slice(0, index)}${digit}${line.slice(index + 1)}`;
}
