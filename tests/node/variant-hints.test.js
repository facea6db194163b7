// The hints that a variant's players know, in their words; and the errors that name a bad item.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from './support/api.js';
import { linesOf, native, pathOf } from './support/command.js';
import { easy } from './support/puzzles.js';

const sudoku = await load();
const killer = JSON.parse(readFileSync(pathOf('tests/data/variants/killer-6x6.json'), 'utf8'));
const cells = (names) => names.toUpperCase().split(' ');

/** `givens` and `marks` are by cell, such as `{ r1c2: 5 }`; `regions` has a letter for each cell. */
function puzzleOf(size, rules, { givens = {}, marks = {}, regions } = {}) {
  const cellAt = (row, column) => {
    const name = `r${row + 1}c${column + 1}`;
    return {
      ...(name in givens && { value: givens[name], given: true }),
      ...(name in marks && { givenPencilMarks: marks[name] }),
      ...(regions && { region: regions[row].codePointAt(column) - 'a'.codePointAt(0) }),
    };
  };
  const line = Array.from({ length: size }, (_, at) => at);
  return { size, grid: line.map((row) => line.map((column) => cellAt(row, column))), ...rules };
}

const cage = (names, value) => ({ cells: cells(names), value: String(value) });
const lineOf = (names) => [{ lines: [cells(names)] }];
const notFive = [1, 2, 3, 4, 6, 7, 8, 9];

const HINTS = [
  [
    'cage-combination',
    puzzleOf(9, { killercage: [cage('r1c1 r1c2', 17)] }),
    /The only way to make 17 in two cells is 8\+9\. So r1c1 and r1c2 can only be 8 or 9\.$/,
    '7r1c2',
  ],
  [
    'innies',
    puzzleOf(4, { killercage: [cage('r1c1 r1c2 r2c1', 6)] }),
    /Box 1 adds up to 10\..* 10 − 6 = 4 for the one cell that is not covered, r2c2\. So r2c2 must be 4\./,
    '4r2c2',
  ],
  [
    'outies',
    puzzleOf(6, { killercage: [cage('r1c1 r1c2 r1c3', 9), cage('r1c4 r1c5 r1c6 r2c6', 14)] }),
    /9 \+ 14 = 23\. The extra 23 − 21 = 2 is in the one cell that sticks out, r2c6\./,
    '2r2c6',
  ],
  [
    'cage-digit',
    puzzleOf(6, { killercage: [cage('r1c1 r1c2 r1c3', 8)] }),
    /1\+2\+5 and 1\+3\+4\. Every way to fill it uses 1, .* the 1 of row 1/,
    '1r1c6',
  ],
  [
    'leftovers',
    puzzleOf(5, {}, { regions: ['aaaab', 'abbbb', 'ccccc', 'dddde', 'deeee'], marks: { r1c5: [1, 2] } }),
    /the leftovers r1c5 hold the same digits as r2c1/,
    '3r2c1',
  ],
  [
    'crossing',
    puzzleOf(
      9,
      { 'diagonal-': true },
      { marks: Object.fromEntries([2, 3, 4, 5, 6, 7, 8].map((at) => [`r${at}c${at}`, notFive])) },
    ),
    /In the diagonal from the top left, 5 can only go in r1c1 or r9c9\..* by row 1 or column 9\./,
    '5r1c9',
  ],
  [
    'thermometer',
    puzzleOf(9, { thermometer: lineOf('r1c1 r1c2 r1c3') }),
    /r1c1 is at least 1, which makes r1c2 at least 2 and r1c3 at least 3\. r1c3 is at most 9, .* r1c1 at most 7\./,
    '2r1c3',
  ],
  [
    'arrow',
    puzzleOf(9, { arrow: [{ cells: ['R1C1'], lines: [cells('r1c1 r1c2 r1c3 r1c4')] }] }),
    /They come to at least 1 \+ 2 \+ 3 = 6, and the circle holds at most 9\./,
    '7r1c2',
  ],
  ['dot-pair', puzzleOf(9, { ratio: [{ cells: cells('r1c1 r1c2') }] }), /1\/2, 2\/4, 3\/6 or 4\/8/, '5r1c1'],
  [
    'whisper',
    puzzleOf(9, { whispers: lineOf('r1c1 r1c2 r1c3') }, { marks: { r1c1: [1, 2] } }),
    /low ones are in r1c1 and r1c3, and the high ones in r1c2\./,
    '9r1c3',
  ],
  [
    'sandwich',
    puzzleOf(9, { sandwichsum: [{ cell: 'R1C0', value: '35' }] }),
    /The filling can only be 2\+3\+4\+5\+6\+7\+8\./,
    '1r1c5',
  ],
];

