// New variants and other sizes: what they promise, how they look, their seeds and their refusals.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { load } from './support/api.js';
import { native } from './support/command.js';
import { moduleAt } from './support/web.js';

const sudoku = await load({ variants: true });
const { gradeCountOf, sizesOf } = await moduleAt('game/offers.ts');

const GRADES = ['easy', 'medium', 'hard', 'expert', 'extreme'];
const KINDS = ['killer', 'jigsaw', 'x', 'windoku', 'thermo', 'kropki', 'arrow'];

const flagsOf = (options) => Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]);
const placeOf = (name) => name.match(/\d+/g).map(Number);
const turned = (name, size) => placeOf(name).map((at) => size + 1 - at);
const touch = ([a, b], [c, d]) => Math.abs(a - c) + Math.abs(b - d) === 1;
const givensIn = ({ grid }) => grid.flat().map(({ given }) => Boolean(given));

function hangsTogether(places) {
  const reached = new Set([places[0]]);
  for (const place of reached) for (const other of places) if (touch(place, other)) reached.add(other);
  return reached.size === places.length;
}

function assertSymmetric(shapes, size) {
  const written = (placeFor) => new Set(shapes.map((cells) => cells.map(placeFor).toSorted().join(' ')));
  assert.deepEqual(
    written((name) => turned(name, size)),
    written(placeOf),
  );
}

function assertTidyLines(items, size) {
  const lines = items.map(({ lines: [line] }) => line);
  assertSymmetric(lines, size);
  const middles = lines.flatMap((line) =>
    line.slice(1).map((name, at) =>
      placeOf(name)
        .map((own, axis) => own + placeOf(line[at])[axis])
        .join(),
    ),
  );
  for (const list of [lines.flat(), middles]) assert.equal(new Set(list).size, list.length);
}

const LOOKS = {
  killer({ puzzle, size, grade }) {
    const cages = puzzle.killercage.map(({ cells }) => cells);
    assert.equal(new Set(cages.flat()).size, size * size);
    assert.ok(cages.every((cells) => cells.length > 1 && hangsTogether(cells.map(placeOf))));
    assert.ok(cages.filter((cells) => cells.length <= 4).length >= 0.75 * cages.length);
    assert.ok(givensIn(puzzle).filter(Boolean).length <= (grade === 'easy' ? size / 2 : 0));
    assertSymmetric(cages, size);
  },
  jigsaw({ puzzle: { grid }, size }) {
    const regions = grid.map((_, region) =>
      grid.flatMap((row, r) =>
        row.flatMap((cell, c) => (cell.region === region ? `R${r + 1}C${c + 1}` : [])),
      ),
    );
    assert.ok(regions.every((cells) => hangsTogether(cells.map(placeOf))));
    assertSymmetric(regions, size);
  },
  thermo: ({ puzzle, size }) => assertTidyLines(puzzle.thermometer, size),
  arrow: ({ puzzle, size }) => assertTidyLines(puzzle.arrow, size),
};

/** Without its regions, a jigsaw has only rows and columns. */
function withoutRule({ size, grid }) {
  const bare = grid.map((row) => row.map((cell) => ('region' in cell ? { ...cell, region: null } : cell)));
  return { size, grid: bare };
}

function assertKeepsPromises(order) {
  const made = sudoku.generate(order);
  const { solutions, solution } = sudoku.solve(made.puzzle);
  assert.deepEqual([solutions, solution], ['one', made.solution]);
  assert.deepEqual([made.grade, sudoku.rate(made).grade], [order.grade, order.grade]);
  if (order.variant) assert.equal(sudoku.count(withoutRule(made.puzzle), { limit: 2 }), 2);
  if (order.variant !== 'killer') assert.deepEqual(givensIn(made.puzzle).toReversed(), givensIn(made.puzzle));
  LOOKS[order.variant]?.(made);
}

for (const variant of KINDS) {
  test(`${variant}: each has one solution, needs its rule, has its grade and is tidy`, () => {
    for (const [seed, grade] of GRADES.slice(0, 3).entries()) assertKeepsPromises({ variant, grade, seed });
    if (variant !== 'windoku') assertKeepsPromises({ variant, size: 6, grade: 'medium', seed: 3 });
  });
}

test('plain puzzles come in other sizes, and beyond hard', () => {
  for (const [size, grade] of [
    [4, 'easy'],
    [6, 'hard'],
    [8, 'expert'],
    [12, 'medium'],
    [16, 'easy'],
  ])
    assertKeepsPromises({ size, grade, seed: size });
});

