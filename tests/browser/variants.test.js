// Variants on the page and in the element: from a paste to the finish, and through reloads, links and failures.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { violations } from './support/axe.js';
import { button, cell, digitsOn, enter, panel, paste, says } from './support/board.js';
import { PHONE } from './support/browser.js';
import { sudoku } from './support/puzzles.js';
import { useSite } from './support/site.js';

const site = useSite();

const textOf = (name) => readFileSync(new URL(`../data/variants/${name}`, import.meta.url), 'utf8');
const killer = JSON.parse(textOf('killer-6x6.json'));
const TITLE = '<img src=x onerror=alert(1)>';
const thermo = {
  ...JSON.parse(
    textOf('each-kind.jsonl')
      .split('\n')
      .find((line) => line.includes('"thermometer"')) ?? '',
  ),
  title: TITLE,
  ruleset: 'Digits <b>rise</b> along each thermometer.',
};

const rulesOn = (page) => page.getByRole('group', { name: 'Rules' });
const boardOn = (page) => page.locator('pigeonhole-sudoku');
const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));
const holds = (page, name, digit) =>
  cell(page, name)
    .and(page.getByLabel(new RegExp(`, ${digit}(,|$)`)))
    .waitFor();

test('a pasted killer has combinations, sums and mistakes, and is solved by hints alone', async (t) => {
  const { page } = await site.open(t, '', PHONE);
  await page.getByText('One solution').waitFor();
  assert.deepEqual(
    site.server.requests.filter((name) => name.includes('variant')),
    [],
  );
  await paste(page, sudoku.convert(killer, 'fpuzzles-link'));
  await rulesOn(page).filter({ hasText: 'add up to' }).waitFor();
  assert.match(
    (await cell(page, 'r1c1').getAttribute('aria-label')) ?? '',
    /^Row 1, column 1, empty, .*6 cage/,
  );

  await cell(page, 'r1c1').tap();
  await button(page, '1 5').tap();
  await page.getByRole('button', { name: '1 5', pressed: true }).waitFor();
  assert.deepEqual(await violations(page), []);
  await button(page, 'Undo').tap();
  await page.getByRole('button', { name: '1 5', pressed: false }).waitFor();
  await page.keyboard.press('Control+a');
  await page.getByText('36 cells add up to 126').waitFor();

  await enter(page, '1r1c1');
  await enter(page, '2r2c1');
  await cell(page, 'r2c1').and(page.getByLabel('in conflict')).waitFor();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('h');
  await says(page, 'The 1 in r1c1 is wrong');
  await button(page, 'Why?').press('Enter');
  await button(page, 'Proof').press('Enter');
  await says(page, /Proof|Suppos/);
  await page.keyboard.press('Control+z');

  const searches = await boardOn(page).evaluate(async (board) => {
    const { task } = board.controller.tutor;
    const run = task.run.bind(task);
    let count = 0;
    task.run = (...args) => (count++, run(...args));
    await Promise.all([board.hint(), board.hint()]);
    delete task.run;
    return count;
  });
  assert.equal(searches, 1, 'a second press waits for the search that the first began');

  const told = await boardOn(page).evaluate(async (board) => {
    const texts = [];
    board.addEventListener('solved', () => texts.push('solved'));
    for (let presses = 0; !board.solved && presses < 1000; presses++) {
      await board.hint();
      texts.push(board.controller.tutor.card?.text ?? '');
    }
    return texts;
  });
  assert.ok(told.some((text) => /\d+ − \d+ = \d/.test(text)));
  assert.equal(told.filter((text) => text === 'solved').length, 1);
  assert.equal(await digitsOn(page), sudoku.solve(killer).solution);
  await says(page, 'every rule is met');
  await page.waitForFunction(() =>
    localStorage['pigeonhole:results']?.includes('"variant":"killer","size":6'),
  );
  await button(page, 'Review').press('Enter');
  await says(page, /Review\s+1 of/);
});

