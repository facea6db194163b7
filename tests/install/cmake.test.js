// What someone with only CMake and the system's compiler can do.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { pathOf } from '../node/support/command.js';
import { hard } from '../node/support/puzzles.js';
import { outputOf, projectFrom } from './support/outside.js';

const project = projectFrom('cmake-project');
const prefix = join(project, 'prefix');
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.endsWith('/compilers/bin'))
  .join(delimiter);
const run = (words, input) =>
  outputOf(project, words, {
    env: { PATH, CMAKE_BUILD_PARALLEL_LEVEL: process.env.CMAKE_BUILD_PARALLEL_LEVEL },
    input,
  });

test('the installed command and library solve a puzzle', () => {
  const [{ givens, solution }] = hard;
  // Unoptimised, for speed. This is the one native build without precompiled headers, which would hide a missing include.
  run(['cmake', '-S', pathOf('.'), '-B', 'core', '-DCMAKE_BUILD_TYPE=None']);
  run(['cmake', '--build', 'core']);
  run(['cmake', '--install', 'core', '--prefix', prefix]);
  assert.equal(run([join(prefix, 'bin/pigeonhole'), 'solve'], givens), `${solution}\n`);

  run(['cmake', '-S', '.', '-B', 'build', `-DCMAKE_PREFIX_PATH=${prefix}`]);
  run(['cmake', '--build', 'build']);
  assert.equal(run([join(project, 'build/example'), givens]), `${solution}\nThe puzzle is solved.\n`);
});

// These use what the test above has installed.
const headerFolder = join(prefix, 'include/pigeonhole');
const compile = (...words) => run(['c++', '-std=c++20', `-I${headerFolder}`, ...words]);

test('the listed headers are installed, and each compiles by itself', () => {
  const headers = readdirSync(headerFolder, { recursive: true }).filter((name) => name.endsWith('.hpp'));
  const listed = readFileSync(pathOf('cmake/installed-headers.txt'), 'utf8').trim().split('\n');
  assert.deepEqual(headers.toSorted(), listed.toSorted());
  // Most of the time would go on reading the standard headers again for each.
  const standard = ['algorithm', 'bitset', 'functional', 'memory', 'optional', 'span', 'string', 'variant'];
  writeFileSync(join(project, 'standard.hpp'), standard.map((name) => `#include <${name}>\n`).join(''));
  compile('standard.hpp');
  compile(
    '-fsyntax-only',
    '-include',
    'standard.hpp',
    '-xc++',
    ...headers.map((name) => join(headerFolder, name)),
  );
});

test("the manual's program gives a hint through the public header", () => {
  const [{ givens }] = hard;
  const [, source] = /```cpp\n([^`]*)```/.exec(readFileSync(pathOf('docs/library.md'), 'utf8'));
  writeFileSync(join(project, 'main.cpp'), source);
  run(['cmake', '--build', 'build']);
  const { steps } = JSON.parse(run([join(prefix, 'bin/pigeonhole'), 'hint', '--json'], givens));
  assert.equal(run([join(project, 'build/example'), givens]), `${steps[0].words.text}\n`);
});
