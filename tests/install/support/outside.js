// Projects in temporary folders, outside the checkout.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathOf } from '../../node/support/command.js';
import { hard } from '../../node/support/puzzles.js';

/** A folder that is removed after the tests, with a copy of one of the sample projects. */
export function projectFrom(sample) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pigeonhole-')));
  after(() => rmSync(folder, { recursive: true }));
  cpSync(pathOf(`tests/install/${sample}`), folder, { recursive: true });
  return folder;
}

/** The output of a command that has to succeed. */
export function outputOf(cwd, [program, ...words], options = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, words, {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    ...options,
  });
  assert.equal(status, 0, `${program} ${words.join(' ')}\n${error ?? stdout + stderr}`);
  return stdout;
}

export function install(project, source) {
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  outputOf(project, ['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source]);
}

export function assertSolvesAndExplains(project) {
  const [{ givens, solution }] = hard;
  assert.equal(outputOf(project, ['node', 'main.js', givens]), `${solution} solved\n`);
  const command = join(project, 'node_modules/.bin/pigeonhole');
  assert.equal(outputOf(project, [command, 'solve'], { input: givens }), `${solution}\n`);
  assert.match(outputOf(project, [command, 'explain'], { input: givens }), /^1\. [^]*The puzzle is solved/);
}
