import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { violations } from './support/axe.js';
import { button, cell, paste } from './support/board.js';
import { PHONE } from './support/browser.js';
import { fingerOn, openEditor, wayThrough } from './support/editor.js';
import { useSite } from './support/site.js';

const site = useSite();
const data = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url));
const killer = JSON.parse(data('variants/killer-6x6.json'));
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const tells = (dialog, text) => dialog.getByRole('status').filter({ hasText: text }).waitFor();
const heard = (scope, name) => cell(scope, name).getAttribute('aria-label');
const cagesIn = ({ killercage }) =>
  killercage.map(({ cells, value }) => `${cells.toSorted()} ${value}`).toSorted();

async function copied(page, dialog) {
  await button(dialog, 'Copy as f-puzzles').click();
  await tells(dialog, 'Copied.');
  return JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
}

test('a 6×6 killer is copied by touch, mended and played', async (t) => {
  const { page } = await site.open(t, '', { ...PHONE, ...CLIPBOARD });
  await button(page, 'Open').first().waitFor();
  await paste(page, 'https://sudokupad.app/abc123xyz');
  await button(page, 'Copy it in the editor').click();
  const { dialog, stroke, press, type } = await fingerOn(page);
  // Out of view, the game's clock stands still.
  await page.locator('pigeonhole-sudoku').waitFor({ state: 'hidden' });
  await dialog.getByLabel('Size').selectOption('10');
  await press('Zoom');
  const before = await cell(dialog, 'r5c5').boundingBox();
  await press('Look further right');
  assert.ok(before.width > 60 && (await cell(dialog, 'r5c5').boundingBox()).x < before.x - 150);
  await dialog.getByLabel('Size').selectOption('6');

  // The first drag overshoots into the third row, where a later cage takes its cell back. The last sum is wrong.
  const [first, ...others] = killer.killercage;
  await stroke([1, 1], [3, 1]);
  await type(first.value);
  for (const { cells, value } of others) {
    await stroke(...wayThrough(cells));
    await type(cells === others.at(-1).cells ? value - 1 : value);
  }
  await tells(dialog, 'No solution The cages add up to 125, which is 1 less than the grid’s 126.');
  await button(dialog, /^Apply: Change the 6 cage at r6c1 to 7/).waitFor();
  assert.match(await heard(dialog, 'r6c1'), /^Row 6, column 1, Cage 6, to be checked$/);
  assert.deepEqual(await violations(page), []);
  await stroke([6, 1]);
  await tells(dialog, 'or type a new sum');
  await type(7);
  await tells(dialog, /One solution: \w+/);
  await press('Undo');
  await tells(dialog, 'No solution');
  await button(dialog, /^Apply: Change the 6 cage at r6c1 to 7/).tap();
  await tells(dialog, 'One solution');
  assert.equal(await dialog.locator('[role="gridcell"]:focus').count(), 1);

  await dialog.getByLabel('Title').fill('<b>Six</b>');
  await dialog.getByLabel('Size').selectOption('4');
  await tells(dialog, 'Put aside until the size fits again');
  await page.reload();
  await openEditor(page);
  await dialog.getByLabel('Size').selectOption('6');
  const puzzle = await copied(page, dialog);
  assert.deepEqual([cagesIn(puzzle), puzzle.title], [cagesIn(killer), '<b>Six</b>']);

  await press('Play');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await page.getByText('<b>Six</b>').first().waitFor();
  await cell(page, 'r3c3').tap();
  await page.keyboard.press('6');
  await page.getByRole('gridcell', { name: /^Row 3, column 3, 6/ }).waitFor();
  assert.equal(await page.getByRole('gridcell').count(), 36);
});

test('a miscopied sum leads from the game to the editor, and the player’s work comes back with it', async (t) => {
  const { page } = await site.open(t, '', PHONE);
  const [first, ...others] = killer.killercage;
  const miscopied = [{ ...first, value: String(Number(first.value) + 1) }, ...others];
  await button(page, 'Open').first().waitFor();
  await paste(page, JSON.stringify({ ...killer, title: undefined, killercage: miscopied }));
  const findSlip = button(page, 'Find the slip in the editor');
  await findSlip.waitFor();
  await cell(page, 'r3c3').tap();
  await page.keyboard.press('6');
  await cell(page, 'r5c5').tap();
  await page.keyboard.press('Control+Digit2');
  const work = [await heard(page, 'r3c3'), await heard(page, 'r5c5')];
  assert.match(work.join('\n'), /^Row 3, column 3, 6.*\nRow 5, column 5, candidates 2,/);

  await findSlip.tap();
  const { dialog, stroke, press, type } = await fingerOn(page);
  await tells(dialog, 'No solution');
  await stroke([1, 1]);
  await type(first.value);
  await tells(dialog, 'One solution');
  await press('Play');
  await button(page, 'Copy them here').tap();
  await page.getByRole('gridcell', { name: /^Row 3, column 3, 6/ }).waitFor();
  assert.deepEqual([await heard(page, 'r3c3'), await heard(page, 'r5c5')], work);
  await button(page, 'Puzzles').tap();
  await page.locator('.entry').filter({ hasText: 'Killer 6×6' }).nth(1).waitFor();
});

