import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { native, pathOf } from './support/command.js';

const judge = pathOf('../shared/tools/check-techniques');
const famous = pathOf('../shared/data/logic/famous.tsv');

const explain = (input, ...flags) => native.records(['explain', ...flags], input)[0].steps;

test('the technique reference and its pictures are up to date', (t) => {
  const fresh = mkdtempSync(join(tmpdir(), 'pigeonhole-'));
  t.after(() => rmSync(fresh, { recursive: true }));
  execFileSync(pathOf('scripts/technique-reference.mjs'), ['--into', fresh]);
  const pictures = readdirSync(join(fresh, 'images/techniques'));
  assert.deepEqual(readdirSync(pathOf('docs/images/techniques')), pictures);
  for (const file of ['techniques.md', ...pictures.map((name) => `images/techniques/${name}`)]) {
    const linesIn = (folder) => readFileSync(join(folder, file), 'utf8').split('\n');
    assert.deepEqual(linesIn(pathOf('docs')), linesIn(fresh), `${file}: run scripts/technique-reference.mjs`);
  }
});

test('every case of the outside library is found', { skip: !existsSync(judge) }, () => {
  const { status, stdout } = spawnSync(judge, [native.program], { encoding: 'utf8' });
  assert.equal(status, 0, stdout);
});

// An SK loop can also be seen as a multi-sector locked set, so the longer path goes without both.
for (const [name, technique, without] of [
  ['Easter Monster', 'sk-loop', 'sk-loop,msls'],
  ['Golden Nugget', 'exocet', 'exocet'],
  ['Loki', 'tridagon', 'tridagon'],
]) {
  test(`${name}'s path shows its ${technique} and is shorter for it`, { skip: !existsSync(famous) }, () => {
    const line = readFileSync(famous, 'utf8')
      .split('\n')
      .find((row) => row.startsWith(`${name}\t`));
    const puzzle = line.split('\t')[1];
    const steps = explain(puzzle);
    const otherwise = explain(puzzle, '--without', without);
    const totalOf = (path) => path.reduce((sum, step) => sum + step.size, 0);
    assert.ok(steps.some((step) => step.technique === technique));
    assert.ok(steps.length < otherwise.length, `${steps.length} steps against ${otherwise.length}`);
    assert.ok(totalOf(steps) < totalOf(otherwise));
  });
}
