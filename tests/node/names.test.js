import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  candidateName,
  candidatesOf,
  cellIndex,
  cellName,
  load,
  parseCandidate,
  parseCell,
  parseMove,
} from './support/api.js';
import { pathOf } from './support/command.js';
import { hard } from './support/puzzles.js';

const sudoku = await load();

test('names are taken apart and put together, at any size', () => {
  assert.deepEqual(parseCandidate('12r10c16'), { digit: 12, row: 10, column: 16 });
  assert.deepEqual(parseMove('-5r1c2'), { digit: 5, row: 1, column: 2, strike: true });
  assert.equal(candidateName(parseMove('5r1c2')), '5r1c2');
  assert.equal(cellName(parseCell('r9c3')), 'r9c3');
  assert.deepEqual([cellIndex(parseCell('r2c1')), cellIndex(parseCell('r2c1'), 6)], [9, 6]);
  for (const name of ['0r1c1', '5r1c17', 'r1c1', '5r1c2 ', undefined])
    assert.throws(() => parseCandidate(name), /is not a name such as "5r1c2"/);
});

test("a position's candidates are the engine's", () => {
  const [{ givens }] = hard;
  const after = sudoku.apply(givens, sudoku.explain(givens).steps.slice(0, 12));
  for (const position of [{ givens }, after]) {
    const { placed, candidates } = sudoku.apply(position, []);
    const listed = Array.from({ length: 81 }, (_, cell) =>
      Number(givens[cell]) || Number(placed[cell])
        ? []
        : [...candidates.slice(cell * 9, cell * 9 + 9)].filter(Number).map(Number),
    );
    assert.deepEqual(candidatesOf(position), listed);
  }
  assert.throws(() => candidatesOf(givens), /takes a position/);
});

test("a variant's candidates follow its rules", () => {
  const puzzle = JSON.parse(readFileSync(pathOf('tests/data/variants/killer-6x6.json'), 'utf8'));
  puzzle.difference = [{ cells: ['R2C3', 'R2C4'] }];
  const position = { version: 2, puzzle, placed: ['3r2c3', '5r1c3'], struck: ['1r6c6'] };
  const open = candidatesOf(position, sudoku.layout(position));
  assert.deepEqual([open[3], open[8], open[9], open[35]], [[1, 2, 3, 4, 6], [], [2, 4], [2, 3, 4, 5, 6]]);
});
