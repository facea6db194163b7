// Boards on another site: the host and Pigeonhole are served from different ports.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { button, cell, digitsOn, says, showSolution } from './support/board.js';
import { LAPTOP, launchChromium, watchForTrouble } from './support/browser.js';
import { OTHER_PUZZLE, PUZZLE, SOLUTION } from './support/puzzles.js';
import { serve, STRICT_POLICY } from './support/server.js';

const RECORDER = `window.heard = [];
  for (const type of ['move', 'hint', 'solved', 'error']) {
    addEventListener(type, ({ detail }) => heard.push({ type, detail }), { capture: true });
  }
  addEventListener('message', ({ data }) => heard.push(data));`;

let site;
let host;
let browser;

before(async () => {
  site = await serve({
    headers: { 'access-control-allow-origin': '*', 'content-security-policy': STRICT_POLICY },
  });
  const from = site.origin;
  // The lines that docs/embedding.md gives, beside what the host needs for itself.
  const policy = `default-src 'none'; img-src 'self'; frame-src ${from}; script-src 'self' ${from} 'wasm-unsafe-eval'; worker-src blob: ${from}; connect-src ${from}`;
  host = await serve({
    root: '/nowhere',
    headers: { 'content-security-policy': policy },
    files: { 'recorder.js': RECORDER },
  });
  browser = await launchChromium();
});

after(async () => {
  site?.close();
  host?.close();
  await browser?.close();
});

function hostPage(name, body) {
  host.files[name] =
    `<!doctype html><link rel="icon" href="recorder.js"><script src="recorder.js"></script>${body}`;
  return host.url + name;
}

const scriptPage = () =>
  hostPage(
    'script.html',
    `<script type="module" src="${site.url}embed.js"></script>
    <pigeonhole-sudoku puzzle="${PUZZLE}"></pigeonhole-sudoku>
    <pigeonhole-sudoku puzzle="${PUZZLE.slice(1)}"></pigeonhole-sudoku>`,
  );

const framePage = (name, query) =>
  hostPage(
    name,
    `<iframe width="420" height="720" src="${site.url}frame.html?puzzle=${PUZZLE}${query}"></iframe>`,
  );

const hears = (page, wanted) =>
  page.waitForFunction((type) => window.heard.find((it) => it.type === type), wanted);

const command = (page, message) =>
  page.evaluate((data) => frames[0].postMessage({ target: 'pigeonhole', ...data }, '*'), message);

async function open(t, address) {
  const context = await browser.newContext({ locale: 'en-GB', serviceWorkers: 'block', ...LAPTOP });
  watchForTrouble(context, [site.origin, host.origin]);
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

test('one script tag gives working boards and their events, under a strict policy', async (t) => {
  const page = await open(t, scriptPage());
  const [good, bad] = await page.locator('pigeonhole-sudoku').all();
  await says(bad, '80 cells');
  await button(good, 'Hint').click();
  await hears(page, 'hint');
  await cell(good, 'r1c1').click();
  await page.keyboard.press(SOLUTION[0]);
  await hears(page, 'move');
  await showSolution(good);
  await hears(page, 'solved');
  assert.equal(await digitsOn(good), SOLUTION);
  assert.equal((await (await hears(page, 'error')).jsonValue()).detail.code, 'cell-count');
  assert.equal(page.workers().length, 1);
});

test('the iframe takes its options from the address, and commands from its host', async (t) => {
  const page = await open(t, framePage('frame.html', '&hints=off&theme=dark'));
  const board = page.frameLocator('iframe').locator('pigeonhole-sudoku');
  await hears(page, 'open');
  assert.equal(await button(board, 'Hint').count(), 0);
  await command(page, { command: 'set', options: { hints: null } });
  await button(board, 'Hint').click();
  await hears(page, 'hint');
  await command(page, { command: 'solve' });
  await hears(page, 'solved');
  assert.equal(await digitsOn(board), SOLUTION);
  await command(page, { command: 'remove' });
  assert.equal((await (await hears(page, 'error')).jsonValue()).detail.code, 'bad-command');
  await page.evaluate(() => window.heard.splice(0));
  await command(page, { command: 'open', puzzle: OTHER_PUZZLE });
  assert.equal((await (await hears(page, 'open')).jsonValue()).detail.position.givens, OTHER_PUZZLE);
});

test('an iframe meant for another origin neither obeys this host nor tells it anything', async (t) => {
  const page = await open(t, framePage('other.html', `&origin=${site.origin}`));
  // The browser logs each event that it declines to deliver.
  page.context().removeAllListeners('console');
  const board = page.frameLocator('iframe').locator('pigeonhole-sudoku');
  await cell(board, 'r1c4').filter({ hasText: PUZZLE[3] }).waitFor();
  await command(page, { command: 'solve' });
  await button(board, 'Hint').click();
  await says(board, 'Look at');
  assert.equal(await digitsOn(board), PUZZLE);
  assert.deepEqual(await page.evaluate(() => window.heard), []);
});

test("the builder's snippets work as they are, and keep the owner's text as text", async (t) => {
  const builder = await open(t, `${site.url}embed.html`);
  await builder.getByRole('combobox', { name: 'Puzzle' }).selectOption('own');
  await builder.getByLabel('Your puzzle').fill(`# "A" <b>& B</b>\n${OTHER_PUZZLE}`);
  await builder.getByLabel('Allow solving').uncheck();
  await cell(builder, 'r1c1').filter({ hasText: OTHER_PUZZLE[0] }).waitFor();
  const script = await builder.getByRole('textbox', { name: 'With a script' }).inputValue();
  const frame = await builder.getByRole('textbox', { name: 'Where scripts' }).inputValue();

  const page = await open(t, hostPage('built.html', script + frame));
  const check = async (board) => {
    await cell(board, 'r1c1').filter({ hasText: OTHER_PUZZLE[0] }).waitFor();
    assert.equal(await digitsOn(board), OTHER_PUZZLE);
    assert.equal(await button(board, 'Solve').count(), 0);
  };
  await check(page.locator('pigeonhole-sudoku'));
  await check(page.frameLocator('iframe').locator('pigeonhole-sudoku'));
  assert.equal(await page.locator('body > b').count(), 0);
  await page.setViewportSize({ width: 375, height: 667 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  assert.equal(
    await builder.getByRole('textbox', { name: 'CORS' }).inputValue(),
    'Access-Control-Allow-Origin: *',
  );

  await builder.getByRole('combobox', { name: 'Puzzle' }).selectOption('weekly');
  await builder.getByRole('combobox', { name: 'Kind' }).selectOption('killer');
  const weekly = await builder.getByRole('textbox', { name: 'With a script' }).inputValue();
  assert.match(weekly, /variant="killer".* period="weekly"/);

  await builder.getByRole('combobox', { name: 'Puzzle' }).selectOption('practice');
  await builder.getByRole('combobox', { name: 'Technique' }).selectOption('naked-pair');
  await says(builder, 'Naked Pair');
  const exercise = await builder.getByRole('textbox', { name: 'With a script' }).inputValue();
  assert.match(exercise, /<pigeonhole-sudoku exercise="naked-pair">/);
});
