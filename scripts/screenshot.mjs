#!/usr/bin/env node
// Usage: scripts/screenshot.mjs
// Makes the README's pictures from the built site: the page's reasoning for the rule of 45 in a killer, and for a chain.
import { fileURLToPath } from 'node:url';
import { button } from '../tests/browser/support/board.js';
import { launchChromium } from '../tests/browser/support/browser.js';
import { serve } from '../tests/browser/support/server.js';

/** @typedef {import('../web/element/sudoku.ts').PigeonholeSudoku} Sudoku */

const { load } = await import(new URL('../dist/index.js', import.meta.url).href);
/** @type {import('../wasm/types.ts').Sudoku} */
const sudoku = await load();

/** From `pigeonhole practice`. */
const CHAIN =
  '#p=002000070090004200100000500503090000900000001007650000009087000800000706300005040&v=1&d=000000000700000000000000000000000007000000050000000000000000005000000090071960802&m=185s024g05909920cc20805g4g0508025144015c582222900g54cc0g5b04098043185220805a582c28461c0g010a4b20100g478c46cc1a1a800a402005050g400q0o050a0520801004200180100g400802';

/** A killer, played up to where the next hint adds up cages. */
function killerAtInnies() {
  for (let seed = 1; ; seed++) {
    const { puzzle } = sudoku.generate({ variant: 'killer', grade: 'medium', seed });
    const digits = sudoku.explain(puzzle).steps.flatMap(({ place }) => place);
    const position = { version: /** @type {const} */ (2), puzzle, placed: digits.slice(0, 12) };
    if (sudoku.hint(position, { aim: 'digit' }).steps[0]?.technique === 'innies')
      return JSON.stringify(position);
  }
}

const server = await serve();
const browser = await launchChromium();
try {
  for (const [name, puzzle] of Object.entries({ killer: killerAtInnies(), page: CHAIN })) {
    const page = await browser.newPage({
      viewport: { width: 1140, height: 760 },
      locale: 'en-GB',
      serviceWorkers: 'block',
    });
    await page.goto(server.url + (puzzle === CHAIN ? CHAIN : ''));
    await page.getByText(/SE \d/).waitFor();
    if (puzzle !== CHAIN) {
      await page.locator('pigeonhole-sudoku').evaluate(async (/** @type {Sudoku} */ board, text) => {
        board.marks = 'own';
        await board.open(text);
      }, puzzle);
      await page.locator('.rating', { hasText: /^\s*Medium\s*$/ }).waitFor();
    }
    for (const label of ['Hint', 'Which technique?', 'Show the reasoning']) await button(page, label).click();
    await page.mouse.move(0, 0);
    await page.locator('.field.drawn:not(.pending)').waitFor();
    await page.screenshot({ path: fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url)) });
  }
} finally {
  await browser.close();
  server.close();
}
