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
    const {
      givens,
      placed = '.'.repeat(81),
      marks,
      unread,
      doubtful,
      message,
    } = await scan(pixels).catch((error) => error);
    readings.push({ givens, placed, marks, unread, doubtful, message });
  }
  return readings;
}

async function outcomesOf(plans, t) {
  const { page } = await site.open(t);
  const readings = await page.evaluate(drawAndRead, [plans, fonts, weights]);
  return plans.map((plan, index) => ({ ...plan, read: readings[index] }));
}

const isFlagged = (read, cell) => read.doubtful?.includes(`r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`);

/**
 * A selection or the red of a clash can hide whose digit a cell holds. There the digit may be taken for either's,
 * as long as the cell is flagged.
 */
function isExact({ read, selected, theme, playerWeight, shading, red = [], ...truth }) {
  const selectionHides = shading === 'givens' || (theme.onSelected && !playerWeight);
  const isHidden = (cell) => red.includes(cell) || (cell === selected && selectionHides);
  const cellsOf = ({ givens = '', placed }) =>
    Array.from(givens, (given, cell) => {
      const both = given + placed[cell];
      return isHidden(cell) && isFlagged(read, cell) ? both.replace('.', '') : both;
    }).join();
  return cellsOf(read) === cellsOf(truth);
}

/** The marks that were missed, and those that were read but not drawn. */
const wrongMarksOf = ({ marks, read }) =>
  marks.flatMap((drawn, cell) =>
    [...'123456789'].filter((digit, i) => drawn.includes(digit) !== (read.marks?.[9 * cell + i] === digit)),
  );

test('rendered screenshots', async (t) => {
  const outcomes = await outcomesOf(planScreenshots(240, 20_260_314), t);

  await t.test("at least 99% are read exactly, the player's digits included", () => {
    const misread = outcomes
      .filter((outcome) => !isExact(outcome))
      .map((outcome) => ({ ...outcome, marks: undefined }));
    t.diagnostic(`${outcomes.length - misread.length} of ${outcomes.length} read exactly`);
    assert.ok(misread.length <= outcomes.length / 100, JSON.stringify(misread, null, 1));
  });

  await t.test('at least 99% of the pencil marks are right', () => {
    const drawn = outcomes.flatMap(({ marks }) => marks.flat()).length;
    const wrong = outcomes.flatMap(wrongMarksOf).length;
    t.diagnostic(`${wrong} marks missed or made up, of ${drawn} drawn`);
    assert.ok(wrong <= drawn / 100);
  });

  await t.test('none is taken for a killer', () => {
    assert.equal(outcomes.filter(({ read }) => read.unread).length, 0);
  });
});

test("a killer's cages are reported, with or without givens, and their sums are not taken for marks", async (t) => {
  const blank = '.'.repeat(81);
  const plans = planScreenshots(16, 7)
    .filter(({ side, grid, fontSize }) => side > 400 && grid !== 'ticks' && fontSize > 0.5)
    .map((plan, index) => ({
      ...plan,
      cages: true,
      givens: index % 2 ? blank : plan.givens,
      placed: blank,
      marks: plan.marks.map(() => []),
      red: [],
    }));
  // With so few givens, only colour tells whose a digit is.
  const placed = '.5..7...2'.padEnd(81, '.');
  const theme = { ...plans[0].theme, player: '#2f6fe0' };
  plans.push({ ...plans[0], theme, shading: 'none', givens: '3'.padEnd(81, '.'), placed });
  const outcomes = await outcomesOf(plans, t);
  for (const { read, givens } of outcomes) {
    assert.deepEqual([read.unread, read.marks, read.givens], [['cages'], undefined, givens]);
  }
  assert.equal(outcomes.at(-1).read.placed, placed);
});
