// Selecting, the pens, digit-first entry, and what is kept from the player until they ask.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, cell, digitsOn, says, drawn } from './support/board.js';
import { PHONE } from './support/browser.js';
import { positionFor, PUZZLE, SOLUTION, sudoku, withDigit } from './support/puzzles.js';
import { useSite } from './support/site.js';

const site = useSite();
const WRONG = [...'3589'].find((digit) => digit !== SOLUTION[0]);

const nameOf = (page, name) => cell(page, name).getAttribute('aria-label');
const namesOn = (page) => page.getByRole('gridcell').evaluateAll((cells) => cells.map((it) => it.ariaLabel));
const selectedOn = (page) =>
  page.locator('[aria-selected="true"]').evaluateAll((cells) => cells.map((it) => Number(it.dataset.cell)));

async function open(t, options, givens = PUZZLE) {
  const opened = await site.open(t, `#p=${givens}`, options);
  await opened.page.getByText('One solution').waitFor();
  return opened;
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function middleOf(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('several cells are selected by a drag, by Ctrl with a click and by Shift with the arrows', async (t) => {
  const { page } = await open(t);
  await cell(page, 'r1c1').hover();
  await page.mouse.down();
  await page.mouse.move(...Object.values(await middleOf(page, 'r3c3')));
  await page.mouse.up();
  assert.deepEqual(await selectedOn(page), [0, 10, 20]);
  await cell(page, 'r2c2').click({ modifiers: ['ControlOrMeta'] });
  await cell(page, 'r7c1').click({ modifiers: ['ControlOrMeta'] });
  await press(page, 'Shift+ArrowRight', 'Shift+Digit8', 'Control+Digit4');
  assert.deepEqual(await selectedOn(page), [0, 20, 54, 55]);
  assert.equal(await nameOf(page, 'r7c2'), 'Row 7, column 2, candidates 4, corner marks 8');
  await press(page, 'Control+z', 'Control+z');
  assert.equal(await page.locator('.candidate').count(), 0);
});

test('a finger drags over cells, and with Select adds them by taps', async (t) => {
  const { page, context } = await open(t, PHONE);
  const screen = await context.newCDPSession(page);
  for (const [type, name] of [
    ['touchStart', 'r1c1'],
    ['touchMove', 'r2c1'],
    ['touchMove', 'r4c1'],
    ['touchEnd'],
  ]) {
    await screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: name ? [await middleOf(page, name)] : [],
    });
  }
  await button(page, 'Notes').tap();
  await button(page, 'Select').tap();
  await cell(page, 'r9c9').tap();
  await cell(page, 'r3c1').tap();
  assert.deepEqual(await selectedOn(page), [0, 9, 27, 80]);
});

test('colours and links are drawn by keyboard, are spoken, and last through a reload and a link', async (t) => {
  const { page, context } = await open(t);
  await cell(page, 'r1c1').click();
  await press(page, 'v', '2', 'b', 'Shift+Digit3', '5', 'l', '5', 'ArrowDown', '5', '9');
  const name =
    'Row 2, column 1, empty, strong link from 5 to 5 in row 1 column 1, weak link from 5 to 9 in row 2 column 1';
  assert.equal(await nameOf(page, 'r2c1'), name);
  assert.equal(await page.locator('.spoken').textContent(), name);
  assert.match(await nameOf(page, 'r1c1'), /empty, orange, 5 in green, strong link/);
  await drawn(page, '.own-link');
  assert.equal(await page.locator('.own-link').count(), 2);

  const names = await namesOn(page);
  await button(page, 'Share').click();
  const link = await page.getByLabel('A link to this position').inputValue();
  await page.reload();
  await page.getByText('One solution').waitFor();
  assert.deepEqual(await namesOn(page), names);
  await page.evaluate(() => localStorage.clear());
  const friend = await context.newPage();
  await friend.goto(link);
  await friend.getByText('One solution').waitFor();
  assert.deepEqual(await namesOn(friend), names);
});

