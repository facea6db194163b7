// The board's shapes, and the board saved as a picture.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { button, cell, drawn, paste } from './support/board.js';
import { PHONE } from './support/browser.js';
import { positionFor, PUZZLE, sudoku } from './support/puzzles.js';
import { useSite } from './support/site.js';

const site = useSite();

/**
 * @param {import('playwright-core').Page} page
 * @param {string} label
 */
async function saved(page, label) {
  await button(page, 'Share').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  await page.keyboard.press('Escape');
  return readFile(await download.path());
}

/** @param {string} markup */
const arrowsIn = (markup) => [...markup.matchAll(/ d="([^"]*)"[^>]*class="line"/g)].map(([, path]) => path);

test('a saved picture has the hint and the colours as drawn, and a PNG of a puzzle can be scanned', async (t) => {
  const { step, fragment } = positionFor('xy-chain');
  const { page } = await site.open(t, fragment);
  await cell(page, 'r1c1').click();
  await page.keyboard.press('Control+Shift+Digit3');
  await page.locator('.paint').waitFor();
  for (const label of ['Hint', 'Which technique?', 'Show the reasoning']) await button(page, label).click();
  await drawn(page, '.arrow');
  const live = arrowsIn(await page.locator('.overlay').innerHTML());
  const svg = String(await saved(page, 'Save as SVG'));
  assert.equal(live.length, step.pattern.links.length);
  assert.deepEqual(arrowsIn(svg), live);
  assert.match(svg, /<rect x="0" y="0" width="100" height="100" fill="url\(#pigeonhole-light-3\)"/);
  assert.ok(svg.includes(`<title>${step.words.name}`));

  await paste(page, PUZZLE);
  await page.locator('.arrow').first().waitFor({ state: 'detached' });
  const png = await saved(page, 'Save as PNG');
  const picture = await page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(
      new Blob([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(550, 550).getContext('2d');
    context?.drawImage(bitmap, 0, 0, 550, 550);
    const pixels = context?.getImageData(0, 0, 550, 550).data ?? [];
    return btoa(Array.from(pixels, (level) => String.fromCharCode(level)).join(''));
  }, png.toString('base64'));
  const data = new Uint8ClampedArray(Buffer.from(picture, 'base64'));
  assert.equal((await sudoku.scan({ width: 550, height: 550, data })).givens, PUZZLE);
});

test('rules are drawn within the board on a phone, clear of the marks, and go with their puzzle', async (t) => {
  const { page } = await site.open(t, `#p=${PUZZLE}`, PHONE);
  const grid = Array.from({ length: 9 }, (_, row) =>
    Array.from(PUZZLE.slice(9 * row, 9 * row + 9), (it) => (it === '.' ? {} : { value: +it, given: true })),
  );
  const killercage = [{ cells: ['R1C1', 'R1C2'], value: '12' }];
  const text = [{ cells: ['R0C5'], value: '<b>' }];
  await cell(page, 'r1c1').waitFor();
  await paste(page, JSON.stringify({ size: 9, grid, killercage, text }));
  await drawn(page, '.kind-killercage text');
  await cell(page, 'r1c1').tap();
  await page.keyboard.press('Control+Digit1');
  const boxOf = async (/** @type {string} */ selector) =>
    (await page.locator(selector).first().boundingBox()) ?? assert.fail(selector);
  const [board, field, sum, one, outside] = await Promise.all(
    ['.board', '.field', '.kind-killercage rect', '[data-cell="0"] .candidate', '.kind-text text'].map(boxOf),
  );
  assert.ok(Math.abs(field.width - field.height) < 1);
  assert.ok(one.y + 2 >= sum.y + sum.height, 'the sum leaves room for candidate 1');
  assert.ok(outside.y >= board.y && outside.y + outside.height <= field.y);
  assert.equal(await page.locator('.kind-text text').textContent(), '<b>');

  await paste(page, PUZZLE);
  await page.locator('.field:not(.margined)').waitFor();
  assert.equal(await page.locator('.overlay > *').count(), 2);
});

test("links are drawn while another board's job holds the engine up, and that board gives its picture", async (t) => {
  const setUp = () => {
    // oxlint-disable-next-line typescript/unbound-method
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (/** @type {{method?: string}} */ request) {
      if (request.method !== 'hint') Reflect.apply(postMessage, this, [request]);
    };
  };
  const { page } = await site.open(t, positionFor('xy-chain').fragment, { setUp });
  await page.locator('.cell:has(.candidate)').first().click();
  const [one = '', other = ''] = await page.locator('.cell.selected .candidate').allInnerTexts();
  const svg = await page.evaluate(async (puzzle) => {
    const board = Object.assign(document.createElement('pigeonhole-sudoku'), { puzzle, saving: false });
    document.body.append(board);
    const picture = await board.picture('svg', { theme: 'print' });
    void board.hint();
    return picture.text();
  }, PUZZLE);
  assert.match(svg, /^<svg .*fill="#000000" class="givens"/);
  for (const key of ['l', one.trim(), other.trim()]) await page.keyboard.press(key);
  await drawn(page, '.own-link path');
});
