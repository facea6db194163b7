// What a board is told of a variant, by the package's engines and by the page's.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadPageEngine } from '../../dist/page.js';
import { loadVariantEngine } from '../../dist/variants.js';
import { load } from './support/api.js';
import { pathOf } from './support/command.js';
import { easy } from './support/puzzles.js';

const sudoku = await load();
const small = await loadPageEngine(new URL('../../dist/page-engine.wasm', import.meta.url));
const page = small.withVariants(await loadVariantEngine({}));

const killer = JSON.parse(readFileSync(pathOf('tests/data/variants/killer-6x6.json'), 'utf8'));
const blank = (rules) => ({
  size: 4,
  grid: Array.from({ length: 4 }, () => Array.from({ length: 4 }, () => ({}))),
  ...rules,
});
const game = (puzzle, placed, struck) => ({ version: 2, puzzle, placed, struck });
const digitsOf = (line, size) =>
  [...line].map((digit, at) => `${digit}r${Math.floor(at / size) + 1}c${(at % size) + 1}`);

test('a layout has the peers, clashes and sentences of the rules', () => {
  const puzzle = blank({
    thermometer: [{ lines: [['R1C1', 'R2C1', 'R3C1']] }],
    difference: [{ cells: ['R4C3', 'R4C4'] }],
    odd: [{ cell: 'R1C4' }],
    'diagonal-': true,
  });
  const layout = sudoku.layout(puzzle);
  assert.deepEqual(layout.peers[0], [1, 2, 3, 4, 5, 8, 10, 12, 15]);
  assert.deepEqual(layout.houses.d1, [0, 5, 10, 15]);
  assert.deepEqual(layout.allowed[3], [1, 3]);
  assert.deepEqual(layout.clashes[0].find(({ cell }) => cell === 8).against[0], [1, 2]);
  assert.deepEqual(layout.parts[4], ['cell 2 of 3 on the thermometer from r1c1']);
  assert.deepEqual(layout.sentences, [
    'Fill each row, column and box with the digits 1 to 4, once each.',
    'Digits rise along a thermometer, from its bulb to its tip.',
    'A white dot joins digits that differ by 1.',
    'A cell with a grey circle holds an odd digit.',
    'No digit repeats along a marked diagonal.',
    'Not every possible dot need be shown.',
  ]);
  assert.match(sudoku.layout(puzzle, { lang: 'zh-Hant' }).sentences[1], /溫度計/);
  assert.throws(() => sudoku.layout(easy.givens), { code: 'variant-only' });
});

test('a full grid is solved only if its sums and other rules hold', () => {
  const placed = digitsOf(sudoku.solve(killer).solution, 6);
  assert.deepEqual(sudoku.conflicts(game(killer, placed)), { cells: [], solved: true });
  assert.deepEqual(sudoku.conflicts(game(killer, placed.slice(1))), { cells: [], solved: false });
  const full = digitsOf('1234341221434321', 4);
  const cage = blank({ killercage: [{ cells: ['R1C1', 'R1C2'], value: '5' }] });
  assert.deepEqual(sudoku.conflicts(game(cage, full)), { cells: ['r1c1', 'r1c2'], solved: false });
  assert.deepEqual(sudoku.conflicts(game(cage, ['2r1c1', '2r4c1'])).cells, ['r1c1', 'r4c1']);
  const sandwich = (value) => blank({ sandwichsum: [{ cell: 'R1C0', value }] });
  assert.equal(sudoku.conflicts(game(sandwich('5'), full)).solved, true);
  assert.equal(sudoku.conflicts(game(sandwich('3'), full)).cells.length, 4);
});

test("a cage's combinations follow its digits and candidates", () => {
  const cage = blank({ killercage: [{ cells: ['R1C1', 'R1C2'], value: '5' }] });
  const possible = (...work) =>
    sudoku
      .combinations(game(cage, ...work), 'killercage 1')
      .map((set) => `${set.digits.join('')}${set.possible ? '' : ' gone'}`);
  assert.deepEqual(possible(), ['14', '23']);
  assert.deepEqual(possible(['3r1c2']), ['14 gone', '23']);
  assert.deepEqual(possible([], ['2r1c1', '3r1c1']), ['14', '23 gone']);
  assert.throws(() => sudoku.combinations(cage, 'killercage 2'), /killercage 2/);
});

test('a sum is given for whole cages and filled cells, and gives no innie away', () => {
  const twoCages = ['r3c1', 'r4c1', 'r3c2', 'r4c2', 'r4c3'];
  assert.equal(sudoku.sum(killer, twoCages), 15);
  assert.equal(sudoku.sum(killer, [...twoCages, 'r3c3']), 21);
  assert.equal(sudoku.sum(killer, ['r3c3']), null);
  assert.equal(sudoku.sum(game(killer, ['2r3c1', '6r3c3']), ['r4c1', 'r3c3']), 10);
});

test("a killer's game is reviewed, and a wrong digit is proved wrong", () => {
  const { remarks, next } = sudoku.review(killer, [{ place: ['5r3c3'] }]);
  assert.deepEqual([remarks[0].kind, remarks[0].move], ['mistake', '5r3c3']);
  assert.equal(sudoku.verify({ ...remarks[0].position, steps: remarks[0].steps }).steps > 0, true);
  assert.ok(sudoku.techniques({ variants: true }).some(({ id }) => id === next.technique));
});

test("the page's engines together give the answers of the package's", () => {
  const sample = (name) => readFileSync(pathOf(`tests/data/variant-formats/${name}`));
  for (const use of [
    (engine) => engine.read(sample('killer-scl.txt'), { variants: true }),
    (engine) => engine.read(sample('size-6x6.txt'), { variants: true, lang: 'zh-Hans' }),
    (engine) => engine.read(sudoku.convert(easy.givens, 'fpuzzles-link')),
    (engine) => engine.convert(killer, 'fpuzzles-link'),
    (engine) => engine.hint(game(killer, ['6r3c3'])),
    (engine) => engine.convert({ givens: easy.givens }, 'fpuzzles'),
    (engine) => engine.layout(killer),
    (engine) => engine.techniques({ variants: true }),
    (engine) => engine.hint(easy.givens),
    (engine) => engine.solve(easy.givens),
    (engine) => engine.draw(easy.givens, { step: 1 }),
    (engine) => engine.draw(killer),
    (engine) => engine.book([easy.givens, killer]),
    (engine) => engine.generate({ variant: 'killer', size: 6, seed: 1 }),
  ]) {
    assert.deepEqual(use(page), use(sudoku), String(use));
  }
});