test('the filter picks out one digit, and cells with two candidates', async (t) => {
  const { position, fragment } = positionFor('xy-wing');
  const { page } = await site.open(t, fragment);
  await page.getByText('One solution').waitFor();
  const sets = position.candidates.match(/.{9}/g).map((set) => set.replaceAll('.', ''));
  const [digit] = sets.find((set) => set.length === 2);
  const picked = async () => (await namesOn(page)).filter((name) => name.endsWith('fits the filter')).length;
  await press(page, 'f', ' ');
  assert.equal(await picked(), sets.filter((set) => set.length === 2).length);
  await press(page, digit);
  assert.equal(await picked(), sets.filter((set) => set.length === 2 && set.includes(digit)).length);
  await press(page, 'Escape');
  assert.equal(await picked(), 0);
});

test('digit first writes at each tap, writes over nothing, counts what is left, and is remembered', async (t) => {
  const { page } = await open(t, PHONE);
  await button(page, 'More').tap();
  await button(page, 'Digit first').tap();
  const key = (digit) => button(page.locator('[part~="keypad"]'), digit);
  const left = 10 - PUZZLE.split('8').length;
  await key('8').tap();
  await cell(page, 'r1c1').dblclick();
  assert.equal(await key('8').getAttribute('title'), `${left - 1} left`);
  await key('3').tap();
  await cell(page, 'r1c1').click({ delay: 400 });
  assert.equal(await digitsOn(page), withDigit(PUZZLE, 'r1c1', 8));
  await cell(page, 'r1c1').click({ delay: 400 });
  assert.equal(await digitsOn(page), PUZZLE);
  await page.reload();
  await key('3').tap();
  assert.equal(await key('3').getAttribute('aria-pressed'), 'true');
});

test('a medium puzzle opens bare and Notes writes notes, while a hard one has candidates and keys that say they strike', async (t) => {
  const { page } = await open(t, PHONE, sudoku.generate({ grade: 'medium', seed: 3 }).givens);
  await button(page, 'Notes').tap();
  await cell(page, 'r1c1').tap();
  await button(page, '1').tap();
  assert.deepEqual(
    (await namesOn(page)).filter((name) => name.includes('candidates')),
    ['Row 1, column 1, candidates 1'],
  );

  await page.goto(`${site.server.url}#p=${sudoku.generate({ grade: 'hard', seed: 1 }).givens}`);
  await page.locator('.automatic .candidate').first().waitFor();
  await button(page, 'Notes').tap();
  await page.getByRole('group', { name: 'Strike out a candidate' }).waitFor();
  await button(page, 'More').tap();
  await button(page, 'My own marks').tap();
  await page.goto(`${site.server.url}#p=${sudoku.generate({ grade: 'hard', seed: 2 }).givens}`);
  await page.reload();
  await page.getByText('One solution').waitFor();
  assert.equal(await page.locator('.candidate').count(), 0);
});

test('a mistake is shown at once, on request or never', async (t) => {
  const { page } = await open(t);
  const choose = async (label) => {
    await button(page, 'Settings').click();
    await page.getByLabel('Show mistakes').selectOption({ label });
    await button(page.getByRole('dialog'), 'Close').click();
  };
  await cell(page, 'r1c1').click();
  await press(page, WRONG, 'ArrowRight', '6');
  const faults = async () => (await namesOn(page)).slice(0, 2).map((name) => name.split(', ')[3]);
  assert.deepEqual(await faults(), [undefined, 'in conflict']);
  await choose('At once');
  assert.deepEqual(await faults(), ['wrong', 'in conflict']);
  await choose('Never');
  assert.deepEqual(await faults(), [undefined, undefined]);
  await button(page, 'Hint').click();
  await says(page, 'No hint can follow');
  await button(page, 'Show me why').click();
  await says(page, `The ${WRONG} in r1c1 is wrong`);
});
