// Makes puzzles of each kind and size with the native command. Each must have the grade that was asked for, and a path
// that the checker accepts.
// Usage: node scripts/sweep-generator.mjs [--count 50] [--kinds killer,x] [--sizes 6,9] [--grades easy,medium,hard]
//        [--checker PROGRAM]
// The grades take turns. The checker reads records, one a line, and exits with 0 if all are right. The default is `verify`.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { nativeProgram } from './lib/lists.mjs';

const GRADES = ['easy', 'medium', 'hard', 'expert', 'extreme'];

/** @type {{module: typeof import('../web/game/offers.ts')}} */
const { module: offers } = await runnerImport(
  fileURLToPath(new URL('../web/game/offers.ts', import.meta.url)),
);

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '50' },
    kinds: { type: 'string', default: 'classic,killer,jigsaw,x,windoku,thermo,kropki,arrow' },
    sizes: { type: 'string' },
    grades: { type: 'string', default: 'easy,medium,hard' },
    checker: { type: 'string' },
  },
});

/** @param {string} program @param {string[]} words @param {string} [input] */
const run = (program, words, input) =>
  spawnSync(program, words, { input, maxBuffer: 2 ** 30, encoding: 'utf8' });

/** @param {string} records */
function areAccepted(records) {
  if (values.checker) return run(values.checker, [], records).status === 0;
  const verdicts = run(nativeProgram, ['verify', '--json'], records).stdout.trim().split('\n');
  return verdicts.every((verdict) => JSON.parse(verdict).solved);
}

/** @param {string} variant @param {number} size @param {string} grade @param {number} count */
function faultIn(variant, size, grade, count) {
  const order = ['--variant', variant, '--size', `${size}`, '--grade', grade, '--count', `${count}`];
  const made = run(nativeProgram, ['generate', ...order, '--seed', '1']);
  if (made.status !== 0) return made.stderr.trim();
  const ratings = run(nativeProgram, ['rate'], made.stdout).stdout.trim().split('\n');
  if (ratings.filter((rating) => rating.startsWith(`${grade} `)).length !== count) return 'a WRONG grade';
  return areAccepted(run(nativeProgram, ['explain', '--json'], made.stdout).stdout) ? '' : 'a WRONG path';
}

let passed = 0;
for (const variant of /** @type {import('../web/game/kinds.ts').Variant[]} */ (values.kinds.split(','))) {
  for (const size of offers.sizesOf(variant)) {
    if ((variant === 'classic' && size === 9) || values.sizes?.split(',').includes(`${size}`) === false)
      continue;
    const grades = GRADES.slice(0, offers.gradeCountOf({ variant, size })).filter((grade) =>
      values.grades.split(',').includes(grade),
    );
    for (const [turn, grade] of grades.entries()) {
      const count = Math.ceil((Number(values.count) - turn) / grades.length);
      const fault = count > 0 ? faultIn(variant, size, grade, count) : '';
      console.log([variant, size, grade, count, fault || 'right'].join('\t'));
      if (fault) process.exitCode = 1;
      else passed += count;
    }
  }
}
console.log(`${passed} puzzles passed`);