test('a thermometer puzzle outlasts a missing engine and a lost network, and is shared and embedded', async (t) => {
  const { page, context, trouble } = await site.open(t);
  await page.getByText('One solution').waitFor();
  await paste(page, JSON.stringify(thermo));
  await says(page, 'were not read');
  await rulesOn(page).filter({ hasText: TITLE }).filter({ hasText: '<b>rise</b>' }).waitFor();
  const digit = sudoku.solve(thermo).solution?.[0];
  await enter(page, `${digit}r1c1`);
  await button(page, 'Share').click();
  const link = await page.getByLabel('A link to this position').inputValue();
  await page.getByRole('combobox', { name: 'As text' }).selectOption('fpuzzles');
  await page.waitForFunction(() => document.querySelector('textarea')?.value.startsWith('{"size"'));
  assert.deepEqual(
    JSON.parse(await page.getByLabel('The position as text').inputValue()).thermometer,
    thermo.thermometer,
  );

  await context.route('**/variant-engine*.wasm', (route) => route.abort());
  await page.reload();
  await says(page, 'could not be loaded');
  const kept = await storageOf(page);
  await enter(page, '1r1c2');
  await holds(page, 'r1c1', digit);
  assert.deepEqual(await storageOf(page), kept);
  await page.evaluate((address) => (location.href = address), link);
  await page.getByRole('gridcell').nth(80).waitFor();
  await says(page, 'could not be loaded');
  await context.unroute('**/variant-engine*.wasm');
  trouble.length = 0;
  await button(page, 'Try again').click();
  await holds(page, 'r1c1', digit);

  const {
    page: friend,
    context: theirs,
    trouble: offline,
  } = await site.open(t, new URL(link).hash, { serviceWorkers: 'allow' });
  await holds(friend, 'r1c1', digit);
  await friend.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await theirs.setOffline(true);
  await friend.reload();
  await rulesOn(friend).waitFor();
  await holds(friend, 'r1c1', digit);
  await button(friend, 'Hint').click();
  await says(friend, 'Where to look');

  await friend.goto(`${site.server.url}frame.html#${new URLSearchParams({ puzzle: link, lang: 'zh-Hant' })}`);
  await friend.getByRole('group', { name: '規則' }).filter({ hasText: '溫度計' }).waitFor();
  const position = await boardOn(friend).evaluate(async (board) => JSON.parse(await board.export('json')));
  assert.deepEqual([position.puzzle, position.placed], [thermo, [`${digit}r1c1`]]);
  assert.deepEqual(
    offline.splice(0).filter((it) => !it.includes('ERR_INTERNET_DISCONNECTED')),
    [],
  );
});

test('the element makes a puzzle of a kind and size, and a large grid takes two figures', async (t) => {
  const { page } = await site.open(t, 'frame.html?variant=killer&size=4&seed=1&marks=auto', PHONE);
  await rulesOn(page).waitFor();
  const { puzzle } = sudoku.generate({ variant: 'killer', size: 4, seed: 1 });
  assert.deepEqual(await boardOn(page).evaluate(({ position }) => position), { version: 2, puzzle });
  await boardOn(page).evaluate((board) => board.setAttribute('variant', 'chess'));
  await panel(page).filter({ hasText: 'variant' }).filter({ hasText: 'chess' }).waitFor();

  const grid = Array.from({ length: 12 }, () => Array.from({ length: 12 }, () => ({})));
  await boardOn(page).evaluate((board, large) => board.open(large), { size: 12, grid });
  await button(page, 'Zoom').tap();
  await page.getByRole('gridcell', { name: 'Row 10, column 12,' }).tap();
  for (const key of ['1', '2', 'ArrowUp', 'b', 'ArrowUp', '1', 'ArrowUp']) await page.keyboard.press(key);
  await button(page, '10').tap();
  const { placed } = await boardOn(page).evaluate(({ position }) => position);
  assert.deepEqual(placed, ['10r7c12', '1r8c12', '11r9c12', '12r10c12']);
  const [eleven, twelve] = await cell(page, 'r1c1')
    .getByText(/^1[12]\s*$/)
    .evaluateAll((marks) => marks.map((mark) => mark.getBoundingClientRect().toJSON()));
  assert.ok(twelve.left - eleven.right > 1, 'two-figure marks stand apart');
});
