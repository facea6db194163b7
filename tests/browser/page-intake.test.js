// Getting a puzzle in, good or bad.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { button, cell, digitsOn, paste, says, showSolution } from './support/board.js';
import { OTHER_PUZZLE, PUZZLE, SOLUTION, sudoku, withDigit } from './support/puzzles.js';
import { useSite } from './support/site.js';

const site = useSite();
const EMPTY = '.'.repeat(81);

test('a bad link says what is wrong and shows no puzzle, not even a saved one', async (t) => {
  const { page } = await site.open(t, `#p=${PUZZLE}`);
  await page.getByText('One solution').waitFor();
  await page.goto(`${site.server.url}#p=${PUZZLE.slice(0, 80)}`);
  await says(page, /This link holds no puzzle.*80/s);
  assert.equal(await digitsOn(page), EMPTY);
  await page.reload();
  await says(page, /This link holds no puzzle.*80/s);
  assert.equal(await digitsOn(page), EMPTY);
});

test('a link of version 1 opens its digits and marks', async (t) => {
  const fixture = JSON.parse(await readFile(new URL('../data/page/link-v1.json', import.meta.url), 'utf8'));
  const { page } = await site.open(t, fixture.fragment);
  await page.getByText('One solution').waitFor();
  assert.deepEqual(
    await page.locator('pigeonhole-sudoku').evaluate((element) => element.position),
    fixture.position,
  );
});

test("other programs' games and grids in markup open when pasted", async (t) => {
  const { page } = await site.open(t, `#p=${PUZZLE}`);
  await page.getByText('One solution').waitFor();
  const reported = (name) => readFile(new URL(`../data/formats/reported/${name}`, import.meta.url), 'utf8');
  for (const name of ['html-table.html', 'sudoku-coach-state.txt', 'open-sudoku-version-5.opensudoku']) {
    const text = await reported(name);
    const { givens, placed } = sudoku.read(text)[0].position;
    await paste(page, text);
    await page.waitForFunction(
      (expected) => {
        const { position } = document.querySelector('pigeonhole-sudoku');
        return position.givens === expected.givens && position.placed === expected.placed;
      },
      { givens, placed },
    );
  }
});

test('unreadable text is handed back as text, and the game stays', async (t) => {
  const { page } = await site.open(t, `#p=${PUZZLE}`);
  await page.getByText('One solution').waitFor();
  const text = `<img src="x"> ${OTHER_PUZZLE.slice(0, 79)}`;
  await paste(page, text);
  await page
    .getByRole('alert')
    .filter({ hasText: sudoku.read(text)[0].error.message })
    .waitFor();
  assert.equal(await page.getByRole('textbox').inputValue(), text);
  assert.equal(await page.locator('dialog img').count(), 0);
  assert.equal(await digitsOn(page), PUZZLE);
});

test('faulty givens are pointed at, and Solve prints no grid for them', async (t) => {
  const { page } = await site.open(t, `#p=${withDigit(PUZZLE, 'r1c1', 6)}`);
  await says(page, /r1c1 and r1c4|r1c4 and r1c1/);
  assert.match(await cell(page, 'r1c4').getAttribute('aria-label'), /in conflict/);

  const typo = withDigit(
    PUZZLE,
    'r1c1',
    [...'3589'].find((digit) => digit !== SOLUTION[0]),
  );
  await paste(page, typo);
  await says(page, /There may be a typo in r1c1/);
  await showSolution(page);
  await says(page, 'No solution');
  assert.equal(await digitsOn(page), typo);
  await page
    .getByRole('button', { name: /^(Make|Clear) r/ })
    .first()
    .click();
  await page.getByText('One solution', { exact: true }).waitFor();

  await paste(page, PUZZLE.slice(0, 40).padEnd(81, '.'));
  await page.getByText('Many solutions').waitFor();
  await showSolution(page);
  await says(page, 'more than one solution');
});

test('a dropped collection offers a choice, and a chosen file opens', async (t) => {
  const { page } = await site.open(t);
  await page.getByText('One solution').waitFor();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'two.sdm'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, `${PUZZLE}\n${OTHER_PUZZLE}\n`);
  await page.getByRole('button', { name: 'Puzzle 2' }).click();
  assert.equal(await digitsOn(page), OTHER_PUZZLE);

  await button(page, 'Open').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file').click(),
  ]);
  const buffer = Buffer.from(`\uFEFF${sudoku.convert(PUZZLE, 'sdk')}`, 'utf16le');
  await chooser.setFiles({ name: 'one.sdk', mimeType: 'text/plain', buffer });
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  assert.equal(await digitsOn(page), PUZZLE);
});

test('new, daily and practice puzzles are what was asked for', async (t) => {
  const { page } = await site.open(t, '', { timezoneId: 'Asia/Taipei' });
  const choose = async (name) => {
    await button(page, name).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  await button(page, 'Puzzles').click();
  await choose('Hard');
  assert.equal(sudoku.rate(await digitsOn(page)).grade, 'hard');

  await page.clock.setFixedTime('2026-03-14T20:00:00Z');
  await button(page, 'Puzzles').click();
  await choose('Daily');
  assert.equal(await digitsOn(page), sudoku.daily('2026-03-15').givens);

  await button(page, 'Puzzles').click();
  await page.getByRole('combobox', { name: 'Practise a technique' }).selectOption('x-wing');
  await choose('Practise');
  await says(page, 'Find this pattern');
  await button(page, 'Hint').click();
  await button(page, 'What do I look for?').click();
  await says(page, 'X-Wing');
});
