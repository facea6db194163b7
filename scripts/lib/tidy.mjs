#!/usr/bin/env node
// Runs clang-tidy on the files named. It spends seconds on the standard headers of each translation unit, so many
// files are included into one. Those whose private names clash wait for a later batch.
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';

const batchSize = 40;
// Each check goes through all the standard headers, so the time follows their number.
const fewerChecks = process.env.PIGEONHOLE_QUICK_LINT
  ? ['--checks=-misc-*,-modernize-*,-readability-*,readability-function-cognitive-complexity']
  : [];
const jobs = Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? availableParallelism());

mkdirSync('build', { recursive: true });
const scratch = mkdtempSync(resolve('build/lint-'));
// Only the training of the recogniser needs FreeType, so it may be missing.
const freetype = '/usr/include/freetype2';
const isCheckable = (/** @type {string} */ file) =>
  file !== 'scripts/training/fonts.cpp' || existsSync(freetype);
const commonFlags = [
  `-isystem${freetype}`,
  '-std=c++20',
  '-Wall',
  '-Wextra',
  '-Wno-missing-field-initializers',
  '-ferror-limit=0',
].concat(
  ['core', 'tests', scratch].map((folder) => `-I${resolve(folder)}`),
  '-DPIGEONHOLE_VERSION="0"',
);

/** @typedef {{ files: string[], flags: string[] }} Batch */

/**
 * @param {string} program
 * @param {string[]} words
 * @returns {Promise<{ passed: boolean, output: string }>}
 */
function run(program, words) {
  return new Promise((done) => {
    execFile(program, words, { maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      done({ passed: !error, output: stdout + (stderr || (error?.message ?? '')) }),
    );
  });
}

let units = 0;
/** @param {string[]} files */
function unitOf(files) {
  const unit = `${scratch}/unit-${units++}.cpp`;
  writeFileSync(
    unit,
    files.map((file) => `#include "${file}"  // NOLINT(bugprone-suspicious-include)\n`).join(''),
  );
  return unit;
}

/**
 * The files that compile together, with the first always among them.
 * @param {Batch} batch
 * @returns {Promise<string[]>}
 */
async function agreeable({ files, flags }) {
  if (files.length === 1) return files;
  const { passed, output } = await run('clang++', [...flags, '-fsyntax-only', unitOf(files)]);
  if (passed) return files;
  const faulty = new Set(output.match(/^[^:\n]+(?=:\d+:\d+: (fatal )?error)/gm));
  const rest = files.filter((file, index) => index === 0 || !faulty.has(file));
  return agreeable({ files: rest.length < files.length ? rest : files.slice(0, files.length >> 1), flags });
}

/** @param {Batch[]} queue */
async function work(queue) {
  for (let batch = queue.shift(); batch; batch = queue.shift()) {
    const files = await agreeable(batch);
    const left = batch.files.filter((file) => !files.includes(file));
    if (left.length > 0) queue.push({ files: left, flags: batch.flags });
    const { passed, output } = await run('clang-tidy', [
      '--quiet',
      ...fewerChecks,
      unitOf(files),
      '--',
      ...batch.flags,
    ]);
    if (passed) continue;
    console.error(output);
    process.exitCode = 1;
  }
}

/**
 * @param {string[]} files
 * @param {() => string[]} moreFlags
 * @returns {Batch[]}
 */
function batchesOf(files, moreFlags) {
  const count = Math.ceil(files.length / batchSize);
  const size = Math.ceil(files.length / count);
  return Array.from({ length: count }, (_, index) => ({
    files: files.slice(index * size, (index + 1) * size).map((file) => resolve(file)),
    flags: [...moreFlags(), ...commonFlags],
  }));
}

const emscriptenFlags = () => [
  ...execFileSync('em++', ['--cflags'], { encoding: 'utf8' }).trim().split(' '),
  '-msimd128',
];

// A header is checked through the sources that include it, unless only headers are named.
const named = process.argv.slice(2).filter(isCheckable).toSorted();
const sources = named.some((file) => file.endsWith('.cpp'))
  ? named.filter((file) => file.endsWith('.cpp'))
  : named;
const isBinding = (/** @type {string} */ file) => file.startsWith('wasm/');
const isVariant = (/** @type {string} */ file) => /^(core|tests)\/variants\//.test(file);
const queue = [
  ...batchesOf(
    sources.filter((file) => !isBinding(file) && !isVariant(file)),
    () => [],
  ),
  ...batchesOf(sources.filter(isVariant), () => [
    `-I${resolve('core/variants')}`,
    '-Dpigeonhole=pigeonhole_variants',
    '-DPIGEONHOLE_VARIANTS',
  ]),
  ...batchesOf(sources.filter(isBinding), emscriptenFlags),
];

try {
  const catalogue = [`-DSOURCE=${resolve('core/words/catalogue')}`, `-DOUTPUT=${scratch}/catalogue.inc`];
  execFileSync('cmake', [...catalogue, '-P', 'cmake/catalogue.cmake']);
  writeFileSync(`${scratch}/scan_weights.inc`, readFileSync('core/scan/weights.bin').join());
  await Promise.all(Array.from({ length: jobs }, () => work(queue)));
} finally {
  rmSync(scratch, { recursive: true });
}
