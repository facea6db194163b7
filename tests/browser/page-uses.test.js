// The page's three uses, each from start to finish.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { button, cell, digitsOn, panel, paste, says, showSolution } from './support/board.js';
import { PHONE } from './support/browser.js';
import { pageHint, positionFor, PUZZLE, SOLUTION, sudoku, withDigit } from './support/puzzles.js';
import { useSite } from './support/site.js';

const site = useSite();

test('a pasted puzzle gets a verdict, a rating, a hint and its solution', async (t) => {
  const { page } = await site.open(t);
  await page.getByText('One solution').waitFor();
  await paste(page, sudoku.convert(PUZZLE, 'grid'));
  await cell(page, 'r1c4').filter({ hasText: '6' }).waitFor();
  assert.equal(await digitsOn(page), PUZZLE);
  await page.getByText(`SE ${sudoku.rate(PUZZLE).er.toFixed(1)}`).waitFor();
  assert.equal(await page.getByRole('button', { name: /hint|solve/i }).count(), 2);
  await button(page, 'Hint').click();
  await says(page, pageHint(PUZZLE).steps[0].words.where);
  await showSolution(page);
  await says(page, 'Undo takes you back');
  assert.equal(await digitsOn(page), SOLUTION);
  await button(page, 'Undo').click();
  assert.equal(await digitsOn(page), PUZZLE);
});

test('on a phone, a newspaper puzzle is tapped in and gets a nudge without spoilers', async (t) => {
  const { page } = await site.open(t, '', PHONE);
  await button(page, 'Type it in').tap();
  const keypad = page.locator('[part~="keypad"]');
  for (const typed of PUZZLE.slice(0, 9)) await button(keypad, typed === '.' ? 'Blank' : typed).tap();
  await page.getByText('Many solutions').waitFor();
  await page.keyboard.type(PUZZLE.slice(9).replaceAll('.', '0'));
  await page.getByText('One solution').waitFor();
  await button(page, 'Start playing').tap();

  const [{ words, place }] = pageHint(PUZZLE, { near: 'r9c9' }).steps;
  await button(page, 'Hint').tap();
  await says(page, words.where);
  assert.doesNotMatch(await panel(page).innerText(), new RegExp(`${words.name}|${place[0].slice(1)}`));
  assert.equal(await page.locator('.field .badge').count(), 0);
  await button(page, 'Which technique?').tap();
  await says(page, words.name);
  assert.equal(await page.locator('.field .badge').count(), 0);
  await button(page, 'Show the reasoning').tap();
  await says(page, words.text);
  await cell(page, place[0].slice(1)).locator('.badge.place').waitFor();
  await button(page, 'Apply').tap();
  assert.equal(await digitsOn(page), withDigit(PUZZLE, place[0].slice(1), place[0][0]));
});

test('an expert brings a pencil-mark grid, sees every open step, and takes the position away', async (t) => {
  const { position, step } = positionFor('xy-wing');
  const marks = sudoku.convert(position, 'marks');
  const { page, context } = await site.open(t);
  await button(page, 'Open').click();
  await page.getByRole('textbox').fill(marks);
  await button(page, 'Open it').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await button(page, 'Tools').click();
  const path = sudoku.explain(marks).steps;
  await page.getByText(`Steps: ${path.length}.`).waitFor();
  await page.locator('.step').nth(2).click();
  await says(page, path[2].words.text);
  await button(page, 'Previous').click();
  await says(page, path[1].words.notation);

  await button(page, 'Open now').click();
  const open = sudoku.steps(marks).steps;
  const wings = open.filter(({ technique }) => technique === step.technique);
  await page.locator('summary', { hasText: /^\s*XY-Wing/ }).click();
  assert.equal(await page.locator('summary').count(), new Set(open.map(({ technique }) => technique)).size);
  await page.getByRole('button', { name: wings[0].words.notation }).click();
  await button(page, 'Proof').click();
  await says(page, sudoku.walk(marks, wings[0].proof)[0].text);
  await button(page, 'Back').click();
  await button(page, 'Apply').click();

  const applied = sudoku.apply(marks, [wings[0]]);
  await button(page, 'Share').click();
  await page.getByRole('dialog').getByRole('combobox', { name: 'As text' }).selectOption('graph');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as a file').click(),
  ]);
  assert.equal(download.suggestedFilename(), 'graph.txt');
  assert.equal(await readFile(await download.path(), 'utf8'), sudoku.convert(applied, 'graph'));

  const friend = await context.newPage();
  await friend.goto(await page.getByLabel('A link to this position').inputValue());
  await friend.getByText('One solution').waitFor();
  const shared = await friend.locator('pigeonhole-sudoku').evaluate((element) => element.position);
  assert.equal(shared.candidates, applied.candidates);
});

test('by keyboard alone, a player learns where a game went wrong and why, and finishes it', async (t) => {
  const { page } = await site.open(t, `#p=${PUZZLE}`);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (locator) => {
    for (let presses = 0; presses < 40; presses++) {
      if (await locator.evaluate((element) => element.matches(':focus'))) return;
      await press('Tab');
    }
    assert.fail('Tab never reached it');
  };
  const wrong = [...'3589'].find((digit) => digit !== SOLUTION[0] && !SOLUTION.slice(1, 3).includes(digit));
  await page.getByText('One solution').waitFor();
  await tabTo(cell(page, 'r1c1'));
  await press('ArrowRight', SOLUTION[1], 'ArrowLeft', wrong, 'ArrowRight', 'ArrowRight', SOLUTION[2], 'h');
  await says(page, `The ${wrong} in r1c1 is wrong`);

  await tabTo(button(page, 'Why?'));
  await press('Enter');
  const reason = sudoku.reason(
    { givens: PUZZLE, placed: `${wrong}${SOLUTION.slice(1, 3)}`.padEnd(81, '.') },
    { kind: 'wrong-digit', candidate: `${wrong}r1c1` },
  );
  await says(page, reason.steps[0].words.text);
  await tabTo(button(page, 'Back'));
  await press('Enter');
  await tabTo(button(page, 'Go back to before it'));
  await press('Enter');
  await says(page, 'your last correct position');
  assert.equal(await digitsOn(page), withDigit(PUZZLE, 'r1c2', SOLUTION[1]));

  await press('PageUp', 'Home');
  for (const [index, digit] of [...SOLUTION].entries()) {
    if (PUZZLE[index] === '.') await press(digit);
    await press('ArrowRight', ...(index % 9 === 8 ? ['ArrowDown'] : []));
  }
  await says(page, 'Every row, column and box is complete');
});
