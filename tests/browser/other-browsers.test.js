// The main ways of use, in Firefox and in WebKit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CACHED_SCRIPT } from './support/deploys.js';
import { eventually } from './support/drivers.js';
import { inOtherBrowsers } from './support/other-browsers.js';
import { pageHint, PUZZLE, SOLUTION, withDigit } from './support/puzzles.js';
import { STRICT_POLICY } from './support/server.js';

const RECORDER = `window.heard = [];
  for (const type of ['move', 'hint', 'solved']) addEventListener(type, ({ detail }) => heard.push({ type, detail }));
  addEventListener('message', ({ data }) => heard.push(data));`;

const shows = (tab, text) =>
  tab.until(
    (wanted) => document.querySelector('pigeonhole-sudoku')?.shadowRoot?.textContent.includes(wanted),
    text,
  );

const hears = (tab, type) => tab.until((wanted) => window.heard.find((it) => it.type === wanted), type);

const digitsOf = ({ givens, placed }) =>
  Array.from(givens, (given, at) => (given === '.' ? placed[at] : given)).join('');

const drawnDigits = (tab) =>
  tab.run(() =>
    Array.from(
      document.querySelector('pigeonhole-sudoku').shadowRoot.querySelectorAll('[role="gridcell"]'),
      (cell) => cell.querySelector('.digit')?.textContent ?? '.',
    ).join(''),
  );

async function moveAndHint(tab) {
  await shows(tab, 'One solution');
  await tab.click('[role="gridcell"]');
  await tab.press(SOLUTION[0]);
  await tab.click('button.hint');
  const placed = withDigit('.'.repeat(81), 'r1c1', SOLUTION[0]);
  await shows(tab, pageHint({ givens: PUZZLE, placed }).steps[0].words.where);
}

/** Visits a page of another origin than Pigeonhole's, under a strict policy. */
async function visitHost(tab, bodyFor, files = {}) {
  const site = await tab.serve({
    files,
    headers: { 'access-control-allow-origin': '*', 'content-security-policy': STRICT_POLICY },
  });
  const from = site.origin;
  const policy = `default-src 'self'; frame-src ${from}; script-src 'self' ${from} 'wasm-unsafe-eval'; worker-src blob: ${from}; connect-src 'self' ${from}`;
  const host = await tab.serve({
    root: '/nowhere',
    headers: { 'content-security-policy': policy },
    files: {
      'recorder.js': RECORDER,
      'index.html': `<!doctype html><script src="recorder.js"></script>${bodyFor(site.url)}`,
    },
  });
  await tab.visit(host.url);
}

inOtherBrowsers((openTab) => {
  test('the page takes a move, gives a hint, keeps the game over a reload and solves it', async (t) => {
    const tab = openTab(t);
    await tab.visit(`${(await tab.serve()).url}#p=${PUZZLE}`);
    await moveAndHint(tab);
    const [board, room] = await tab.run(() => [
      document
        .querySelector('pigeonhole-sudoku')
        .shadowRoot.querySelector('[role="grid"]')
        .getBoundingClientRect()
        .toJSON(),
      innerHeight,
    ]);
    assert.ok(board.width > 0.75 * room && Math.abs(board.width - board.height) < 1 && board.bottom <= room);

    await tab.reload();
    const loadedAt = await tab.run(() => performance.timeOrigin);
    await shows(tab, 'One solution');
    assert.equal(await drawnDigits(tab), withDigit(PUZZLE, 'r1c1', SOLUTION[0]));
    // These clicks go by place. The rating may move the buttons, and a slow load puts Cancel there first.
    await tab.until(() => /SE \d/.test(document.body.textContent));
    const statusHeight = await tab.run(
      () => document.querySelector('pigeonhole-sudoku').shadowRoot.querySelector('.status').offsetHeight,
    );
    assert.ok(statusHeight < 36, `The status line has wrapped, to ${statusHeight} px`);
    await tab.click('button.solve');
    await shows(tab, 'Give up and see every digit?');
    await tab.click('.actions button:not(.primary)');
    await shows(tab, 'Undo takes you back');
    assert.equal(await drawnDigits(tab), SOLUTION);
    await tab.click('header button[aria-haspopup]');
    await tab.until(() => document.querySelector('dialog')?.open);
    // The first service worker takes over at about this time, which is no reason to load the page again.
    await tab.until(async () => (await navigator.serviceWorker.ready).active.state === 'activated');
    assert.equal(await tab.run(() => performance.timeOrigin), loadedAt);
  });

  for (const [when, files] of [
    ['', {}],
    [', with an embed.js from before a deploy', CACHED_SCRIPT],
  ]) {
    test(`the element works on another site${when}`, async (t) => {
      const tab = openTab(t);
      await visitHost(
        tab,
        (site) =>
          `<script type="module" src="${site}embed.js"></script><pigeonhole-sudoku puzzle="${PUZZLE}"></pigeonhole-sudoku>`,
        files,
      );
      await moveAndHint(tab);
      assert.equal((await hears(tab, 'hint')).detail.stage, 'where');
      await tab.run(() => document.querySelector('pigeonhole-sudoku').solve());
      assert.equal(digitsOf((await hears(tab, 'solved')).detail.position), SOLUTION);
    });
  }

  test('the iframe obeys its host and tells it of events', async (t) => {
    const tab = openTab(t);
    const command = (name) =>
      tab.run((it) => frames[0].postMessage({ target: 'pigeonhole', command: it }, '*'), name);
    await visitHost(
      tab,
      (site) => `<iframe width="420" height="720" src="${site}frame.html?puzzle=${PUZZLE}"></iframe>`,
    );
    await hears(tab, 'open');
    await command('hint');
    assert.deepEqual((await hears(tab, 'hint')).detail.step, pageHint(PUZZLE).steps[0]);
    await command('solve');
    assert.equal(digitsOf((await hears(tab, 'solved')).detail.position), SOLUTION);
  });

  test('an uncaught error and an unhandled rejection are noticed', async (t) => {
    const tab = openTab(t);
    const files = {
      'index.html': '<!doctype html><script src="faults.js"></script>',
      'faults.js': 'Promise.reject(new Error("rejected")); throw new Error("thrown");',
    };
    await tab.visit((await tab.serve({ files })).url);
    const trouble = [];
    await eventually(async () => trouble.push(...tab.takeTrouble()) === 2, 'both faults');
    assert.match(trouble.join(), /thrown.*rejected/);
  });
});
