// What the benchmarks of the page share.
import { button } from '../../tests/browser/support/board.js';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {import('../../web/element/sudoku.ts').PigeonholeSudoku} Sudoku */

/**
 * From the click to the drawn board.
 * @param {Page} page
 * @param {string} grade
 */
export async function timeNewPuzzle(page, grade) {
  await button(page, 'Puzzles').click();
  return button(page, grade).evaluate(async (/** @type {HTMLElement} */ choice) => {
    const board = /** @type {Sudoku} */ (document.querySelector('pigeonhole-sudoku'));
    const start = performance.now();
    await new Promise((resolve) => {
      board.addEventListener('open', resolve, { once: true });
      choice.click();
    });
    await board.updateComplete;
    return { time: performance.now() - start, givens: board.position.givens };
  });
}
