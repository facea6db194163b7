// What someone with only CMake and the system's compiler can do.
import assert from 'node:assert/strict';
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
  // Unoptimised, for speed. This is the one build that compiles each file alone, and so finds a missing include.
  run(['cmake', '-S', pathOf('.'), '-B', 'core', '-DCMAKE_BUILD_TYPE=None']);
  run(['cmake', '--build', 'core']);
  run(['cmake', '--install', 'core', '--prefix', prefix]);
  assert.equal(run([join(prefix, 'bin/pigeonhole'), 'solve'], givens), `${solution}\n`);

  run(['cmake', '-S', '.', '-B', 'build', `-DCMAKE_PREFIX_PATH=${prefix}`]);
  run(['cmake', '--build', 'build']);
  assert.equal(run([join(project, 'build/example'), givens]), `${solution}\nThe puzzle is solved.\n`);
});
