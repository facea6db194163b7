import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { fonts, planScreenshots, weights } from './support/screenshot-plans.js';
import { useSite } from './support/site.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const site = useSite({
  root,
  base: '/',
  headers: {},
  files: { 'index.html': '<link rel="icon" href="data:,">' },
});

/** Runs in the browser. */
async function drawAndRead([plans, ...faces]) {
  const { drawScreenshot, loadFonts } = await import('/tests/browser/support/draw-screenshot.js');
  const { scan } = await import('/dist/scan.js');
  await loadFonts('/node_modules/@fontsource', ...faces);
  const readings = [];
  for (const plan of plans) {
    const pixels = (await drawScreenshot(plan)).getContext('2d').getImageData(0, 0, plan.width, plan.height);
    const { givens, placed = '.'.repeat(81), doubtful, message } = await scan(pixels).catch((error) => error);
    readings.push({ givens, placed, doubtful, message });
  }
  return readings;
}

/**
 * Reversed colours hide whose digit the selected cell holds, unless weight shows it. There the digit may be
 * taken for either's, as long as the cell is flagged.
 */
function isExact({ read, selected, theme, playerWeight, ...truth }) {
  const name = `r${Math.floor(selected / 9) + 1}c${(selected % 9) + 1}`;
  const eitherAuthor = theme.onSelected && !playerWeight && read.doubtful?.includes(name);
  const cellsOf = ({ givens = '', placed }) =>
    Array.from(givens, (given, cell) => {
      const both = given + placed[cell];
      return eitherAuthor && cell === selected ? both.replace('.', '') : both;
    }).join();
  return cellsOf(read) === cellsOf(truth);
}

test("at least 99% of screenshots are read exactly, the player's digits included", async (t) => {
  const plans = planScreenshots(300, 20_260_314);
  const { page } = await site.open(t);
  const readings = await page.evaluate(drawAndRead, [plans, fonts, weights]);
  const misread = plans
    .map((plan, index) => ({ ...plan, marks: undefined, read: readings[index] }))
    .filter((outcome) => !isExact(outcome));
  t.diagnostic(`${plans.length - misread.length} of ${plans.length} read exactly`);
  assert.ok(misread.length <= plans.length / 100, JSON.stringify(misread, null, 1));
});
