// A step's sentences on the page: numbered like the links, lit with their cells, and told once.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, cell, drawn, panel, says } from './support/board.js';
import { PHONE } from './support/browser.js';
import { sudoku } from './support/puzzles.js';
import { useSite } from './support/site.js';

const site = useSite();

const INKALA = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const { steps, joints = [] } = sudoku.explain(INKALA);

/**
 * @param {import('node:test').TestContext} t
 * @param {string} number as the path lists it
 */
async function showStep(t, number, device = {}) {
  const { page } = await site.open(t, `#p=${INKALA}`, device);
  await button(page, 'Tools').click();
  await page.locator('.step', { has: page.getByText(number, { exact: true }) }).click();
  return page;
}

test('a sentence and its cells light up together, by tap and by keyboard', async (t) => {
  const page = await showStep(t, '8', PHONE);
  const { text, sentences = [] } = steps[7].words;
  await says(page, text);
  await drawn(page, '.link-number');
  assert.deepEqual(await page.locator('.link-number').allTextContents(), ['1', '2', '3', '4']);
  const [, , second, third] = sentences;
  const lit = page.locator('.sentence.lit');

  await page.locator('.sentence[data-number="2"]').tap();
  await lit.filter({ hasText: second.text }).waitFor();
  assert.equal(await page.locator('.overlay .light').count(), second.cells.length);
  assert.equal(await page.locator('.arrow.lit').count(), 2);

  await page.keyboard.press('Tab');
  await lit.filter({ hasText: third.text }).waitFor();
  assert.equal(await lit.count(), 1);

  await cell(page, 'r1c7').tap();
  await lit.filter({ hasText: second.text }).waitFor();
  assert.equal(await lit.count(), sentences.filter(({ cells }) => cells.includes('r1c7')).length);
});

test('steps that share a chain are one row of the path, whose proof holds them all', async (t) => {
  const page = await showStep(t, '11–13');
  await says(page, joints[0].text);
  assert.equal(await page.locator('.field .badge.remove').count(), 3);
  await button(page, 'Next').click();
  await says(page, joints[1].text);
  await button(page, 'Proof').click();
  await says(page, 'The idea is to count');
  for (const digit of [2, 9]) {
    const verdict = `That rules out ${digit} in r5c4`;
    while (!(await panel(page).innerText()).includes(verdict)) await button(page, 'Next').click();
  }
});

test('a large count is walked a house at a time', async (t) => {
  const page = await showStep(t, '1');
  await button(page, 'Proof').click();
  await says(page, '1 of 11');
  await button(page, 'Next').click();
  await says(page, 'the 1, 3 and 6 of row 1');
  assert.equal(await page.locator('.field .badge.remove').count(), 5);
});

test('notation is shown only while Tools is open, however wide the page', async (t) => {
  const page = await showStep(t, '8');
  const notation = page.locator('[part~="notation"]');
  await notation.waitFor();
  await button(page, 'Tools').click();
  await button(page, 'Hint').click();
  for (const stage of ['Which technique?', 'Show the reasoning']) await button(page, stage).click();
  await button(page, 'Proof').waitFor();
  assert.equal(await notation.isVisible(), false);
});