for (const [technique, puzzle, words, candidate] of HINTS) {
  test(`${technique}: the step is told as its players would, in each language`, () => {
    const stepIn = (lang) =>
      sudoku
        .steps(puzzle, { technique, lang })
        .steps.find(({ place, remove }) => [...place, ...remove].includes(candidate));
    const step = stepIn('en');
    assert.match(step.words.text, words);
    assert.equal(step.depth, 0);
    for (const lang of ['zh-Hans', 'zh-Hant']) {
      const { where, lookFor, text } = stepIn(lang).words;
      assert.doesNotMatch(where + lookFor + text, /[a-z]{2}|[{}]/);
    }
  });
}

test('a cage need not hold a digit that one of its combinations lacks', () => {
  const puzzle = puzzleOf(6, { killercage: [cage('r1c1 r1c2 r1c3', 9)] });
  assert.deepEqual(sudoku.steps(puzzle, { technique: 'cage-digit' }).steps, []);
});

test('the manual quotes the path of its killer as it is', () => {
  const manual = readFileSync(pathOf('docs/variants.md'), 'utf8');
  const quotes = manual.match(/(^> .*\n)+/gm).map((lines) => lines.replaceAll(/\n?^> /gm, ' ').trim());
  const texts = sudoku.explain(killer).steps.map(({ words }) => words.text);
  assert.equal(quotes.length, 3);
  for (const quote of quotes) assert.ok(texts.includes(quote), quote);
});

test('a variant is graded by its hardest step, and has no Explainer rating', () => {
  const { grade, hardest, er } = sudoku.rate(killer);
  assert.deepEqual([grade, hardest, er], ['medium', 'outies', undefined]);
});

test('a digit that breaks a rule is told which', () => {
  const mistakeIn = (puzzle, placed) => sudoku.check({ version: 2, puzzle, placed }).mistakes[0].text;
  assert.match(
    mistakeIn(puzzleOf(6, { antiknight: true }), ['5r2c3', '5r3c5']),
    /Cells that are a knight’s move apart hold different digits\./,
  );
  assert.match(mistakeIn(puzzleOf(4, { even: [{ cell: 'R1C1' }] }), ['3r1c1']), /r1c1 holds an even digit\./);
});

test('every technique of variants can be asked for by its id, and none rests on uniqueness', () => {
  const rows = linesOf(native.run(['techniques', '--variants', '--json']).stdout).map((line) =>
    JSON.parse(line),
  );
  assert.ok(rows.every(({ family }) => family !== 'uniqueness'));
  const own = rows.filter(({ family }) => family === 'variants');
  assert.equal(own.length, 14);
  for (const { id, lesson } of own) {
    assert.ok(native.run(['techniques', '--technique', id]).stdout.includes(lesson), id);
    assert.ok(sudoku.steps(killer, { technique: id }).steps.every(({ technique }) => technique === id));
  }
  const { steps } = sudoku.explain(killer, { without: ['innies', 'outies'] });
  assert.ok(steps.every(({ technique }) => !['innies', 'outies'].includes(technique)));
});

test('a repeat in a cage is not blamed on its sum', () => {
  const puzzle = puzzleOf(6, { killercage: [cage('r2c3 r2c4 r3c4', 9)] });
  const { mistakes } = sudoku.check({ version: 2, puzzle, placed: ['2r2c3', '2r3c4'] });
  assert.match(mistakes[0].text, /No digit repeats in the 9 cage at r2c3\.$/);
});

test('a mistyped sum is blamed on the rules, with the total that is missed', () => {
  const [first, ...others] = killer.killercage;
  const { clash } = sudoku.check({ ...killer, killercage: [{ ...first, value: '7' }, ...others] });
  assert.match(clash.text, /its rules cannot all be met, whatever the givens\./);
  assert.match(clash.text, /add up to 127, but the grid adds up to 126\.$/);
});

const without = (...digits) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !digits.includes(digit));
const pairOf = (sum) => ({ killercage: [cage('r1c1 r1c2', sum)] });
const tripleOf = (sum) => ({ killercage: [cage('r1c1 r1c2 r1c3', sum)] });
const whiteDot = { difference: [{ cells: cells('r1c1 r1c2') }] };

