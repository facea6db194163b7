#!/usr/bin/env node
// Usage: scripts/bench-page.mjs [--hints FILE]... [--explain FILE] [--sample N]
// Measures the built site in Chromium: the size of a first hint, how soon the page opens and hints and new puzzles arrive, and
// the longest main-thread task while a puzzle is explained. Files hold a puzzle a line; without them, the
// page generates its own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { button, says } from '../tests/browser/support/board.js';
import { LAPTOP, launchChromium } from '../tests/browser/support/browser.js';
import { serve, SITE } from '../tests/browser/support/server.js';
import { dailyGames } from '../tests/node/support/year.js';
import { timeNewPuzzle } from './lib/new-puzzle.mjs';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {import('../web/element/sudoku.ts').PigeonholeSudoku} Sudoku */
/** @typedef {{name: string, pid: number, tid: number, dur?: number, tdur?: number, args?: {name?: string}}} TraceEvent */

const { load } = await import(new URL('../dist/index.js', import.meta.url).href);
/** @type {import('../wasm/types.ts').Sudoku} */
const sudoku = await load();

const GRADES = ['Easy', 'Medium', 'Hard', 'Expert', 'Extreme'];

const { values: options } = parseArgs({
  options: {
    hints: { type: 'string', multiple: true },
    explain: { type: 'string' },
    sample: { type: 'string', default: '10' },
  },
});
const sample = Number(options.sample);

/** @param {string} file */
const puzzlesIn = (file) => (readFileSync(file, 'utf8').match(/[\d.]{81}/g) ?? []).slice(0, sample);

/** @param {Page} page */
const boardOf = (page) => page.locator('pigeonhole-sudoku');

/** @param {number[]} times */
function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, slowest ${at(1)} ms, of ${sorted.length}`;
}

/**
 * @param {Page} page
 * @param {Awaited<ReturnType<typeof serve>>} server
 */
async function reportSize(page, server) {
  await page.goto(server.url);
  await button(page, 'Hint').click();
  await says(page, 'Where to look');
  const sizes = [...new Set(server.requests)].map((name) => ({
    name,
    kb: gzipSync(readFileSync(join(SITE, name)), { level: 9 }).length / 1000,
  }));
  for (const { name, kb } of sizes) console.log(`  ${name}: ${kb.toFixed(1)} KB`);
  console.log(`First hint: ${sizes.reduce((sum, { kb }) => sum + kb, 0).toFixed(1)} KB gzipped`);
}

/**
 * Plays the puzzle to its end by hints, and times each from the request to its drawn first stage.
 * @param {Page} page
 * @param {string} puzzle
 */
function timeHints(page, puzzle) {
  return boardOf(page).evaluate(async (/** @type {Sudoku} */ board, text) => {
    await board.open(text);
    const times = [];
    let stuck = false;
    board.addEventListener('hint', (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      stuck = 'step' in detail && !/single|full-house/.test(detail.step.technique);
    });
    while (!board.solved) {
      const before = JSON.stringify(board.position);
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      await board.hint();
      await board.updateComplete;
      times.push({ time: performance.now() - start, stuck });
      for (let stage = 0; stage < 3; stage++) await board.hint();
      if (JSON.stringify(board.position) === before) throw new Error(`No hint for ${before}`);
    }
    return times;
  }, puzzle);
}

/**
 * Opens the puzzle, lists its path, shows its first hard steps and walks the start of their proofs.
 * @param {Page} page
 * @param {string} puzzle
 */
async function explain(page, puzzle) {
  await boardOf(page).evaluate((/** @type {Sudoku} */ board, text) => board.open(text), puzzle);
  await button(page, 'Tools').click();
  await page.getByText('The largest has size').waitFor();
  for (const step of (await page.locator('.step:has(.notable)').all()).slice(0, sample)) {
    await step.click();
    await step.and(page.locator('[aria-current="true"]')).waitFor();
    await button(page, 'Proof').click();
    await button(page, 'Back').waitFor();
    await button(page, 'Next').dispatchEvent('click');
  }
  await button(page, 'Tools').click();
}

/**
 * The trace also holds this script's own searches for buttons, so the figure is an upper bound.
 * @param {Buffer} trace
 */
function longestTask(trace) {
  /** @type {TraceEvent[]} */
  const events = JSON.parse(trace.toString()).traceEvents;
  const threads = events.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = events.filter(
    ({ name, pid, tid }) =>
      name === 'RunTask' && threads.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error('The trace holds no main-thread task');
  const longest = (/** @type {'dur' | 'tdur'} */ key) =>
    (tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000).toFixed(1);
  return `${longest('tdur')} ms of processor time, ${longest('dur')} ms by the clock`;
}

/**
 * From the start of a visit by link to the drawn board, with the games of so many days in storage.
 * @param {import('playwright-core').Browser} browser
 * @param {string} address
 * @param {number[]} spans
 */
async function reportOpening(browser, address, spans) {
  const visitors = [];
  for (const days of spans) {
    const page = await browser.newPage({ ...LAPTOP, locale: 'en-GB', serviceWorkers: 'block' });
    const stored = dailyGames(sudoku, days);
    await page.goto(address);
    await page.evaluate((items) => Object.assign(localStorage, items), stored);
    await page.addInitScript(() => addEventListener('verdict', () => performance.mark('opened')));
    visitors.push({ days, page, size: JSON.stringify(stored).length, times: /** @type {number[]} */ ([]) });
  }
  for (let seed = 0; seed < 2 * sample; seed++) {
    for (const { page, times } of visitors) {
      await page.goto('about:blank');
      await page.goto(`${address}#p=${sudoku.generate({ grade: 'easy', seed }).givens}`);
      await page.getByText('One solution').waitFor();
      times.push(await page.evaluate(() => performance.getEntriesByName('opened').at(-1)?.startTime ?? NaN));
    }
  }
  for (const { days, page, size, times } of visitors) {
    console.log(`Opening with ${days} daily games, ${(size / 1000).toFixed(0)} KB: ${spread(times)}`);
    await page.close();
  }
}

const server = await serve();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ ...LAPTOP, locale: 'en-GB', serviceWorkers: 'block' });
  page.setDefaultTimeout(0);
  await reportSize(page, server);
  await reportOpening(browser, server.url, [7, 365]);

  const generated = [];
  for (const grade of GRADES) {
    const runs = [];
    while (runs.length < sample) runs.push(await timeNewPuzzle(page, grade));
    console.log(`New puzzle, ${grade}: ${spread(runs.map(({ time }) => time))}`);
    generated.push(...runs.map(({ givens }) => givens));
  }

  const times = [];
  for (const puzzle of options.hints?.flatMap(puzzlesIn) ?? generated)
    times.push(...(await timeHints(page, puzzle)));
  console.log(`Hint: ${spread(times.map(({ time }) => time))}`);
  console.log(`Hint beyond singles: ${spread(times.filter(({ stuck }) => stuck).map(({ time }) => time))}`);

  for (const puzzle of options.explain ? puzzlesIn(options.explain) : generated.slice(-1)) {
    await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
    await explain(page, puzzle);
    console.log(
      `Longest task explaining ${puzzle.slice(0, 18)}…: ${longestTask(await browser.stopTracing())}`,
    );
  }
} finally {
  await browser.close();
  server.close();
}
