// What Share writes opens as the same game, or the dialog says what will be missing.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { button, cell, digitsOn, paste, says } from './support/board.js';
import { OTHER_PUZZLE, PUZZLE, sudoku } from './support/puzzles.js';
import { useSite } from './support/site.js';

const site = useSite();

const linkOn = (page) => page.getByLabel('A link to this position').inputValue();
const textOn = (page) => page.getByLabel('The position as text').inputValue();
const namesOn = (page) => page.getByRole('gridcell').evaluateAll((cells) => cells.map((it) => it.ariaLabel));

/** A wrong 9 in r1c1, which wipes one of three notes. */
async function gameInShare(t) {
  const { page } = await site.open(t, `#p=${PUZZLE}`);
  await page.getByText('One solution').waitFor();
  await page.locator('pigeonhole-sudoku').evaluate((element) => (element.marks = 'own'));
  for (const [name, key] of [
    ['r1c3', 'Control+Digit8'],
    ['r1c3', 'Control+Digit9'],
    ['r9c1', 'Control+Digit4'],
    ['r1c1', '9'],
  ]) {
    await cell(page, name).click();
    await page.keyboard.press(key);
  }
  const names = await namesOn(page);
  await button(page, 'Share').click();
  return { page, names };
}

const hasDigit = (page) =>
  cell(page, 'r1c1')
    .filter({ hasText: /^\s*9\s*$/ })
    .waitFor();

test('the link and the first format keep notes, a wrong digit and the note that it hides', async (t) => {
  const { page, names } = await gameInShare(t);
  await page.getByText('keeps the whole game').waitFor();
  const [link, text] = [await linkOn(page), await textOn(page)];

  const { page: linked } = await site.open(t, new URL(link).hash);
  await hasDigit(linked);
  await linked.reload();
  await hasDigit(linked);
  assert.deepEqual(await namesOn(linked), names);
  await cell(linked, 'r1c1').click();
  await linked.keyboard.press('Delete');
  assert.match(await cell(linked, 'r1c3').getAttribute('aria-label'), / 8 9$/);

  const further = await namesOn(linked);
  await paste(linked, text);
  await hasDigit(linked);
  assert.deepEqual(await namesOn(linked), names);
  await button(linked, 'Go on with my game').click();
  assert.deepEqual(await namesOn(linked), further);

  await linked.goto(`${site.server.url}frame.html#puzzle=${encodeURIComponent(text)}`);
  await hasDigit(linked);
  assert.deepEqual(await namesOn(linked), names);
  const sdk = await linked.locator('pigeonhole-sudoku').evaluate((element) => element.export('sdk'));
  assert.deepEqual(
    sudoku.check(sdk).mistakes.map(({ candidate }) => candidate),
    ['9r1c1'],
  );

  await linked.goto(link.slice(0, -10));
  await says(linked, 'Only the position was opened');
  assert.equal(await digitsOn(linked), `9${PUZZLE.slice(1)}`);
});

test('the dialog says what each format leaves out, and offers none that would be another puzzle', async (t) => {
  const { page } = await gameInShare(t);
  const lossesOf = async (format) => {
    await page.getByRole('combobox', { name: 'As text' }).selectOption(format);
    await textOn(page);
    return page.getByRole('dialog').getByRole('listitem').allTextContents();
  };
  const [notes, history] = ['Your pencil marks are not kept.', 'The history for Undo is left out.'];
  assert.deepEqual(await lossesOf('sdk'), [notes, history]);
  assert.deepEqual(await lossesOf('line'), ['Your digits are left out.', notes, history]);
  assert.equal(await textOn(page), `${PUZZLE}\n`);

  await button(page, 'Close').click();
  await paste(
    page,
    await readFile(new URL('../data/formats/good/sukaku-no-givens.txt', import.meta.url), 'utf8'),
  );
  await page.waitForFunction(() => !/\d/.test(document.querySelector('pigeonhole-sudoku').position.givens));
  await button(page, 'Share').click();
  await page.getByRole('combobox', { name: 'As text' }).selectOption('line');
  await page.getByText('cannot hold this puzzle').waitFor();
  assert.equal(await button(page, 'Save as a file').count(), 0);
});

test('Back leaves no link to the game that has gone', async (t) => {
  const { page } = await site.open(t, `#p=${PUZZLE}`);
  await page.getByText('One solution').waitFor();
  await page.goto(`${site.server.url}#p=${OTHER_PUZZLE}`);
  await cell(page, 'r1c1')
    .filter({ hasText: /^\s*4\s*$/ })
    .waitFor();
  await button(page, 'Share').click();
  assert.equal(sudoku.read(await linkOn(page))[0].position.givens, OTHER_PUZZLE);
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await button(page, 'Share').click();
  assert.equal(sudoku.read(await linkOn(page))[0].position.givens, PUZZLE);
});
