import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { PNG } from 'pngjs';
import { button, cell, digitsOn, panel, says } from './support/board.js';
import { PHONE } from './support/browser.js';
import { SINGLE_FILE, useSite } from './support/site.js';

const site = useSite();
const fixture = (name) => readFileSync(new URL(`../data/scan/${name}`, import.meta.url));
const [[givens], [otherGame]] = String(fixture('games.txt'))
  .split('\n')
  .map((line) => line.split(' '));

const glyphs = fixture('digits.pgm').subarray(-9 * 40 * 40);
const glyphInk = (digit, x, y) => glyphs[(digit - 1) * 1600 + y * 40 + x] ?? 0;

/** Each mark has a square of 12 pixels, in its own ninth of the cell. */
function markInk(marks, x, y) {
  const [column, row] = [x, y].map((place) => Math.floor((place - 2) / 12));
  const digit = 3 * row + column + 1;
  if (column < 0 || column > 2 || !marks.includes(digit)) return 0;
  const [left, top] = [x, y].map((place) => 8 + 2 * ((place - 2) % 12));
  return [0, 1, 40, 41].reduce((sum, offset) => sum + glyphInk(digit, left + offset, top) / 4, 0);
}

/** The digits of a line, 40 pixels to a cell, in a picture of 440. Without grid lines they also lean. */
function pictureOf(line, { ruled, marks = {} }) {
  const picture = new PNG({ width: 440, height: 440 });
  picture.data.fill(255);
  for (let y = 0; y <= 360; y++) {
    for (let x = 0; x <= 360; x++) {
      const index = 9 * Math.floor(y / 40) + Math.floor(x / 40);
      const onLine = ruled && (x % 40 === 0 || y % 40 === 0);
      const ink = onLine
        ? 255
        : marks[index]
          ? markInk(marks[index], x % 40, y % 40)
          : glyphInk(Number(line[index]), x % 40, y % 40);
      const start = 4 * ((y + 40) * 440 + x + (ruled ? 40 : 10 + Math.round(y / 6)));
      picture.data.fill(255 - ink, start, start + 3);
    }
  }
  return PNG.sync.write(picture);
}

async function choose(page, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open').first().click();
  await button(page.getByRole('dialog'), 'Scan a photo').click();
  await (await chooser).setFiles({ name: 'picture', mimeType: 'image/jpeg', buffer });
  return page.getByRole('dialog', { name: 'Scan a puzzle' });
}

// A closed dialog loses its role at once, but its own grid stays in the document a moment longer.
const dialogGone = (page) => page.locator('dialog.scan').waitFor({ state: 'detached' });

async function accept(page, dialog) {
  await button(dialog, 'Use this puzzle').click();
  await dialogGone(page);
  await cell(page, 'r1c1').and(page.getByLabel(', 4')).waitFor();
  assert.equal(await digitsOn(page), givens);
}

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run('dialog'));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

test('goes from a photo to a hint, fetching the recogniser only then', async (t) => {
  const { page } = await site.open(t, '', PHONE);
  const fetched = () => site.server.requests.some((name) => name.includes('scan-engine'));
  await button(page, 'Hint').waitFor();
  assert.equal(fetched(), false);
  const dialog = await choose(page, fixture('photo.jpg'));
  await dialog.getByText('exactly one solution').waitFor();
  assert.equal(fetched(), !SINGLE_FILE);
  await accept(page, dialog);
  await button(page, 'Hint').click();
  await says(page, /\b(row|column|box) \d/i);
});

test('a doubtful cell takes one tap to mend', async (t) => {
  const { page } = await site.open(t, '', { ...PHONE, colorScheme: 'dark' });
  const dialog = await choose(page, pictureOf(`7${givens.slice(1)}`, { ruled: true }));
  await dialog.getByText(/no solution.*Cells to check: 2/).waitFor();
  assert.equal(await cell(dialog, 'r1c1').getAttribute('aria-label'), 'Row 1, column 1, 7, to check');
  await assertAccessible(page);
  await button(dialog, '4').tap();
  await page.keyboard.press('7');
  await dialog.getByText('Nothing left to check').waitFor();
  await accept(page, dialog);
});

