// Times new 9×9 puzzles of each kind on the built site in Chromium, from the click to the drawn board. Each kind starts
// with a fresh visit, so its first puzzle includes fetching and starting the variant engine.
// Usage: node scripts/bench-new-variants.mjs [--count 10] [--kinds killer,x]
// It exits with 1 if any puzzle takes over 2 s.
import { parseArgs } from 'node:util';
import { button } from '../tests/browser/support/board.js';
import { LAPTOP, launchChromium } from '../tests/browser/support/browser.js';
import { serve } from '../tests/browser/support/server.js';
import { timeNewPuzzle } from './lib/new-puzzle.mjs';
import { quantile } from './lib/variant-lists.mjs';

const LIMIT_MS = 2000;
/** The hardest comes first, so that it meets the engine cold. */
const GRADES = ['Hard', 'Medium', 'Easy'];

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '10' },
    kinds: { type: 'string', default: 'killer,jigsaw,x,windoku,thermo,kropki,arrow' },
  },
});

const [server, browser] = await Promise.all([serve(), launchChromium()]);
console.log('kind\tgrade\tfirst\tmedian\tslowest (ms)');
for (const kind of values.kinds.split(',')) {
  const context = await browser.newContext({ locale: 'en-GB', serviceWorkers: 'block', ...LAPTOP });
  const page = await context.newPage();
  await page.goto(server.url);
  await button(page, 'Puzzles').click();
  await page.getByRole('combobox', { name: 'Kind' }).selectOption(kind);
  await page.keyboard.press('Escape');
  for (const grade of GRADES) {
    const times = [];
    while (times.length < Number(values.count)) times.push((await timeNewPuzzle(page, grade)).time);
    const figures = [times[0] ?? NaN, quantile(times, 0.5), quantile(times, 1)];
    console.log([kind, grade, ...figures.map(Math.round)].join('\t'));
    if (quantile(times, 1) > LIMIT_MS) process.exitCode = 1;
  }
  await context.close();
}
await browser.close();
server.close();
