// Effort, puzzles made to order, and series.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './support/api.js';
import { linesOf, native, textOf } from './support/command.js';

const sudoku = await load();
const made = (...flags) => linesOf(native.run(['generate', '--seed=1', ...flags]).stdout);
const rated = (puzzles) => native.records(['rate', '--effort'], textOf(puzzles));
const countOf = (givens) => givens.replaceAll('.', '').length;
const within = (value, least, most) => assert.ok(least <= value && value <= most, `${value}`);

test('effort is given only when asked for, and is the same in both builds', () => {
  const [givens] = made('--grade=hard');
  const { effort, ...rest } = sudoku.rate(givens, { effort: true });
  assert.deepEqual(rest, sudoku.rate(givens));
  assert.equal(
    native.run(['rate', '--effort'], givens).stdout,
    `${native.run(['rate'], givens).stdout.trim()} ${effort}\n`,
  );
  // A last digit is ten twelfths as hard as a hidden single, squared.
  assert.equal(sudoku.rate(`.${sudoku.solve(givens).solution.slice(1)}`, { effort: true }).effort, 1);
  assert.ok(sudoku.rate('2x2:2_1l4_2', { effort: true }).effort > 8);
});

test('effort tells apart the puzzles of one grade, and rises from grade to grade', () => {
  const medians = ['easy', 'medium', 'hard'].map((grade) => {
    const efforts = rated(made(`--grade=${grade}`, '--count=50'))
      .map(({ effort }) => effort)
      .toSorted((a, b) => a - b);
    if (grade !== 'easy') assert.ok(new Set(efforts).size >= 35 && efforts[45] > 1.5 * efforts[5], grade);
    return efforts[25];
  });
  assert.ok(medians[1] > 1.5 * medians[0] && medians[2] > 1.5 * medians[1], `${medians}`);
});

test('a puzzle has the effort, the givens and the hardest technique that were asked for', () => {
  const puzzles = made(
    '--count=5',
    '--effort',
    '150-200',
    '--givens=28-32',
    '--hardest=pointing..naked-pair',
  );
  assert.equal(new Set(puzzles).size, 5);
  for (const givens of puzzles) within(countOf(givens), 28, 32);
  for (const { effort, techniques } of rated(puzzles)) {
    within(effort, 150, 200);
    assert.match(techniques.at(-1), /^(pointing|claiming|naked-pair)$/);
  }
  const request = { effort: [150, 200], givens: [28, 32], hardest: ['pointing', 'naked-pair'] };
  assert.equal(sudoku.generate({ seed: 1, index: 4, ...request }).givens, puzzles[4]);

  assert.equal(countOf(made('--givens=20')[0]), 20);
  within(countOf(sudoku.generate({ seed: 1, givens: [60, Infinity] }).givens), 60, 80);
  within(rated([sudoku.generate({ seed: 1, effort: [null, 20] }).givens])[0].effort, 1, 20);
  assert.equal(rated(made('--hardest=x-wing', '--symmetry=rotate180'))[0].techniques.at(-1), 'x-wing');
});

test('a request that is malformed or cannot be met ends with its reason', () => {
  for (const [request, code, message] of [
    [{ givens: 16 }, 'out-of-reach', /17 to 80 givens/],
    [{ grade: 'easy', hardest: 'x-wing' }, 'out-of-reach', /must agree/],
    [{ technique: 'x-wing', hardest: [null, 'pointing'] }, 'out-of-reach', /must agree/],
    [{ grade: 'easy', effort: [900, null], budget: 200 }, 'out-of-reach', /budget of 200/],
    [{ givens: [30, 25] }, 'option', /“givens”.*24-28/],
    [{ effort: 'much' }, 'option', /“effort”.*much/],
    [{ hardest: 'guessing' }, 'option', /“hardest”.*guessing/],
  ]) {
    assert.throws(() => sudoku.generate({ seed: 1, ...request }), { code, message });
  }
  assert.equal(native.run(['generate', '--givens=16']).status, 1);
  assert.equal(native.run(['generate', '--effort=-']).status, 2);
});

test('each series has puzzles of its own, which change with its period', () => {
  const issue = (date, options) => sudoku.daily(date, { grade: 'easy', ...options }).givens;
  const days = [...Array(9).keys()].map((day) =>
    new Date(Date.UTC(2026, 11, 27 + day)).toJSON().slice(0, 10),
  );
  const names = [undefined, 'gazette-1', 'gazette-2', '晚报'];
  const daily = names.flatMap((series) => days.map((date) => issue(date, { series })));
  // From a Sunday, across the new year, to the second Monday.
  const weekly = days.map((date) => issue(date, { series: 'gazette-1', period: 'weekly' }));
  assert.deepEqual(
    weekly.map((givens) => weekly.indexOf(givens)),
    [0, 1, 1, 1, 1, 1, 1, 1, 8],
  );
  assert.equal(new Set([...daily, ...weekly]).size, daily.length + 3);
  assert.equal(issue(days[0], { series: '', period: 'daily' }), daily[0]);
  assert.throws(() => issue(days[0], { period: 'monthly' }), { code: 'option', message: /daily, weekly/ });
  assert.throws(() => issue(days[0], { series: ['a'] }), { code: 'option', message: /“series”/ });
});

test('a published issue stays as it is, in both builds', () => {
  const published = '......7.8...7.9.3.4.31.....7...32.84.4..7..2.29.86...3.....83.1.8.4.3...5.4......';
  assert.equal(sudoku.daily('2026-12-30', { series: 'a', period: 'weekly' }).givens, published);
  assert.equal(native.run(['daily', '2026-12-30', '--series=a', '--period=weekly']).stdout, `${published}\n`);
});
