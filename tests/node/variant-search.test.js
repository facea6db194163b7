// An f-puzzles object goes straight to the variant engine if it is plain. That must never show in an answer.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from './support/api.js';
import { pathOf } from './support/command.js';
import { twoSolutions } from './support/puzzles.js';

const sudoku = await load();
const killer = JSON.parse(readFileSync(pathOf('tests/data/variant-formats/killer.json'), 'utf8'));
const classic = JSON.parse(sudoku.convert(twoSolutions, 'fpuzzles'));

const gridOf = (size, cellAt = () => ({})) =>
  Array.from({ length: size }, (_, row) => Array.from({ length: size }, (__, column) => cellAt(row, column)));
const small = { size: 4, grid: gridOf(4), thermometer: [{ lines: [['R1C1', 'R1C2', 'R1C3']] }] };
const withCorner = (cell) => ({
  ...small,
  grid: gridOf(4, (row, column) => (row + column === 0 ? cell : {})),
});

const puzzles = {
  killer,
  small,
  classic,
  'classic with its boxes renumbered': {
    ...classic,
    grid: gridOf(9, (row, column) => ({
      ...classic.grid[row][column],
      region: 8 - 3 * Math.floor(row / 3) - Math.floor(column / 3),
    })),
  },
  'a title': { ...small, title: '數獨 \ud83d', author: 'A "B"' },
  'a long title': { ...small, title: '數'.repeat(30_000) },
  prose: { ...small, ruleset: 'Digits on the grey line are odd.' },
  'a drawing': { ...small, line: [{ lines: [['R2C1', 'R2C2']] }] },
  'an unknown rule': { ...small, japanesesums: [{ cell: 'R0C1' }] },
  'a bad rule': { ...small, killercage: [{ cells: ['R1C1', 'R5C1'] }] },
  'rules that are off': { ...small, antiknight: false, arrow: [] },
  'a given': withCorner({ value: 2, given: true }),
  'a given in quotes': withCorner({ value: '2', given: true }),
  'a given that is out of range': withCorner({ value: 5, given: true }),
  'a given that is only said to be': withCorner({ value: 2, given: 'yes' }),
  'a digit of the player': withCorner({ value: 2 }),
  'marks of the player': withCorner({ centerPencilMarks: [2, 3] }),
  'marks of the setter': withCorner({ givenPencilMarks: [2, 3] }),
  'an unknown mark': withCorner({ fog: true }),
  'no solution': withCorner({ value: 4, given: true }),
};

function outcomeOf(call) {
  try {
    return call();
  } catch (error) {
    return error.toJSON();
  }
}

test('solve and count answer alike with and without an option that changes nothing', () => {
  for (const [name, puzzle] of Object.entries(puzzles)) {
    for (const input of [puzzle, JSON.stringify(puzzle), JSON.stringify(puzzle, null, 2)]) {
      for (const [method, options] of [
        ['solve'],
        ['count'],
        ['count', { limit: 2 }],
        ['count', { limit: -1 }],
      ]) {
        assert.deepEqual(
          outcomeOf(() => sudoku[method](input, options)),
          outcomeOf(() => sudoku[method](input, { ...options, lang: 'en' })),
          `${method} of ${name}`,
        );
      }
    }
  }
});

test('the counts are right, and what was not read is still told', () => {
  // Each of the 24 first rows starts 12 of the 288 grids, and 4 of them rise for three cells.
  assert.equal(sudoku.count(small), 48);
  assert.equal(sudoku.count(puzzles['a digit of the player']), 12);
  assert.equal(sudoku.count(puzzles['no solution']), 0);
  assert.equal(sudoku.solve(puzzles.prose).warnings[0].code, 'unread-prose');
});