test('pencil marks are read and can be mended, and count only once they are called complete', async (t) => {
  const { page } = await site.open(t, '', PHONE);
  // The 6 that belongs in r1c2 is not among its marks.
  const picture = pictureOf(givens, { ruled: true, marks: { 1: [1, 8], 3: [1, 5, 8] } });
  const hintAfter = async (answer) => {
    const dialog = await choose(page, picture);
    await cell(dialog, 'r1c4').and(dialog.getByLabel('Pencil marks 1 5 8')).tap();
    await button(dialog, '1').tap();
    await cell(dialog, 'r1c4').and(dialog.getByLabel('Pencil marks 5 8')).waitFor();
    await assertAccessible(page);
    await accept(page, dialog);
    await says(page, 'Are your pencil marks complete?');
    assert.match(await cell(page, 'r1c4').getAttribute('aria-label'), /column 4, \D*5\D+8\D*$/);
    await button(page, answer).click();
    await button(page, 'Hint').click();
  };
  await hintAfter('No, only notes');
  await says(page, /\b(row|column|box) \d/i);
  assert.doesNotMatch(await panel(page).innerText(), /mistake/);
  await hintAfter('Yes, use them');
  await says(page, 'There is a mistake');
});

test('a missed grid is read from four dragged corners', async (t) => {
  const { page } = await site.open(t);
  const dialog = await choose(page, pictureOf(givens, { ruled: false }));
  await dialog.getByText('No Sudoku grid was found').waitFor();
  await assertAccessible(page);
  const drag = async (corner, across, down) => {
    const { x, y, width } = await dialog.getByRole('img', { name: 'Your picture' }).boundingBox();
    await button(dialog, new RegExp(`^Corner ${corner}`)).hover();
    await page.mouse.down();
    await page.mouse.move(x + (across * width) / 440, y + (down * width) / 440);
    await page.mouse.up();
  };
  await drag(1, 330, 330);
  await button(dialog, 'Read the grid').click();
  await dialog.getByText('must go round the grid').waitFor();
  await drag(1, 10, 40);
  await drag(2, 370, 40);
  await drag(3, 430, 400);
  await drag(4, 70, 400);
  await button(dialog, 'Read the grid').click();
  await accept(page, dialog);
});

test('bad input is explained and leaves the game alone', async (t) => {
  const { page } = await site.open(t, `#p=${otherGame}`);
  const huge = Buffer.from(fixture('photo.png'));
  huge.writeUInt32BE(200_000, 20);
  const cases = [
    [Buffer.from('not a picture'), 'This file is damaged'],
    [huge, 'more than 64 megapixels'],
    [pictureOf('', { ruled: false }), 'No Sudoku grid was found'],
    [fixture('photo.png'), 'exactly one solution'],
  ];
  for (const [buffer, message] of cases) {
    const dialog = await choose(page, buffer);
    await dialog.getByText(message).waitFor();
    await page.keyboard.press('5');
    await page.keyboard.press('Escape');
    await dialogGone(page);
    assert.equal(await digitsOn(page), otherGame);
  }
});

test('a picture outlasts a recogniser that could not be fetched', { skip: SINGLE_FILE }, async (t) => {
  const { page, context, trouble } = await site.open(t, `#p=${otherGame}`);
  await context.route('**/scan-engine*.wasm', (route) => route.abort());
  const dialog = await choose(page, fixture('photo.png'));
  await dialog.getByText('could not start').waitFor();
  await context.unrouteAll();
  await button(dialog, 'Try again').click();
  await dialog.getByText('exactly one solution').waitFor();
  trouble.length = 0;
});