test('by keyboard, the puzzle being played gets more rules, and a setter is told what they do', async (t) => {
  const { page } = await site.open(t, '', CLIPBOARD);
  await button(page, 'Open').first().waitFor();
  await paste(page, '21............42');
  await page.getByRole('gridcell', { name: 'Row 4, column 4, 2' }).waitFor();
  const dialog = await openEditor(page, 'Edit this puzzle');
  const keys = async (text) => {
    for (const key of text.split(' ')) await page.keyboard.press(key);
  };
  await button(dialog, 'Cage').press('Enter');
  await cell(dialog, 'r1c1').focus();
  await keys('ArrowDown Shift+ArrowRight 7');
  await dialog.getByLabel('Other rule').selectOption('thermometer');
  await cell(dialog, 'r1c2').focus();
  await keys('Space ArrowDown ArrowRight Space ArrowUp Space Control+z');
  await button(dialog, 'Given').press('Enter');
  await cell(dialog, 'r1c1').focus();
  await keys('Delete');
  await dialog.getByLabel('Show the clues that are not needed').press('Space');
  await dialog.getByLabel('Show the digits that are still possible').press('Space');
  await dialog.getByRole('listitem').filter({ hasText: 'the thermometer from r1c2' }).waitFor();
  assert.equal(await heard(dialog, 'r2c1'), 'Row 2, column 1, Cage 7, 3 possible');
  const { killercage, thermometer, grid } = await copied(page, dialog);
  assert.deepEqual(
    [killercage, thermometer, grid[0]],
    [
      [{ cells: ['R2C1', 'R2C2'], value: '7' }],
      [{ lines: [['R1C2', 'R2C3']] }],
      [{}, { value: 1, given: true }, {}, {}],
    ],
  );
  assert.deepEqual(await violations(page), []);
  await keys('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  assert.match(await heard(page, 'r1c1'), /^Row 1, column 1, 2/);
});

test('a picture of a killer opens the editor over itself, keeps the player’s digits, and the earlier draft can be had back', async (t) => {
  const { page } = await site.open(t, '', PHONE);
  await page
    .getByRole('gridcell', { name: /^Row \d, column \d, \d/ })
    .first()
    .waitFor();
  const classic = await openEditor(page, 'Edit this puzzle');
  await tells(classic, /One solution: \w+/);
  await button(classic, 'Close').tap();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Scan a photo').click();
  await (
    await chooser
  ).setFiles({ name: 'killer.png', mimeType: 'image/png', buffer: data('scan/killer.png') });
  const review = page.getByRole('dialog', { name: 'Scan a puzzle' });
  await button(review, 'All are mine').tap();
  await cell(review, 'r5c5').tap();
  await button(review, 'My digit').tap();
  const own = await review.getByRole('gridcell', { name: 'My digit' }).count();
  await button(review, 'Trace the cages').tap();
  const { dialog, stroke, type } = await fingerOn(page);
  await tells(dialog, 'This is a killer. Its cages were not read');
  assert.equal(await heard(dialog, 'r5c5'), 'Row 5, column 5, Given 7');
  await stroke([1, 1], [1, 3]);
  await type(15);
  await page.reload();
  await openEditor(page);
  assert.equal(await heard(dialog, 'r1c3'), 'Row 1, column 3, Cage 15');
  const pictureWidth = await dialog.getByRole('grid').evaluate(async (grid) => {
    const image = Object.assign(new Image(), {
      src: /blob:[^"]+/.exec(getComputedStyle(grid.parentElement).backgroundImage)[0],
    });
    await image.decode();
    return image.width;
  });
  assert.equal(pictureWidth, 576);
  await button(dialog, 'Play').tap();
  await page.locator('dialog').waitFor({ state: 'detached' });
  await page.getByRole('gridcell', { name: /^Row 1, column 1,.*15 cage/ }).waitFor();
  const count = (name) => page.getByRole('gridcell', { name }).count();
  assert.deepEqual([own, await count(/column \d, \d/), await count(/column \d, \d, given/)], [2, 3, 1]);
  await openEditor(page);
  await button(dialog, 'Undo').tap();
  await tells(dialog, /One solution: \w+/);
});
