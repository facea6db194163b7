// The engine as the page loads it, in two parts.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { loadInParts } from '../../dist/in-parts.js';
import { load } from '../../dist/index.js';
import { easy, hard, mistakenGame } from './support/puzzles.js';

const addressOf = (file) => new URL(`../../dist/${file}`, import.meta.url).href;
const parts = { first: addressOf('engine-first.wasm'), rest: addressOf('engine-rest.wasm') };
const whole = await load();

function hintsToTheEnd(sudoku, link) {
  const passages = [];
  let { position } = sudoku.read(link, { limit: 1 })[0];
  assert.equal(sudoku.solve(position).solutions, 'one');
  assert.deepEqual(sudoku.check(position).mistakes, []);
  for (let { steps } = sudoku.hint(position); steps.length > 0; { steps } = sudoku.hint(position)) {
    passages.push(sudoku.walk(position, steps[0].proof, { lang: 'zh-Hans' }));
    position = sudoku.apply(position, steps);
  }
  return passages;
}

test('the first part alone opens a link and gives its hints', async () => {
  const ask = await loadInParts({ ...parts, rest: addressOf('absent.wasm') });
  for (const { givens } of [easy, ...hard]) {
    const link = `https://example.org/index.html#p=${givens}`;
    assert.deepEqual(await ask((sudoku) => hintsToTheEnd(sudoku, link)), hintsToTheEnd(whole, link));
  }
  assert.equal((await ask((sudoku) => sudoku.hint(mistakenGame))).ending, 'mistake');
});

test('a failure to fetch the rest leaves hints working', async () => {
  const ask = await loadInParts({ ...parts, rest: addressOf('absent.wasm') });
  await assert.rejects(
    ask((sudoku) => sudoku.rate(easy.givens)),
    { code: 'ENOENT' },
  );
  assert.deepEqual(await ask((sudoku) => sudoku.hint(easy.givens)), whole.hint(easy.givens));
});

test('the rest is fetched when it is called, and gives the answers of the whole', async () => {
  const { givens } = hard[0];
  for (const use of [
    (sudoku) => sudoku.rate(givens),
    (sudoku) => sudoku.generate({ seed: 1, grade: 'hard' }),
    (sudoku) => sudoku.explain(givens, { techniques: [] }),
    (sudoku) => sudoku.read(whole.convert(givens, 'marks')),
    (sudoku) => sudoku.classic(givens, 'trial'),
  ]) {
    const ask = await loadInParts(parts);
    assert.deepEqual(await ask(use), use(whole));
  }
});

test('the first part leaves the page 52 KB of the 250 that a first hint may take', () => {
  const { length } = gzipSync(readFileSync(new URL(parts.first)), { level: 9 });
  assert.ok(length <= 198_000, `${length} bytes`);
});
