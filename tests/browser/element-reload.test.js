// An embedded board has its game again after a reload.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { button, digitsOn, paste, says } from './support/board.js';
import { PUZZLE, SOLUTION, sudoku } from './support/puzzles.js';
import { useSite } from './support/site.js';

const site = useSite({ root: fileURLToPath(new URL('../../dist', import.meta.url)) });

async function host(t, ...attributes) {
  site.server.files['host.css'] = ' ';
  site.server.files['host.html'] =
    `<!doctype html><link rel="icon" href="host.css"><script type="module" src="element.js"></script>
    ${attributes.map((them) => `<pigeonhole-sudoku ${them}></pigeonhole-sudoku>`).join('')}`;
  const { page } = await site.open(t, 'host.html');
  const boards = page.locator('pigeonhole-sudoku');
  const shown = async () => {
    await boards.evaluateAll((all) => Promise.all(all.map((it) => it.ready.then(() => it.updateComplete))));
    return Promise.all((await boards.all()).map(digitsOn));
  };
  await shown();
  return { page, boards, shown, reload: () => page.reload().then(shown) };
}

test('a pasted puzzle, a finished game and two unseeded grades come back', async (t) => {
  const sources = ['mode="solver"', `puzzle="${PUZZLE}"`, 'grade="easy"', 'grade="easy"'];
  const { page, boards, shown, reload } = await host(t, ...sources);
  await boards.first().getByRole('gridcell').first().click();
  await paste(page, PUZZLE);
  await boards.nth(1).evaluate((element) => element.solve());
  const before = await shown();
  assert.deepEqual(before.slice(0, 2), [PUZZLE, SOLUTION]);
  assert.notEqual(before[2], before[3]);
  assert.deepEqual(await reload(), before);

  await button(boards.last(), 'New puzzle').click();
  const after = await shown();
  assert.notEqual(after[3], before[3]);
  assert.deepEqual(await reload(), after);
});

test('an unfinished daily puzzle outlasts midnight, with today’s a press away', async (t) => {
  const { page, boards, shown, reload } = await host(t, 'daily');
  await page.clock.setFixedTime('2026-03-14T23:50');
  assert.deepEqual(await reload(), [sudoku.daily('2026-03-14').givens]);
  await boards.locator('[part~="blank"]').first().click();
  await page.keyboard.press('5');
  const played = await shown();
  await page.clock.setFixedTime('2026-03-15T00:10');
  assert.deepEqual(await reload(), played);
  await says(page, '2026-03-14');
  await button(page, 'Today’s puzzle').click();
  assert.deepEqual(await shown(), [sudoku.daily('2026-03-15').givens]);
  assert.deepEqual(await reload(), [sudoku.daily('2026-03-15').givens]);
});

test('each issue of a weekly series is a game of its own, which lasts the week', async (t) => {
  const { page, boards, shown, reload } = await host(t, 'series="Post" period="weekly"', 'series="Mail"');
  const weekly = (date) => sudoku.daily(date, { series: 'Post', period: 'weekly' }).givens;
  const daily = (date) => sudoku.daily(date, { series: 'Mail' }).givens;
  await page.clock.setFixedTime('2026-03-10T12:00');
  assert.deepEqual(await reload(), [weekly('2026-03-09'), daily('2026-03-10')]);
  await boards.locator('[part~="blank"]').first().click();
  await page.keyboard.press('5');
  const [played] = await shown();
  await page.clock.setFixedTime('2026-03-14T12:00');
  assert.deepEqual(await reload(), [played, daily('2026-03-14')]);
  assert.equal(await button(page, 'Today’s puzzle').count(), 0);
  await page.clock.setFixedTime('2026-03-16T12:00');
  await reload();
  await button(page, 'Today’s puzzle').click();
  assert.equal((await shown())[0], weekly('2026-03-16'));
  await boards.first().evaluate((element) => (element.daily = '2026-03-11'));
  assert.equal((await shown())[0], played);
});

test('a list of boards of version 1 leads to its game', async (t) => {
  const { page, reload } = await host(t, 'grade="easy"');
  const texts = ['boards-v1', 'saved-game-v1'].map((name) =>
    readFile(new URL(`../data/page/${name}.json`, import.meta.url), 'utf8'),
  );
  await page.evaluate(
    ([boards, game]) =>
      Object.assign(localStorage, { 'pigeonhole:boards': boards, 'pigeonhole:game:1-2': game }),
    await Promise.all(texts),
  );
  assert.deepEqual(await reload(), [`31${PUZZLE.slice(2)}`]);
});
