// Writing on the board, and the help that concerns one cell or one proof.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, cell, digitsOn, panel, says, drawn } from './support/board.js';
import { pageHint, positionFor, PUZZLE, SOLUTION, sudoku, withDigit } from './support/puzzles.js';
import { useSite } from './support/site.js';

const site = useSite();
const nameOf = (page, name) => cell(page, name).getAttribute('aria-label');
const WRONG = [...'3589'].find((digit) => digit !== SOLUTION[0]);

async function openPuzzle(t, fragment = `#p=${PUZZLE}`) {
  const opened = await site.open(t, fragment);
  await opened.page.getByText('One solution').waitFor();
  return opened;
}

test('Shift with the number pad strikes a candidate, as Linux and as Windows report it', async (t) => {
  const { page } = await openPuzzle(t);
  await button(page, 'More').click();
  await button(page, 'Automatic candidates').click();
  await cell(page, 'r1c1').click();
  assert.equal(await nameOf(page, 'r1c1'), 'Row 1, column 1, candidates 3 5 8 9');
  await page.keyboard.press('Shift+Numpad3');
  await cell(page, 'r1c1').evaluate((target) => {
    const init = { code: 'Numpad8', key: 'ArrowUp', modifierNumLock: true, bubbles: true };
    target.dispatchEvent(new KeyboardEvent('keydown', init));
  });
  assert.equal(await nameOf(page, 'r1c1'), 'Row 1, column 1, candidates 5 9');
  await page.keyboard.press('Alt+Digit6');
  assert.equal(await page.locator('.cell.highlighted').count(), PUZZLE.split('6').length - 1);
});

test('undo restores the marks that an entry wiped, and marks are trusted only after asking once', async (t) => {
  const { page } = await openPuzzle(t);
  await cell(page, 'r1c1').click();
  await page.keyboard.press(`Control+Digit${WRONG}`);
  await cell(page, 'r1c9').click();
  await page.keyboard.press(WRONG);
  assert.equal(await nameOf(page, 'r1c1'), 'Row 1, column 1, empty');
  await page.keyboard.press('Control+z');
  assert.equal(await nameOf(page, 'r1c1'), `Row 1, column 1, candidates ${WRONG}`);

  await button(page, 'Hint').click();
  await button(page, 'Yes, use them').click();
  await says(page, 'There is a mistake');
  await button(page, 'My marks are only notes').click();
  await button(page, 'Hint').click();
  await says(page, pageHint(PUZZLE, { candidatesShown: false, near: 'r1c9' }).steps[0].words.where);
});

test('one cell is checked, questioned and revealed, and no other is touched', async (t) => {
  const { page } = await openPuzzle(t);
  const ask = async (name) => {
    await button(page, 'More').click();
    await button(page, name).click();
  };
  await cell(page, 'r1c1').click();
  await ask(`Why not ${WRONG}?`);
  const { steps } = sudoku.why(PUZZLE, `-${WRONG}r1c1`);
  for (const [index, { words }] of steps.entries()) {
    if (index > 0) await button(page, 'Next').press('Enter');
    await says(page, words.text);
  }
  await button(page, 'Close').click();
  await cell(page, 'r1c1').click();
  await page.keyboard.press(WRONG);
  await ask('Check');
  await says(page, `The ${WRONG} in r1c1 is wrong.`);
  await ask('Reveal');
  await panel(page).waitFor({ state: 'hidden' });
  await cell(page, 'r1c1').filter({ hasText: SOLUTION[0] }).waitFor();
  assert.equal(await digitsOn(page), withDigit(PUZZLE, 'r1c1', SOLUTION[0]));
});

test('a chain is drawn with a solid or a dashed arrow for each link', async (t) => {
  const { step, fragment } = positionFor('xy-chain');
  const { page } = await openPuzzle(t, fragment);
  await button(page, 'Hint').click();
  await button(page, 'Which technique?').click();
  await button(page, 'Show the reasoning').click();
  await drawn(page, '.arrow');
  const solid = await page
    .locator('.arrow .line')
    .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).strokeDasharray === 'none'));
  assert.deepEqual(
    solid,
    step.pattern.links.map(({ strong }) => strong),
  );
  assert.equal(await page.locator('.field .badge.remove').count(), step.remove.length);
});

test('a proof is walked into and out of a supposition, with the board in step', async (t) => {
  const { position, step, fragment } = positionFor('unique-rectangle-1');
  const [supposition] = sudoku.walk(position, step.proof);
  const [statement, deduction] = supposition.inside;
  const { page } = await openPuzzle(t, fragment);
  await button(page, 'Hint').click();
  await button(page, 'Which technique?').click();
  await button(page, 'Show the reasoning').click();
  await button(page, 'Proof').click();
  await says(page, statement.text);
  await button(page, 'Next').click();
  await says(page, deduction.text);
  const [supposed] = statement.forced;
  assert.match(await nameOf(page, supposed.slice(1)), new RegExp(`, ${supposed[0]}, supposed$`));
  await button(page, 'Step out').click();
  await says(page, supposition.text);
  assert.match(await nameOf(page, supposed.slice(1)), /candidates/);
});

test('the choice of techniques steers hints, and the classic tools make moves and a log', async (t) => {
  const { position, fragment } = positionFor('x-wing');
  const { page } = await openPuzzle(t, fragment);
  await button(page, 'Tools').click();
  await button(page, 'Techniques').click();
  await page.getByRole('checkbox', { name: 'X-Wing', exact: true }).uncheck();
  await button(page, 'Classic').click();
  let expected = position;
  const log = [];
  for (const [name, operation] of [
    ['Contradiction trail', 'trial'],
    ['Paths', 'paths'],
    ['A round of singles', 'singles'],
  ]) {
    const outcome = sudoku.classic(expected, operation, { depth: 4 });
    await button(page, name).click();
    log.push(...outcome.log);
    await page.getByText(`Removal log (${log.length})`).waitFor();
    await page.getByRole('status').getByText(outcome.lines[0]).first().waitFor();
    expected = outcome.position;
    const shown = await page.locator('pigeonhole-sudoku').evaluate((element) => element.position);
    assert.deepEqual(sudoku.apply(shown, []), sudoku.apply(expected, []));
  }
  await button(page, 'Tools').click();
  await button(page, 'More').click();
  await button(page, 'Start again').click();
  await button(page, 'Hint').click();
  await button(page, 'Which technique?').click();
  await button(page, 'Show the reasoning').click();
  await says(page, pageHint(position, { without: ['x-wing'] }).steps[0].words.text);
});
