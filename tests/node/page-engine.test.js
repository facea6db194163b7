// The engine as the page loads it, built for size.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { compile, instantiate } from '../../dist/compile.js';
import { loadPageEngine } from '../../dist/page.js';
import createVariantEngine from '../../dist/variant-engine.js';
import { load } from './support/api.js';
import { hard, mistakenGame } from './support/puzzles.js';

const file = new URL('../../dist/page-engine.wasm', import.meta.url);

test("the page's engine gives the answers of the package's", async () => {
  const [small, fast] = await Promise.all([loadPageEngine(file), load()]);
  const [{ givens }] = hard;
  for (const use of [
    (sudoku) => sudoku.solve(givens),
    (sudoku) => sudoku.hint(mistakenGame),
    (sudoku) => sudoku.explain(givens, { lang: 'zh-Hans' }),
    (sudoku) => sudoku.explain(givens, { techniques: [] }),
    (sudoku) => sudoku.walk(givens, sudoku.hint(givens).steps[0].proof),
    (sudoku) => sudoku.why(givens, '8r1c3'),
    (sudoku) => sudoku.rate(givens),
    (sudoku) => sudoku.generate({ seed: 1, grade: 'hard' }),
    (sudoku) => sudoku.read(sudoku.convert(givens, 'marks')),
    (sudoku) => sudoku.classic(givens, 'trial'),
  ]) {
    assert.deepEqual(use(small), use(fast), String(use));
  }
});

test('with the other readers it converts a position as the package does, or refuses alike', async () => {
  const variants = await instantiate(
    createVariantEngine,
    await compile(new URL('variant-engine.wasm', file)),
  );
  const [whole, fast] = [(await loadPageEngine(file)).withVariants(variants), await load()];
  const position = { givens: hard[0].givens };
  for (const { id } of fast.formats())
    assert.equal(whole.convert(position, id), fast.convert(position, id), id);
  for (const sudoku of [whole, fast])
    assert.throws(() => sudoku.convert(position, 'png'), { code: 'option', message: /“png”.*fpuzzles/ });
});

test("the page's engine is at most 340 KB gzipped", () => {
  const { length } = gzipSync(readFileSync(file));
  assert.ok(length <= 340_000, `${length} bytes`);
});