test('seeds give what they gave when they were published, natively and in wasm', () => {
  const pins = [
    [{ variant: 'killer', size: 6, seed: 1 }, 'dade7bd3a3'],
    [{ variant: 'killer', grade: 'easy', seed: 2 }, 'e9c2d8fc3c'],
    [{ variant: 'killer', grade: 'hard', seed: 3 }, '952da0e317'],
    [{ variant: 'jigsaw', grade: 'expert', seed: 4 }, '418ae6a704'],
    [{ variant: 'x', symmetry: 'mirror', seed: 5 }, '104e982a7f'],
    [{ variant: 'windoku', seed: 6 }, 'b3fc977b00'],
    [{ variant: 'thermo', seed: 7 }, '663657b3d1'],
    [{ variant: 'kropki', seed: 8 }, '6191ee27a1'],
    [{ variant: 'arrow', seed: 9 }, '53aa4ceefa'],
    [{ size: 12, seed: 10 }, '1a9f049f02'],
  ];
  const hashes = pins.map(([order]) => {
    const { stdout } = native.run(['generate', ...flagsOf(order)]);
    assert.equal(stdout, `${JSON.stringify(sudoku.generate({ ...order, onProgress: () => true }).puzzle)}\n`);
    return createHash('sha256').update(stdout).digest('hex').slice(0, 10);
  });
  assert.deepEqual(
    hashes,
    pins.map(([, hash]) => hash),
  );
  const series = native.records(['generate', '--size', '6', '--seed', '1', '--count', '3', '--threads', '2']);
  assert.deepEqual(series[2], { ...sudoku.generate({ size: 6, seed: 1, index: 2 }), index: 2 });
  assert.notEqual(series[1].solution, series[2].solution);
});

test('size 9 with no further rule is the classic generator', () => {
  const classic = sudoku.generate({ seed: 5 });
  assert.deepEqual(sudoku.generate({ seed: 5, size: 9, variant: 'classic' }), classic);
  assert.equal(native.run(['generate', '--seed', '5', '--size', '9']).stdout, `${classic.givens}\n`);
});

test('a daily variant follows the date, the weekday up to hard, and its series', () => {
  const daily = (date, more) => sudoku.daily(date, { size: 6, ...more });
  assert.deepEqual(
    ['2026-03-09', '2026-03-10', '2026-03-15'].map((date) => daily(date).grade),
    GRADES.slice(0, 3),
  );
  const killer = sudoku.daily('2026-03-10', { variant: 'killer' });
  assert.deepEqual(native.records(['daily', '2026-03-10', '--variant', 'killer']), [killer]);
  assert.deepEqual(
    [killer.solution, daily('2026-03-10').solution],
    [
      '518746923342519687697283514851934762976152348423678159239865471185497236764321895',
      '461352253146346215512634634521125463',
    ],
  );
  assert.notEqual(daily('2026-03-10', { series: 'Gazette' }).solution, daily('2026-03-10').solution);
  assert.deepEqual(daily('2026-03-10', { period: 'weekly' }), daily('2026-03-15', { period: 'weekly' }));
  assert.throws(() => daily('2026-02-30'), { code: 'date' });
});

test('the page offers just the sizes and grades that the engine makes', () => {
  const outcomeOf = (order) => {
    try {
      return sudoku.generate({ ...order, onProgress: () => false });
    } catch ({ code }) {
      return code;
    }
  };
  for (const variant of ['classic', ...KINDS]) {
    for (let size = 3; size <= 17; size++) {
      const count = gradeCountOf({ variant, size });
      assert.equal(sizesOf(variant).includes(size), count > 0);
      if (count > 0) assert.equal(outcomeOf({ variant, size, grade: GRADES[count - 1] }), 'stopped');
      if (count < GRADES.length)
        assert.equal(
          outcomeOf({ variant, size, grade: GRADES[count] }),
          count > 0 ? 'out-of-reach' : 'option',
        );
    }
  }
});

test('work is reported, can be stopped part way, and ends with its budget', () => {
  const order = { variant: 'jigsaw', grade: 'extreme', seed: 1 };
  const reports = [];
  const onProgress = ({ tried }) => reports.push(tried) < 30;
  assert.throws(() => sudoku.generate({ ...order, onProgress }), { code: 'stopped' });
  assert.equal(reports.length, 30);
  assert.ok(reports.at(-1) > reports[0]);
  assert.throws(() => sudoku.generate({ ...order, budget: 50 }), {
    code: 'out-of-reach',
    message: /50 units/,
  });
});

test('the command says what is wrong with a request', () => {
  for (const [words, status, message] of [
    ['--variant kiler', 2, /“kiler”. Choose from classic, killer/],
    ['--variant windoku --size 6', 2, /cannot be 6 for “windoku”. Choose from 9\./],
    ['--size six --lang zh-Hans', 2, /不能是 "six"/],
    ['--size 4 --grade hard', 1, /4×4 can be made with the grade “hard”. Choose from easy,/],
    ['--variant x --rating 3-4', 2, /“rating” works only with the classic/],
    ['--variant x --to line --count 3', 2, /^[^\n]*cannot hold[^\n]*\n$/],
  ]) {
    const result = native.run(['generate', ...words.split(' ')]);
    assert.deepEqual([result.status, result.stdout], [status, ''], words);
    assert.match(result.stderr, message);
  }
});
