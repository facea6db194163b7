import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const pathOf = (relative) => fileURLToPath(new URL(`../../../${relative}`, import.meta.url));

function commandAt(name, program) {
  function run(words, input = '') {
    const { status, stdout, stderr, error } = spawnSync(program, words, {
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    // A command that refuses its arguments never reads its input.
    if (error && error.code !== 'EPIPE') throw error;
    return { status, stdout, stderr };
  }
  const records = (words, input) =>
    linesOf(run([...words, '--json'], input).stdout).map((line) => JSON.parse(line));
  return { name, program, run, records };
}

export const linesOf = (text) => text.split('\n').slice(0, -1);
export const textOf = (lines) => lines.map((line) => `${line}\n`).join('');

export const native = commandAt('native', pathOf('build/native/pigeonhole'));
export const wasm = commandAt('wasm', pathOf('dist/pigeonhole.cjs'));
