// Timing other programs by the processor time that they use, which a busy machine disturbs least.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { checking } from './answers.mjs';
import { built } from './settings.mjs';

/**
 * @typedef {(printed: string[], puzzles: string[]) => void} Check
 * @typedef {{ name: string, command: string, check?: Check, compiles?: boolean }} Contestant
 *   One that `compiles` as it runs has started up only after a whole pass over the puzzles.
 * @typedef {Contestant & { puzzles: string[] }} Entry
 */

/** Of bash's clock, in seconds. */
const resolution = 0.001;
/** Costs a command nothing but its start. */
const nearlyFinished = '.23456789456789123789123456214365897365897214897214365531642978642978531978531642';

/** @param {string} path */
export const quoted = (path) => `'${path.replaceAll("'", "'\\''")}'`;

/** @param {string} args */
export const nativeCommand = (args) => `${quoted(built('build/native/pigeonhole'))} ${args}`;

/** @param {string} args */
export const wasmCommand = (args) =>
  `${quoted(process.execPath)} ${quoted(built('dist/pigeonhole.cjs'))} ${args}`;

export const hasQqwing = () => !spawnSync('qqwing', ['--version']).error;

// Bash's `time` is the one portable way to a child's processor time.
const timedScript = 'TIMEFORMAT="%3R %3U %3S"; time bash -c "$1" <"$PUZZLES" >"$2/out" 2>"$2/err"';

/** @param {string} command @param {string[]} puzzles */
export function run(command, puzzles) {
  const folder = mkdtempSync(join(tmpdir(), 'pigeonhole-bench-'));
  try {
    const input = join(folder, 'in');
    writeFileSync(input, puzzles.map((line) => `${line}\n`).join(''));
    const env = { ...process.env, PUZZLES: input, LC_NUMERIC: 'C' };
    const { status, stderr } = spawnSync('bash', ['-c', timedScript, 'bench', command, folder], {
      env,
      encoding: 'utf8',
    });
    const messages = readFileSync(join(folder, 'err'), 'utf8');
    // Status 1 is a verdict on a puzzle, such as that it has no solution.
    if (status !== 0 && status !== 1)
      throw new Error(`${command} failed with status ${status}: ${messages.slice(0, 500)}`);
    const [wall = NaN, user = NaN, system = NaN] = (stderr.trim().split('\n').at(-1) ?? '')
      .split(' ')
      .map(Number);
    if (Number.isNaN(user + system)) throw new Error(`bash gave no time for ${command}: ${stderr}`);
    const ownSeconds = /^seconds: (\S+)$/m.exec(messages)?.[1];
    return {
      lines: readFileSync(join(folder, 'out'), 'utf8').split('\n').filter(Boolean),
      status,
      wall,
      seconds: ownSeconds ? Number(ownSeconds) : user + system,
      timesItself: ownSeconds !== undefined,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Seconds per puzzle for each entry: the least of several rounds in which all take turns, less the least
 * time that it takes to start up.
 * @param {Entry[]} entries @param {number} rounds
 */
export function race(entries, rounds) {
  const records = entries.map((entry) => ({ entry, full: Infinity, idle: Infinity }));
  for (let round = 0; round < rounds; round++) {
    for (const record of records) {
      const { name, command, puzzles, check, compiles } = record.entry;
      const [start, whole] = compiles ? [puzzles, [...puzzles, ...puzzles]] : [[nearlyFinished], puzzles];
      const { lines, seconds, timesItself } = run(command, whole);
      if (round === 0) checking(name, () => check?.(lines, whole));
      record.full = Math.min(record.full, seconds);
      record.idle = Math.min(record.idle, timesItself ? 0 : run(command, start).seconds);
    }
  }
  return records.map(({ entry, full, idle }) => Math.max(full - idle, resolution) / entry.puzzles.length);
}

/** How many puzzles the command does in about so many seconds, judged from ever longer trials.
 * @param {string} command @param {string[]} puzzles @param {number} seconds */
export function puzzlesWithin(command, puzzles, seconds) {
  const idle = run(command, [nearlyFinished]).seconds;
  for (let count = 10; count < puzzles.length; count *= 8) {
    const taken = run(command, puzzles.slice(0, count)).seconds - idle;
    if (taken > seconds / 8 + idle / 2) return Math.min(puzzles.length, Math.ceil((count * seconds) / taken));
  }
  return puzzles.length;
}
