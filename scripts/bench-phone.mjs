#!/usr/bin/env node
// Usage: scripts/bench-phone.mjs [--against SITE] [--visits N] [--taps N]
// Measures the built site as a cheap phone meets it: how soon a linked puzzle and a first hint show, side by side with
// another build's site, and how soon a tap is answered on screen.
import { parseArgs } from 'node:util';
import { button, cell } from '../tests/browser/support/board.js';
import { launchChromium, PHONE } from '../tests/browser/support/browser.js';
import { serve, SITE } from '../tests/browser/support/server.js';
import { serveSlowly } from './benchmark/slow-line.mjs';

/** @typedef {import('playwright-core').Browser} Browser */
/** @typedef {import('../web/element/sudoku.ts').PigeonholeSudoku} Sudoku */

const { load } = await import(new URL('../dist/index.js', import.meta.url).href);
/** @type {import('../wasm/types.ts').Sudoku} */
const sudoku = await load();

const SLOWDOWN = 4;
/** The browser does not report an answer that is quicker. */
const LEAST_REPORTED_MS = 16;

const { values: options } = parseArgs({
  options: {
    against: { type: 'string' },
    visits: { type: 'string', default: '5' },
    taps: { type: 'string', default: '200' },
  },
});

/** @type {(values: number[], share: number) => number} */
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;

/** @type {(browser: Browser, serviceWorkers: 'allow' | 'block') => Promise<import('playwright-core').Page>} */
async function slowPhone(browser, serviceWorkers) {
  const page = await browser.newPage({ ...PHONE, locale: 'en-GB', serviceWorkers });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}

/** Runs in the page. It presses Hint as soon as the givens show, and marks the frame after each of the two. */
function watchOpening() {
  const root = () => document.querySelector('pigeonhole-sudoku')?.shadowRoot;
  const frame = () => new Promise(requestAnimationFrame);
  /** @type {(name: string, holds: () => unknown) => Promise<void>} */
  const mark = async (name, holds) => {
    while (!holds()) await frame();
    await new Promise((resolve) => setTimeout(resolve));
    performance.mark(name);
  };
  void mark('puzzle', () => root()?.querySelector('.cell.given')).then(() => {
    [...(root()?.querySelectorAll('button') ?? [])].find((it) => it.textContent.trim() === 'Hint')?.click();
    return mark('hint', () =>
      root()?.querySelector('[part~="panel"]')?.textContent.includes('Where to look'),
    );
  });
}

/** @type {(browser: Browser, site: string, givens: string) => Promise<Record<string, number>>} */
async function visit(browser, site, givens) {
  const server = await serveSlowly(site);
  const page = await slowPhone(browser, 'allow');
  await page.addInitScript(watchOpening);
  await page.goto(`${server.url}#p=${givens}`, { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('hint').length > 0, null, { polling: 500 });
  const [origin = 0, puzzle = 0, hint = 0] = await page.evaluate(() => [
    performance.timeOrigin,
    ...performance.getEntriesByType('mark').map(({ startTime }) => startTime),
  ]);
  await page.close();
  server.close();
  const before = server.sent.filter(({ at }) => at <= origin + puzzle);
  return {
    'puzzle (ms)': puzzle,
    'fetched by then (KB)': before.reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
    'first hint (ms)': hint,
  };
}

/** @param {Browser} browser */
async function reportOpening(browser) {
  const ours = [];
  const theirs = [];
  for (let seed = 0; seed < Number(options.visits); seed++) {
    const { givens } = sudoku.generate({ grade: 'hard', seed });
    ours.push(await visit(browser, SITE, givens));
    if (options.against) theirs.push(await visit(browser, options.against, givens));
  }
  for (const name of Object.keys(ours[0] ?? {})) {
    const [own = NaN, other = NaN] = [ours, theirs].map((visits) =>
      quantile(
        visits.map((it) => it[name] ?? NaN),
        0.5,
      ),
    );
    const beside = options.against ? `, against ${other.toFixed(1)}: ${(own / other).toFixed(2)} times` : '';
    console.log(`Median ${name}: ${own.toFixed(1)}${beside}`);
  }
}

/**
 * Taps a blank cell, a digit and Undo in turn, with every candidate shown. The browser times each from the touch to
 * the next frame on screen.
 * @type {(browser: Browser, url: string, name: string, puzzle: string) => Promise<void>}
 */
async function reportTaps(browser, url, name, puzzle) {
  const page = await slowPhone(browser, 'block');
  await page.goto(url);
  await page.getByText('One solution').waitFor();
  const blanks = await page
    .locator('pigeonhole-sudoku')
    .evaluate(async (/** @type {Sudoku} */ board, text) => {
      await board.open(text);
      const { session } = board.controller;
      session.configure({ marks: 'auto' });
      return session.game.state.flatMap(({ digit }, at) => (digit ? [] : session.game.layout.cellName(at)));
    }, puzzle);
  await page.getByText('One solution').waitFor();
  const answers = await page.evaluateHandle((durationThreshold) => {
    /** @type {Map<number, number>} */
    const longest = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of /** @type {PerformanceEventTiming[]} */ (
        list.getEntries()
      ))
        if (id) longest.set(id, Math.max(duration, longest.get(id) ?? 0));
    }).observe(/** @type {PerformanceObserverInit} */ ({ type: 'event', durationThreshold }));
    return longest;
  }, LEAST_REPORTED_MS);
  const taps = Number(options.taps);
  for (let tap = 0; tap < taps; tap++) {
    const turn = Math.floor(tap / 3);
    const targets = [
      cell(page, blanks[(turn * 7) % blanks.length] ?? ''),
      page.locator('[part~="key"]').nth(turn % 9),
      button(page, 'Undo'),
    ];
    const box = await targets[tap % 3]?.boundingBox();
    if (!box) throw new Error('Something to tap is not on screen');
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(250);
  }
  const timed = await answers.evaluate((longest) => [...longest.values()]);
  const times = [...timed, ...Array.from({ length: taps - timed.length }, () => LEAST_REPORTED_MS)];
  console.log(
    `Tap, ${name}: median ${quantile(times, 0.5)} ms, 99th percentile ${quantile(times, 0.99)} ms, of ${taps}`,
  );
  await page.close();
}

const browser = await launchChromium();
const server = await serve();
try {
  await reportOpening(browser);
  if (Number(options.taps) > 0) {
    await reportTaps(browser, server.url, 'classic', sudoku.generate({ grade: 'expert', seed: 1 }).givens);
    await reportTaps(
      browser,
      server.url,
      'killer',
      JSON.stringify(sudoku.generate({ variant: 'killer', seed: 1 }).puzzle),
    );
  }
} finally {
  await browser.close();
  server.close();
}
