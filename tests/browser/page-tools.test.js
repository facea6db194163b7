// The kinds of path, the forum post, and open steps by progress.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { widePuzzle } from '../node/support/long-calls.js';
import { button, paste, says } from './support/board.js';
import { sudoku } from './support/puzzles.js';
import { useSite } from './support/site.js';

const site = useSite();
const { position } = sudoku.practice('aic', { seed: 1 });
const marks = sudoku.convert(position, 'marks');

async function openTools(t) {
  const { page, context } = await site.open(t);
  await page.getByText('One solution').waitFor();
  await paste(page, marks);
  await button(page, 'Tools').click();
  await page.getByText(`Steps: ${sudoku.explain(marks).steps.length}.`).waitFor();
  return { page, context };
}

test('each kind of path is the engine’s, and the fewest steps can be copied as a post', async (t) => {
  const { page, context } = await openTools(t);
  const smallest = sudoku.verify(sudoku.explain(marks, { shortest: true }));
  await page.getByLabel('Kind of path').selectOption('smallest');
  await page.getByText(`Steps: ${smallest.steps}. The largest has size ${smallest.largest}.`).waitFor();

  const { fewest, post } = sudoku.explain(marks, { fewest: true, post: true });
  await page.getByLabel('Kind of path').selectOption('fewest');
  await page.getByText(fewest.text).waitFor();
  assert.equal(await page.locator('button.step').count(), fewest.steps);

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy as a forum post').click();
  await page.getByText('Copied.').waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), post);

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))));
  await button(page, 'Copy as a forum post').click();
  assert.equal(await page.getByRole('textbox', { name: 'Forum post' }).inputValue(), post);
});

test('open steps can be put in order of progress, and backdoors are shown only on request', async (t) => {
  const { page } = await openTools(t);
  const { steps, backdoors } = sudoku.steps(marks, { sort: 'progress', backdoors: true });
  await button(page, 'Open now').click();
  await page.getByLabel('Order').selectOption('progress');
  const rows = page.locator('.ranking .step');
  await rows.first().waitFor();
  const drawn = steps.slice(0, await rows.count());
  assert.deepEqual(
    await rows.locator('.finish').allTextContents(),
    drawn.flatMap(({ finish }) => finish ?? []),
  );
  await page.getByRole('button', { name: 'Show more' }).click();
  await rows.nth(drawn.length).waitFor();

  assert.equal(await page.locator('.backdoors').count(), 0);
  await page.getByLabel('Backdoors').check();
  assert.equal(await page.locator('.backdoors').textContent(), backdoors.text);
  await rows.first().click();
  await says(page, steps[0].words.notation);
});

test('a slow path gives way to the simplest one while the search goes on', async (t) => {
  const { page } = await site.open(t);
  await page.getByText('One solution').waitFor();
  const wide = sudoku.convert(widePuzzle(sudoku, 4, 700), 'marks');
  await paste(page, wide);
  await button(page, 'Tools').click();
  await page.getByLabel('Kind of path').selectOption('fewest');
  await page.getByText('The one you chose will replace it.').waitFor();
  const row = page.locator('button.step').first();
  const name = await row.locator('.name').textContent();
  await row.click();
  await says(page, name);
});
