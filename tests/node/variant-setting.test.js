// What the editor is told of a draft, against a brute force on small grids.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from './support/api.js';
import { pathOf } from './support/command.js';
import { easy } from './support/puzzles.js';
import { bruteForce } from './support/variants/brute-force.js';
import { conditionsOf, range } from './support/variants/meanings.js';
import { RECIPES, samplesOf } from './support/variants/samples.js';

const sudoku = await load();
const rounds = Number(process.env.PIGEONHOLE_ROUNDS ?? 1);
const killer = JSON.parse(readFileSync(pathOf('tests/data/variants/killer-6x6.json'), 'utf8'));
const blank = (size, rules) => ({ size, grid: range(size).map(() => range(size).map(() => ({}))), ...rules });
const cellName = (size, cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

function edited(puzzle, edit) {
  const copy = JSON.parse(JSON.stringify(puzzle));
  edit(copy);
  return copy;
}

function solutionsOf(puzzle) {
  const { title: _, ...rules } = puzzle;
  const digits = range(puzzle.size).map((index) => index + 1);
  const options = puzzle.grid.flat().map(({ given, value }) => (given ? [value] : digits));
  return bruteForce(conditionsOf(rules), options, { mostSolutions: 2, mostTrials: Infinity }).solutions;
}

const countOf = (puzzle) => ['none', 'one', 'many'][solutionsOf(puzzle).length];

/** Each clue's name, and the puzzle without it. */
function removalsFrom(puzzle) {
  const { size, grid, ...rules } = puzzle;
  const inCells = grid.flat().flatMap(({ given, value, givenPencilMarks }, cell) => {
    const empty = (copy) =>
      Object.assign(copy.grid.flat()[cell], { given: false, value: undefined, givenPencilMarks: undefined });
    return given || givenPencilMarks ? [[`${value ?? ''}${cellName(size, cell)}`, empty]] : [];
  });
  const inRules = Object.entries(rules).flatMap(([key, items]) =>
    items === true || key === 'negative'
      ? [[key, (copy) => delete copy[key]]]
      : items.map((_, index) => [`${key} ${index + 1}`, (copy) => copy[key].splice(index, 1)]),
  );
  return [...inCells, ...inRules].map(([name, edit]) => ({ name, without: edited(puzzle, edit) }));
}

const namesOf = (clues) => clues.map(({ name }) => name).toSorted();

function checkSpareClues(puzzle, [solution]) {
  const spare = removalsFrom(puzzle).filter(
    ({ without }) => solutionsOf(without).join(' ') === solution.join(),
  );
  const answer = sudoku.spareClues(puzzle);
  assert.deepEqual([namesOf(answer.spare), answer.undecided], [namesOf(spare), []]);
}

function checkMends(puzzle) {
  const { mends, complete } = sudoku.mends(puzzle);
  assert.ok(complete);
  for (const mend of mends) assert.equal(mend.solutions, countOf(mend.puzzle), mend.text);
  const culprits = removalsFrom(puzzle).filter(({ without }) => countOf(without) !== 'none');
  const changed = (change) => mends.filter((mend) => mend.change === change);
  assert.deepEqual(namesOf(changed('remove').map(({ clue }) => clue)), namesOf(culprits));
  const retyped = puzzle.grid.flat().flatMap(({ given, value }, cell) =>
    range(given ? puzzle.size : 0)
      .filter(
        (index) => countOf(edited(puzzle, (copy) => (copy.grid.flat()[cell].value = index + 1))) !== 'none',
      )
      .map((index) => `${value}${cellName(puzzle.size, cell)} ${index + 1}`),
  );
  const offered = changed('value').map(({ clue, value }) => `${clue.name} ${value}`);
  assert.deepEqual(offered.filter((mend) => /^\d/.test(mend)).toSorted(), retyped.toSorted());
}

test('for every kind of rule, the answers are those of a brute force', () => {
  const seen = [0, 0, 0];
  for (const name of Object.keys(RECIPES)) {
    for (const { puzzle, solutions } of samplesOf(name, rounds, [
      Math.min(...(RECIPES[name].sizes ?? [4])),
    ])) {
      const count = Math.min(2, solutions.length);
      const possible = solutions.flatMap((digits) =>
        digits.map((digit, cell) => digit + cellName(puzzle.size, cell)),
      );
      seen[count] += 1;
      try {
        assert.equal(sudoku.inspect(puzzle).solutions, ['none', 'one', 'many'][count]);
        const found = sudoku.trueCandidates(puzzle);
        assert.deepEqual([new Set(found.possible), found.undecided], [new Set(possible), []]);
        if (count === 0) checkMends(puzzle);
        if (count === 1) checkSpareClues(puzzle, solutions);
      } catch (cause) {
        throw new Error(`${name}: ${JSON.stringify(puzzle)}: ${cause.message}`, { cause });
      }
    }
  }
  assert.ok(Math.min(...seen) > 20, String(seen));
});

const slipsIn = (puzzle, lang) => sudoku.inspect(puzzle, { lang }).slips;
const withSums = (sums) =>
  edited(killer, ({ killercage }) =>
    Object.entries(sums).map(([at, value]) => (killercage[at].value = value)),
  );

test('a mistyped sum is told with its gap, and its true value is among the mends', () => {
  assert.deepEqual(slipsIn(killer), []);
  for (const [index, { value }] of killer.killercage.entries()) {
    const puzzle = withSums({ [index]: String(value - 1) });
    if (!sudoku.inspect(puzzle).playable) continue;
    assert.equal(slipsIn(puzzle)[0].text, 'The cages add up to 125, which is 1 less than the grid’s 126.');
    const right = sudoku.mends(puzzle).mends.filter((mend) => mend.change === 'value');
    assert.ok(right.some((mend) => mend.clue.name === `killercage ${index + 1}` && mend.value === value));
  }
  const { mends } = sudoku.mends(withSums({ 3: '11' }));
  assert.deepEqual([mends[0].change, mends[0].solutions], ['value', 'one']);
  assert.ok(mends.some(({ text }) => text === 'Change the 11 cage at r2c3 to 9.'));
});

test('a cell in its neighbour’s cage is found, though the sums agree', () => {
  const puzzle = edited(killer, ({ killercage: [first, second] }) => {
    second.cells = second.cells.filter((cell) => cell !== 'R2C2');
    first.cells.push('R2C2');
  });
  assert.deepEqual(slipsIn(puzzle), []);
  const move = sudoku
    .mends(puzzle)
    .mends.find(({ change, cells }) => change === 'move' && cells[0] === 'r2c2');
  assert.equal(move.text, 'Move r2c2 from the 6 cage at r1c1 to the 14 cage at r1c2.');
  assert.deepEqual(solutionsOf(move.puzzle), solutionsOf(killer));
});

test('of two slips, one is shown as a few clues that cannot all hold', () => {
  const pair = (row, column, value) => ({ cells: [`R${row}C${column}`, `R${row}C${column + 1}`], value });
  const puzzle = blank(4, {
    killercage: [pair(1, 1, '3'), pair(1, 3, '4'), pair(4, 1, '7'), pair(4, 3, '6')],
  });
  const { mends, conflict } = sudoku.mends(puzzle);
  assert.deepEqual([mends, namesOf(conflict)], [[], ['killercage 3', 'killercage 4']]);
});

test('slips name their cells, in every language', () => {
  const drafts = {
    'bad-item': [withSums({ 0: '60' }), ['r1c1', 'r2c1']],
    uncaged: [edited(killer, ({ killercage }) => killercage.shift()), ['r1c1', 'r2c1']],
    'no-sum': [withSums({ 0: '' }), ['r1c1', 'r2c1']],
    'total-over': [withSums({ 0: '7' }), []],
    overlap: [edited(killer, ({ killercage }) => killercage[0].cells.push('R2C2')), ['r2c2']],
    'split-cage': [blank(4, { killercage: [{ cells: ['R1C1', 'R2C2'] }] }), ['r1c1', 'r2c2']],
    'region-size': [edited(blank(4), ({ grid }) => (grid[0][0].region = null)), ['r1c2', 'r2c1', 'r2c2']],
    'no-region': [
      edited(blank(4), ({ grid }) => [0, 1, 4, 5].map((cell) => (grid.flat()[cell].region = null))),
      ['r1c1', 'r1c2', 'r2c1', 'r2c2'],
    ],
    clash: [
      edited(blank(9), ({ grid }) => (grid[0][0] = grid[8][0] = { value: 3, given: true })),
      ['r1c1', 'r9c1'],
    ],
  };
  for (const [kind, [puzzle, cells]] of Object.entries(drafts)) {
    const slips = ['en', 'zh-Hans', 'zh-Hant'].map((lang) => slipsIn(puzzle, lang));
    for (const [slip, ...more] of slips) {
      assert.deepEqual([slip.kind, slip.cells, more], [kind, cells, []]);
      assert.doesNotMatch(slip.text, /[{}]|killercage|^$/);
    }
    assert.notEqual(slips[0][0].text, slips[1][0].text);
  }
});

test('all faults are listed at once, and the other methods refuse them', () => {
  const puzzle = edited(withSums({ 0: '60', 3: '1' }), ({ grid }) => (grid[0][0].region = 1));
  const { playable, solutions, slips } = sudoku.inspect(puzzle);
  assert.deepEqual(
    [playable, solutions, ...slips.map(({ text }) => text)],
    [
      false,
      'unknown',
      'The region at r1c2 needs 6 cells, and has 5.',
      'The region at r1c1 needs 6 cells, and has 7.',
      'The cage at r1c1 cannot add up to 60: its sum must be from 3 to 11.',
      'The cage at r2c3 cannot add up to 1: its sum must be from 3 to 11.',
    ],
  );
  assert.throws(() => sudoku.mends(puzzle), { code: 'bad-rule' });
  assert.throws(() => sudoku.inspect({ ...killer, japanesesums: [{}] }), { code: 'unknown-rule' });
});

test('a classic puzzle is a draft too', () => {
  assert.equal(sudoku.inspect(JSON.parse(sudoku.convert(easy.givens, 'fpuzzles'))).solution, easy.solution);
});

test('what the budget does not reach is undecided, and stopping is no answer', () => {
  const few = sudoku.trueCandidates(blank(9), { budget: 3 });
  assert.ok(few.possible.length >= 81 && few.undecided.length > 0);
  assert.equal(few.possible.length + few.undecided.length, 729);
  assert.equal(sudoku.spareClues(killer, { budget: 3 }).undecided.length, killer.killercage.length - 2);
  assert.equal(sudoku.mends(withSums({ 3: '11' }), { budget: 3 }).complete, false);
  const reports = [];
  const onProgress = (progress) => reports.push(progress) < 4;
  assert.throws(() => sudoku.spareClues(killer, { onProgress }), { code: 'stopped' });
  assert.deepEqual(reports.at(-1), { done: 2, of: killer.killercage.length });
});
