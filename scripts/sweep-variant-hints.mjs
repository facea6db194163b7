// Plays new variants to the end by aimed hints, and counts the steps of each hint that is more than a single.
// Usage: node scripts/sweep-variant-hints.mjs KIND GRADE [SEEDS] [--program PROGRAM]
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { nativeProgram } from './lib/lists.mjs';
import { quantile } from './lib/variant-lists.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { program: { type: 'string', default: nativeProgram } },
});
const [kind, grade, seeds = '20'] = positionals;
if (!kind || !grade) throw new Error('Name a kind of variant and a grade');

/** @param {string[]} words */
const run = (words, input = '') =>
  execFileSync(values.program, words, { input, encoding: 'utf8', maxBuffer: 2 ** 28 })
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

let games = Array.from({ length: Number(seeds) }, (_, at) => ({
  version: 2,
  puzzle: run(['generate', '--variant', kind, '--grade', grade, '--seed', String(at + 1)])[0],
  placed: /** @type {string[]} */ ([]),
  struck: /** @type {string[]} */ ([]),
}));
/** @type {number[]} */
const lengths = [];
while (games.length > 0) {
  const hints = run(
    ['hint', '--aim', 'digit', '--json'],
    games.map((game) => JSON.stringify(game)).join('\n'),
  );
  games = games.filter(({ placed, struck }, at) => {
    const { steps, ending } = hints[at];
    for (const { place, remove } of steps) {
      placed.push(...place);
      struck.push(...remove);
    }
    if (!/single|full-house/.test(steps[0].technique)) lengths.push(steps.length);
    return ending === 'open';
  });
}
const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
console.log(
  `${lengths.length} hints: mean ${mean.toFixed(2)} steps, 99th percentile ${quantile(lengths, 0.99)}, ` +
    `most ${quantile(lengths, 1)}, over five ${lengths.filter((length) => length > 5).length}`,
);
