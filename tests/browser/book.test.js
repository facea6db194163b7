// A book on paper, and the page's way to make one.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { violations } from './support/axe.js';
import { button, cell, digitsOn, paste } from './support/board.js';
import { PHONE } from './support/browser.js';
import { partOf, printOut } from './support/paper.js';
import { PUZZLE, sudoku } from './support/puzzles.js';
import { useSite } from './support/site.js';

const site = useSite();
const killer = await readFile(new URL('../data/variant-formats/killer.json', import.meta.url), 'utf8');
const codeIn = ({ data, width, height }) => jsQR(data, width, height)?.data;
const linksIn = (html) => [...html.matchAll(/class="code" href="(.*?)"/g)].map(([, link]) => link);

test('a book of 40 prints alike on A4 and Letter, and its grids and codes can be read back', async (t) => {
  const classics = Array.from({ length: 39 }, (_, index) => sudoku.generate({ seed: 7, index }).givens);
  const html = sudoku.book([...classics, killer], { title: 'Forty', site: site.server.url });
  const { page, context } = await site.open(t, `#p=${PUZZLE}`);
  const paper = await context.newPage();
  await paper.setContent(html);
  const letter = await printOut(paper, 'Letter');
  const a4 = await printOut(paper, 'A4');
  assert.deepEqual([a4.pages, letter.pages], [14, 14]);
  assert.match(letter.textOn(9).replaceAll(/\s+/g, ' '), /Forty.* 37 .* 40 .*dashed cage/);
  assert.match(letter.textOn(13), /Solutions/);

  let sheet;
  for (const [index, givens] of classics.entries()) {
    if (index % 4 === 0) sheet = await letter.pictureOf(index / 4, 100);
    const quarter = partOf(sheet, 2, 2, index % 4);
    assert.equal((await sudoku.scan(quarter)).givens, givens, `puzzle ${index + 1}`);
  }
  // An ordinary office printer does better than this.
  sheet = await letter.pictureOf(9, 200);
  assert.equal(codeIn(partOf(sheet, 2, 2, 2)), `${site.server.url}#p=${classics[38].replaceAll('.', '0')}`);
  await page.bringToFront();
  await page.goto(codeIn(partOf(sheet, 2, 2, 3)));
  await page.getByRole('gridcell', { name: /^Row 1, column 1,.*13 cage/ }).waitFor();
});

test('the page makes a rising book on a phone, and the same book as the package from a collection', async (t) => {
  const { page } = await site.open(t, `#p=${PUZZLE}`, PHONE);
  const saved = async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
    return readFile(await download.path(), 'utf8');
  };
  await button(page, 'Puzzles').click();
  await button(page, 'Make a book').click();
  await page.getByLabel('Title').fill('<b>Club</b>');
  assert.deepEqual(await violations(page), []);

  await page.getByLabel('Extreme').check();
  await page.getByLabel('Of each grade').fill('200');
  await button(page, 'Make the book').click();
  await page.getByText(/Finding puzzle \d+ of 800/).waitFor();
  await button(page, 'Cancel').click();
  await page.getByLabel('Extreme').uncheck();
  await page.getByLabel('Of each grade').fill('3');
  await button(page, 'Make the book').click();
  const links = linksIn(await saved());
  const rising = links.map((link) => sudoku.rate(link, { effort: true }));
  assert.deepEqual(
    rising.map(({ grade }) => grade),
    ['easy', 'medium', 'hard'].flatMap((grade) => [grade, grade, grade]),
  );
  assert.ok(rising.every(({ effort }, at) => at === 0 || effort > rising[at - 1].effort));

  const firstSheet = page.frameLocator('dialog iframe').locator('.sheet').first();
  assert.equal(await firstSheet.evaluate((sheet) => getComputedStyle(sheet).display), 'grid');
  await page.locator('dialog iframe').evaluate(({ contentWindow: book }) => {
    book.print = () => (document.title = book.document.title);
  });
  await button(page, 'Print').click();
  assert.equal(await page.title(), '<b>Club</b>');

  const printed = await printOut(page, 'A4');
  assert.equal(printed.pages, 4, 'the browser’s own Print takes the book');
  assert.match(printed.textOn(0), /<b>Club<\/b>/);

  await page.keyboard.press('Escape');
  await button(page, 'Puzzles').click();
  await button(page, 'Make a book').click();
  await button(page, 'Change').click();
  await page.getByLabel('Solutions at the back').uncheck();
  await button(page, 'Make the book').click();
  assert.deepEqual(linksIn(await saved()), links, 'a change of design keeps the puzzles');

  await page.keyboard.press('Escape');
  await button(page, 'Puzzles').click();
  await page.getByLabel('Kind').selectOption('6');
  await button(page, 'Make a book').click();
  await page.getByLabel('Solutions at the back').check();
  await page.getByLabel('Of each grade').fill('1');
  await button(page, 'Make the book').click();
  const small = linksIn(await saved());
  assert.deepEqual(
    small.map((link) => sudoku.layout(link.replace('&amp;', '&')).size),
    [6, 6, 6],
  );
  await button(page, 'Other puzzles').click();
  assert.notDeepEqual(linksIn(await saved()), small);

  await page.keyboard.press('Escape');
  await paste(page, `${PUZZLE}\n${'.'.repeat(81)}\n`);
  await page.getByRole('dialog', { name: 'Choose a puzzle' }).getByText('Make a book').click();
  await button(page, 'Make the book').click();
  await page.getByRole('alert').getByText('Line 2: There is more than one solution.').waitFor();
  await button(page, 'Leave out the faulty puzzles').click();
  await page.getByText('Lines left out: 2.').waitFor();
  assert.equal(linksIn(await saved()).length, 1);
  await button(page, 'Change').click();
  const collection = `${PUZZLE}\n${killer}`;
  await page.getByLabel('Paste puzzles').fill(collection);
  await button(page, 'Make the book').click();
  assert.equal(await saved(), sudoku.book(collection, { title: '<b>Club</b>', site: site.server.url }));
});

test('a single puzzle prints without candidates unless they are asked for', async (t) => {
  const { page } = await site.open(t, `#p=${PUZZLE}`);
  await page.getByText('One solution').waitFor();
  await page.locator('pigeonhole-sudoku').evaluate((element) => (element.marks = 'auto'));
  const candidate = cell(page, 'r1c1').locator('[part~="candidate"]').first();
  await candidate.waitFor();
  await page.emulateMedia({ media: 'print' });
  assert.deepEqual([await candidate.isVisible(), await digitsOn(page)], [false, PUZZLE]);
  await page.emulateMedia({ media: 'screen' });
  await button(page, 'Share').click();
  await page.getByLabel('Print candidates too').check();
  await page.emulateMedia({ media: 'print' });
  assert.ok(await candidate.isVisible());
});
