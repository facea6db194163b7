// The slowest explanations, in this build and in another: their times, and the sizes of their proofs.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

import { quoted, run } from './commands.mjs';
import { linesOf } from './corpora.mjs';
import { built } from './settings.mjs';
import { printTable, sum } from './table.mjs';

/**
 * @typedef {import('../../wasm/types.ts').Step} Step
 * @typedef {{ name: string, file: string, flags?: string, stepsIn: (answer: any) => Step[] }} Case
 *   One without flags is asked of the library.
 */

/** @type {Case[]} */
const cases = [
  { name: 'steps', file: 'steps', flags: 'steps', stepsIn: ({ steps }) => steps },
  { name: 'explain --shortest', file: 'sukaku', flags: 'explain --shortest', stepsIn: ({ steps }) => steps },
  { name: 'check', file: 'check', flags: 'check', stepsIn: ({ mistakes }) => [mistakes[0].reason.step] },
  { name: 'whyFalse', file: 'why-false', stepsIn: ({ value }) => [value] },
];

/** @param {string} program of a checkout's build/native @param {string} output */
function linkWhyFalse(program, output) {
  const folder = dirname(program);
  const inputs = [built('scripts/benchmark/why_false.cpp'), join(folder, 'libpigeonhole_core.a')];
  execFileSync(process.env.CXX ?? 'c++', [
    '-std=c++20',
    `-I${join(folder, '../../core')}`,
    ...inputs,
    '-o',
    output,
  ]);
  return `${quoted(output)} 2r3c6`;
}

/** @param {import('./settings.mjs').Settings} settings @param {Case} slowCase @param {string} folder */
function compare(settings, { name, file, flags, stepsIn }, folder) {
  const position = linesOf(settings, `slow/${file}.json`);
  const builds = [settings.baseline ?? '', built('build/native/pigeonhole')].map((program, at) => ({
    command: flags ? `${quoted(program)} ${flags} --json` : linkWhyFalse(program, join(folder, `why-${at}`)),
    seconds: Infinity,
    sizes: [NaN],
  }));
  for (let round = 0; round < settings.rounds; round++) {
    for (const build of builds) {
      const { lines, seconds } = run(build.command, position);
      build.seconds = Math.min(build.seconds, seconds);
      build.sizes = stepsIn(JSON.parse(lines.join(''))).map(({ size }) => size);
    }
  }
  const [before = NaN, now = NaN] = builds.map(({ seconds }) => seconds);
  const largest = builds.map(({ sizes }) => Math.max(...sizes));
  const totals = builds.map(({ sizes }) => sum(sizes));
  return /** @type {import('./table.mjs').Row} */ ([name, before, now, before / now, ...largest, ...totals]);
}

/** @param {import('./settings.mjs').Settings} settings */
export function slow(settings) {
  if (!settings.baseline) throw new Error('the suite slow needs --baseline PROGRAM');
  const chosen = cases.filter(({ name }) => settings.only.some((part) => name.includes(part)));
  const folder = mkdtempSync(join(tmpdir(), 'pigeonhole-bench-'));
  try {
    printTable(
      'seconds of processor time, and sizes of proofs',
      ['baseline', 'ours', 'ratio', 'its largest', 'our largest', 'its total', 'our total'],
      chosen.map((slowCase) => compare(settings, slowCase, folder)),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
