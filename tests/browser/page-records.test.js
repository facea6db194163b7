// The timer, the finish, daily puzzles, statistics and the backup.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { button, cell, digitsOn, panel, says, showSolution } from './support/board.js';
import { PUZZLE, SOLUTION, sudoku, withDigit } from './support/puzzles.js';
import { useSite } from './support/site.js';

const site = useSite({ files: { 'blank.html': '<!doctype html><link rel="icon" href="icons/192.png">' } });

const hide = (page, hidden) =>
  page.evaluate(
    (value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    hidden ? 'hidden' : 'visible',
  );

/** Time then passes only when the test says so. */
async function openAt(t, time, address) {
  const { page } = await site.open(t, 'blank.html', {
    timezoneId: 'UTC',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.clock.install({ time: new Date(time) - 1000 });
  await page.clock.pauseAt(time);
  await page.goto(site.server.url + address);
  await page.getByText('One solution').waitFor();
  // The page fetches the code that keeps results once a frame has passed.
  await page.clock.runFor(50);
  return page;
}

async function fillIn(page, solution) {
  const digits = await digitsOn(page);
  await cell(page, 'r1c1').click();
  const keys = [...solution].flatMap((digit, at) => [
    ...(digits[at] === digit ? [] : [digit]),
    'ArrowRight',
    ...(at % 9 === 8 ? ['ArrowDown'] : []),
  ]);
  await page.evaluate(
    (all) =>
      all.forEach((key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))),
    keys,
  );
}

test('the timer stops, covering the grid, on request and out of view, and goes on after a reload', async (t) => {
  const page = await openAt(t, '2026-03-14T10:00:00Z', `#p=${PUZZLE}`);
  const time = () => page.getByRole('timer').textContent();
  await page.clock.runFor(3100);
  await button(page, 'Pause').click();
  await page.clock.runFor(60_000);
  assert.deepEqual([await time(), await page.getByRole('gridcell').count()], ['0:03', 0]);
  await page.keyboard.press('5');
  assert.equal(await digitsOn(page), PUZZLE);
  await page.clock.runFor(2000);
  await hide(page, true);
  await page.clock.runFor(60_000);
  assert.deepEqual([await time(), await page.getByRole('gridcell').count()], ['0:05', 0]);
  await page.reload();
  await page.getByText('One solution').waitFor();
  assert.equal(await time(), '0:05');
  await button(page, 'Settings').click();
  await page.getByLabel('Show the timer').uncheck();
  assert.equal(await page.locator('[role="timer"]').count(), 0);
});

test('a daily puzzle ends in its figures, a result without spoilers, a streak and the next puzzle', async (t) => {
  const page = await openAt(t, '2026-03-14T10:00:00Z', '');
  const { givens, solution } = sudoku.daily('2026-03-14', { grade: 'easy' });
  await button(page, 'Puzzles').click();
  await button(page, 'Calendar').click();
  await button(page, 'Easy').click();
  await page.getByText('Mar 14 · Easy').waitFor();
  assert.equal(await digitsOn(page), givens);
  const blank = givens.indexOf('.');
  await page.getByRole('gridcell').nth(blank).click();
  await page.keyboard.type(`${(solution[blank] % 9) + 1}h`);
  await says(page, 'There is a mistake');
  await page.clock.runFor(67_100);
  await fillIn(page, solution);
  await says(page, /Solved\s*Streak: 1.*Time\s*1:07\s*Hints\s*1\s*Mistakes\s*1/s);

  await page.clock.runFor(1000);
  await button(page, 'Share result').click();
  await says(page, 'Copied');
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `Pigeonhole Sudoku · Daily puzzle, 2026-03-14, Easy\n⏱ 1:07 · Hints: 1 · Mistakes: 1\n${site.server.url}#p=${givens.replaceAll('.', '0')}`,
  );
  await page.clock.resume();
  await button(page, 'Back').click();
  await button(page, 'Next puzzle').click();
  await panel(page).getByText('Solved').waitFor({ state: 'detached' });
  assert.equal(sudoku.rate(await digitsOn(page)).grade, 'easy');

  await button(page, 'Puzzles').click();
  await button(page, 'Statistics').click();
  assert.deepEqual(await page.getByRole('row', { name: 'Easy' }).getByRole('cell').allTextContents(), [
    '1',
    '0',
    '–',
    '1:07',
  ]);
  await button(page.getByRole('dialog'), 'Close').click();
  await button(page, 'Puzzles').click();
  await button(page, 'Calendar').click();
  await button(page, '14 March 2026, solved: Easy').waitFor();
  assert.ok(await button(page, '15 March 2026').isDisabled());
  await button(page, 'Previous month').click();
  await button(page, 'Expert').click();
  await page.getByText('Feb 28 · Expert').waitFor();
  assert.equal(await digitsOn(page), sudoku.daily('2026-02-28', { grade: 'expert' }).givens);
});

test('a daily puzzle from a link counts, past midnight too, and a look at the tools is a hint', async (t) => {
  const { givens, solution } = sudoku.daily('2026-03-14', { grade: 'easy' });
  const page = await openAt(t, '2026-03-14T23:55:00Z', `#p=${givens}`);
  const blank = givens.indexOf('.');
  await page.getByRole('gridcell').nth(blank).click();
  await page.keyboard.press(solution[blank]);
  await button(page, 'Tools').click();
  await page.getByText('Steps:').waitFor();
  await button(page, 'Tools').click();
  await page.clock.fastForward('10:00');
  await fillIn(page, solution);
  await says(page, /Streak: 1.*Hints\s*1/s);
  const { results } = await page.evaluate(() => JSON.parse(localStorage.getItem('pigeonhole:results')));
  assert.deepEqual(
    results.map(({ daily }) => daily),
    ['2026-03-14'],
  );
  await page.clock.resume();
  await button(page, 'Next puzzle').click();
  await page.getByText('Mar 15 · Easy').waitFor();
});

test('a tab that comes back into view takes up the moves of another', async (t) => {
  const { page, context } = await site.open(t, `#p=${PUZZLE}`);
  await page.getByText('One solution').waitFor();
  await hide(page, true);
  const other = await context.newPage();
  await other.goto(site.server.url);
  await other.getByText('One solution').waitFor();
  await cell(other, 'r1c1').click();
  await other.keyboard.press(SOLUTION[0]);
  await page.waitForFunction(() => Object.values(localStorage).some((json) => json.includes('r1c1')));
  await hide(page, false);
  assert.equal(await digitsOn(page), withDigit(PUZZLE, 'r1c1', SOLUTION[0]));
});

test('Solve asks first, and the grid that it fills is not celebrated or counted', async (t) => {
  const { page } = await site.open(t, `#p=${PUZZLE}`);
  await page.getByText(/SE \d/).waitFor();
  await button(page, 'Solve').click();
  await button(page, 'Keep playing').click();
  assert.equal(await digitsOn(page), PUZZLE);
  await showSolution(page);
  await says(page, 'The solution');
  assert.doesNotMatch(await panel(page).innerText(), /Solved|Time|Share/);
  assert.equal(await page.evaluate(() => localStorage.getItem('pigeonhole:results')), null);
});

test('a backup brings a game to another device, and a damaged one says so', async (t) => {
  const { page } = await site.open(t, `#p=${PUZZLE}`);
  const openBackup = async (on) => {
    await button(on, 'Settings').click();
    await button(on, 'Backup').click();
  };
  await page.getByText('One solution').waitFor();
  await cell(page, 'r1c1').click();
  await page.keyboard.press(SOLUTION[0]);
  await openBackup(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save a backup').click(),
  ]);
  const file = await readFile(await download.path());

  const { page: other } = await site.open(t);
  const restore = async (buffer) => {
    const [chooser] = await Promise.all([
      other.waitForEvent('filechooser'),
      button(other, 'Restore a backup').click(),
    ]);
    await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  };
  await openBackup(other);
  await restore(file.subarray(0, 150));
  await other.getByText('This backup is damaged or cut short. Nothing was changed.').waitFor();
  await restore(Buffer.concat([Buffer.from('\uFEFF'), file]));
  await other.getByText('Games added or brought up to date: 1').waitFor();
  await other.goto(`${site.server.url}#p=${PUZZLE}`);
  await says(other, 'your earlier game');
  assert.equal(await digitsOn(other), withDigit(PUZZLE, 'r1c1', SOLUTION[0]));
});
