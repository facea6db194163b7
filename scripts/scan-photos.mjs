#!/usr/bin/env node
// Usage: scripts/scan-photos.mjs FOLDER
// Reads labelled photos with the native command. FOLDER/labels.tsv has a header, then a file's name and its givens
// on each line. Fails if fewer than 95% are read exactly, or if a wrong cell is not flagged.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('usage: scripts/scan-photos.mjs FOLDER');
  process.exit(2);
}

const labels = readFileSync(join(folder, 'labels.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));
const command = fileURLToPath(new URL('../build/native/pigeonhole', import.meta.url));
const files = labels.map(([name = '']) => join(folder, name));
const { stdout, stderr, error } = spawnSync(command, ['scan', '--json', ...files], { encoding: 'utf8' });
if (!stdout) throw error ?? new Error(stderr);
const records = stdout.trim().split('\n');

const tally = { photos: labels.length, exact: 0, exactButFlagged: 0, corrected: 0, wrongAndUnflagged: 0 };
for (const [index, [name, truth = '']] of labels.entries()) {
  /** @type {Partial<import('../wasm/types.ts').Reading>} */
  const { givens, placed, doubtful = [], corrected = [] } = JSON.parse(records[index] ?? '{}');
  const wrong = Array.from(truth, (_, cell) => cell)
    .filter((cell) => givens?.[cell] !== truth[cell] || (placed?.[cell] ?? '.') !== '.')
    .map((cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`);
  if (corrected.length > 0) tally.corrected++;
  if (wrong.length === 0) {
    tally.exact++;
    if (doubtful.length > 0) tally.exactButFlagged++;
  } else if (givens) {
    console.log(`${name}: wrong in ${wrong.join(' ')}; flagged ${doubtful.join(' ') || 'nothing'}`);
    if (wrong.some((cell) => !doubtful.includes(cell))) tally.wrongAndUnflagged++;
  } else {
    console.log(`${name}: refused`);
  }
}
console.table(tally);
if (tally.exact < 0.95 * tally.photos || tally.wrongAndUnflagged > 0) process.exitCode = 1;
