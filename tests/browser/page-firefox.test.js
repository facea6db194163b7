import assert from 'node:assert/strict';
import { test } from 'node:test';
import { firefoxPath, launchFirefox, TIMEOUT_MS } from './support/browser.js';
import { PUZZLE, SOLUTION, sudoku } from './support/puzzles.js';
import { serve } from './support/server.js';

test(
  'in Firefox a link gives a board, a hint and the solution',
  { skip: !firefoxPath && 'Firefox is not installed' },
  async (t) => {
    const server = await serve();
    t.after(() => server.close());
    const browser = await launchFirefox();
    t.after(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(TIMEOUT_MS);
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(`${server.url}#p=${PUZZLE}`);
    const root = await page.waitForFunction(
      () => document.querySelector('pigeonhole-sudoku')?.shadowRoot?.firstElementChild,
    );
    const shows = (text) =>
      page.waitForFunction((within, wanted) => within.textContent.includes(wanted), {}, root, text);
    await shows('One solution');

    const board = await (await root.$('[role="grid"]')).boundingBox();
    assert.ok(board.width > 600 && Math.abs(board.width - board.height) < 1 && board.y + board.height <= 800);
    await (await root.$('button.hint')).click();
    await shows(sudoku.hint(PUZZLE).steps[0].words.where);
    await (await root.$('button.solve')).click();
    await shows('Solved');
    assert.equal(
      await root.$$eval('.digit', (digits) => digits.map((digit) => digit.textContent).join('')),
      SOLUTION,
    );
  },
);