const REASONS = [
  [pairOf(8), { givens: { r1c1: 2 } }, 'With 2 in r1c1, r1c2 must be 8 − 2 = 6.'],
  [
    tripleOf(19),
    { givens: { r1c1: 4, r1c9: 6 } },
    'With 4 in r1c1, that leaves 19 − 4 = 15 for r1c2 and r1c3. Since these cells cannot take 6, ' +
      'the only way to make 15 in two cells is 7+8. So r1c2 and r1c3 can only be 7 or 8.',
  ],
  [
    tripleOf(19),
    {},
    'Each cell is at least 19 − 17 = 2, since the others can make at most 8+9 = 17. ' +
      'So 1 can be removed from r1c1, r1c2 and r1c3.',
  ],
  [
    tripleOf(22),
    { marks: { r1c1: [5, 6, 9], r1c2: [7, 8], r1c3: [5, 6, 7, 8] } },
    'Each way needs the 9, and only r1c1 can take it.',
  ],
  [
    tripleOf(23),
    { marks: { r1c1: [4, 9] } },
    'Of those digits, r1c1 can take only the 9. So r1c1 must be 9, and r1c2 and r1c3 can only be 6 or 8.',
  ],
  [
    tripleOf(21),
    { marks: { r1c1: [4, 5] } },
    'Since r1c1 is 4 or 5, the only ways to make 21 in three cells are 4+8+9 and 5+7+9.',
  ],
  [
    tripleOf(22),
    { marks: { r1c1: [5, 6, 8], r1c2: [7, 8, 9], r1c3: [7, 8, 9] } },
    'For r1c1 to be 8, r1c2 and r1c3 would have to make 14, which they cannot. So r1c1 can only be 5 or 6.',
  ],
  // The partners are in the order of the digits that need them.
  [pairOf(10), { marks: { r1c2: without(8, 9) } }, 'For r1c1 to be 1 or 2, r1c2 would have to be 9 or 8,'],
  [whiteDot, { marks: { r1c1: [2, 3] } }, 'r1c1 is 2 or 3, which needs 1, 2, 3 or 4 in r1c2.'],
  [
    whiteDot,
    { givens: { r1c9: 8 } },
    'For either cell to be 9, the other would have to be 8, which neither can be.',
  ],
  [
    { thermometer: lineOf('r1c1 r1c2') },
    { marks: { r1c1: [3, 4], r1c2: [2, 6, 7] } },
    'r1c1 is at least 3, which makes r1c2 at least 6 (it cannot be 4 or 5). So r1c2 can only be 6 or 7.',
  ],
];

test('a rule gives the reason that its players would, and says what is left', () => {
  for (const [rules, start, words] of REASONS) {
    const technique = rules.killercage ? 'cage-combination' : rules.difference ? 'dot-pair' : 'thermometer';
    const textIn = (lang) => sudoku.steps(puzzleOf(9, rules, start), { technique, lang }).steps[0].words.text;
    assert.ok(textIn('en').includes(words), textIn('en'));
    for (const lang of ['zh-Hans', 'zh-Hant']) assert.doesNotMatch(textIn(lang), /[a-z]{2}|[{}]/);
  }
});

test('an aimed hint takes one innie or outie in place of a long run of cages', () => {
  const puzzle = native.run(['generate', '--variant', 'killer', '--grade', 'medium', '--seed', '1']).stdout;
  const [{ steps: path }] = native.records(['explain'], puzzle);
  assert.ok(path.findIndex(({ place }) => place.length > 0) > 5);
  const [{ steps }] = native.records(['hint', '--aim', 'digit'], puzzle);
  assert.equal(steps.length, 1);
  assert.match(steps[0].technique, /innies|outies/);
  const [{ steps: plain }] = native.records(['hint', '--aim', 'digit', '--without', 'innies,outies'], puzzle);
  assert.ok(plain.every(({ technique }) => !/innies|outies/.test(technique)));
  assert.equal(plain.at(-1).place.length, 1);
});

test('the command names cells and digits above 9, where the grid has them', () => {
  const givens = { r10c12: 11 };
  const large = JSON.stringify(puzzleOf(12, {}, { givens }));
  const { stdout } = native.run(['why', '--move=-11r10c11', '--json'], large);
  assert.equal(JSON.parse(stdout).right, true);
  const small = native.run(['why', '--move=7r1c1'], JSON.stringify(killer));
  assert.deepEqual([small.status, small.stdout], [2, '']);
  assert.match(small.stderr, /"7r1c1" is outside this grid/);
  const classic = native.run(['hint', '--aim', 'digit', '--near', 'r11c11'], easy.givens);
  assert.deepEqual([classic.status, classic.stdout], [2, '']);
  assert.match(classic.stderr, /"r11c11" is not a cell/);
});

const BAD = [
  [{ killercage: [cage('r1c1', 1), cage('r1c4 r1c5', 3)] }, /killercage 2, "R1C5" is outside the 4×4 grid/],
  [
    { killercage: [cage('r1c1 r1c2', 8)] },
    /killercage 1, the clue "8" is impossible: it must be from 3 to 7/,
  ],
  [{ killercage: [cage('r1c1 r1c2', '<5')] }, /killercage 1, the clue "<5" is not a number/],
  [{ sandwichsum: [{ cell: 'R1C0', value: '1' }] }, /sandwichsum 1, the clue "1" is impossible/],
  [{ skyscraper: [{ cell: 'R2C2', value: '1' }] }, /skyscraper 1, "R2C2" is not a place beside the grid/],
  [{ negative: ['difference'] }, /“negative” can list only "ratio" and "xv", not "difference"/],
  [{ fogofwar: ['R1C1'] }, /fogofwar/],
];

test('a bad item is named', () => {
  for (const [rules, message] of BAD) assert.throws(() => sudoku.solve(puzzleOf(4, rules)), { message });
  assert.throws(() => sudoku.solve(puzzleOf(4, {}, { regions: ['aaab', 'aabb', 'ccdd', 'ccdd'] })), {
    message: /Region 1, which starts at r1c1, is the wrong size: it needs 4 cells and has 5/,
  });
});
