// What people post and programs save reads the same in the command, in the package and on the page.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { compile, instantiate } from '../../dist/compile.js';
import { loadPageEngine, mayReadWithVariants } from '../../dist/page.js';
import createVariantEngine from '../../dist/variant-engine.js';
import { load } from './support/api.js';
import { linesOf, native, pathOf, wasm } from './support/command.js';
import { coachString, posted } from './support/posted.js';

const { givens, placed } = posted;
const built = (name) => new URL(`../../dist/${name}`, import.meta.url);
const reported = (name) => readFileSync(pathOf(`tests/data/formats/reported/${name}`), 'utf8');

const readByCommand = (text, command = native) =>
  command
    .records(['convert', '--to', 'json'], text)
    .map((record) => (record.error ? record : { position: record }));

const sudoku = await load();
const small = await loadPageEngine(built('page-engine.wasm'));
const whole = small.withVariants(
  await instantiate(createVariantEngine, await compile(built('variant-engine.wasm'))),
);

/** As the page's worker does: the small engine must give the right answer, or ask for the other. */
function readOnPage(text, options) {
  const entries = small.read(text, options);
  return entries.some(({ error }) => error?.code === 'variant' || mayReadWithVariants(error))
    ? whole.read(text, options)
    : entries;
}

for (const [name, read] of Object.entries({
  command: readByCommand,
  package: sudoku.read,
  page: readOnPage,
})) {
  const positionsIn = (text) => read(text).map(({ position, error }) => position ?? error.message);

  describe(name, () => {
    test('every reported file gives its position, also as Windows saves it', () => {
      for (const row of linesOf(reported('expected.tsv')).slice(1)) {
        const [file, count, clues, digits, marks] = row.split('\t');
        const text = reported(file);
        const [position, ...more] = positionsIn(text);
        assert.deepEqual(
          [more.length + 1, position.givens, position.placed ?? '', position.candidates ? 'yes' : ''],
          [Number(count), clues, digits, marks],
          file,
        );
        assert.deepEqual(positionsIn(`\uFEFF${text.replaceAll('\n', '\r\n')}`), [position], file);
      }
    });

    test('the reported games keep their marks', () => {
      const [line, coach, wiki] = [
        'line-with-struck-candidates.txt',
        'sudoku-coach-state.txt',
        'sudokuwiki-old-packed-link.txt',
      ].map((file) => positionsIn(reported(file))[0].candidates);
      assert.deepEqual(
        [line.slice(18, 36), coach.slice(18, 36)],
        ['..3.5.7......5....', '.23.5.7......5....'],
      );
      assert.equal(wiki, coach);
    });

    test('a puzzle is found in each of its shapes', () => {
      for (const [shape, text] of Object.entries(posted.puzzleShapes))
        assert.deepEqual(positionsIn(text), [{ givens }], shape);
    });

    test("the player's digits and marks stay apart from the givens", () => {
      for (const [shape, text] of Object.entries(posted.gameShapes))
        assert.deepEqual(positionsIn(text), [{ givens, placed }], shape);
      for (const [shape, text] of Object.entries(posted.markShapes)) {
        const [{ candidates, ...digits }, ...more] = positionsIn(text);
        assert.deepEqual(
          [digits, candidates?.slice(18, 27), more],
          [{ givens, placed }, '...4....9', []],
          shape,
        );
      }
    });

    test('what only looks like a solution or a save is a puzzle of its own', () => {
      for (const [shape, [text, ...expected]] of Object.entries(posted.nearMisses)) {
        assert.deepEqual(
          positionsIn(text),
          expected.map((line) => ({ givens: line })),
          shape,
        );
      }
    });

    test('what cannot be read gets a true message', () => {
      for (const [shape, [text, code, message]] of Object.entries(posted.refusals)) {
        const entries = read(text);
        assert.deepEqual(
          entries.map(({ error }) => error?.code),
          [code],
          shape,
        );
        assert.match(entries[0].error.message, message, shape);
      }
    });

    test("each of qqwing's styles gives its puzzles, without their solutions and statistics", () => {
      const puzzles = [givens, posted.nearMisses['two puzzles'][2]];
      for (const style of ['--one-line', '--compact', '--readable', '--csv']) {
        for (const more of [
          ['--solution'],
          ['--stats'],
          ['--solution', '--count-solutions', '--timer', '--history'],
        ]) {
          const options = ['--solve', '--puzzle', '--nosolution', style, ...more];
          const text = execFileSync('qqwing', options, { input: puzzles.join('\n'), encoding: 'utf8' });
          assert.deepEqual(
            positionsIn(text),
            puzzles.map((line) => ({ givens: line })),
            options.join(' '),
          );
        }
      }
    });
  });
}

test('the command under Node unpacks a state of sudoku.coach', () => {
  const text = reported('sudoku-coach-state.txt');
  assert.deepEqual(readByCommand(text, wasm), readByCommand(text));
});

test('a state of sudoku.coach keeps its size, regions and diagonals', () => {
  const state = {
    gridSize: 4,
    givenDigits: '1'.padEnd(16, '0'),
    regions: [0, 1, 2, 3].map((column) => [0, 4, 8, 12].map((row) => row + column)),
    givenConstraints: [{ type: 'diagonalNegative' }],
  };
  const puzzle = JSON.parse(native.run(['convert', '--to', 'fpuzzles'], coachString(state)).stdout);
  assert.deepEqual([puzzle.size, puzzle['diagonal-'], puzzle.grid[0][1]], [4, true, { region: 1 }]);
});

test('a record and a variant inside other JSON are no saves', () => {
  const position = { givens, placed, candidates: '123456789'.repeat(81) };
  assert.deepEqual(readByCommand(JSON.stringify({ position })), [{ position }]);
  const puzzle = JSON.parse(native.run(['convert', '--to', 'fpuzzles'], givens).stdout);
  const odd = [...'123456789'].map((column) => ({ cell: `R${column}C${column}` }));
  const [{ position: record }] = readByCommand(JSON.stringify({ data: { ...puzzle, odd } }));
  assert.deepEqual(record.puzzle.odd, odd);
});

test('the page reads other sizes that look like a classic with a slip', () => {
  for (const [size, height, gap, end] of [
    [8, 2, '', ''],
    [16, 4, ' ', '\n'],
  ]) {
    const symbol = (row, column) =>
      (row + 2 * column) % 5 === 0
        ? '.'
        : '123456789ABCDEFG'[(((row % height) * size) / height + Math.floor(row / height) + column) % size];
    const lines = [...Array(size).keys()];
    const text = lines.map((row) => lines.map((column) => symbol(row, column)).join(gap)).join(end);
    assert.deepEqual(
      readOnPage(text, { variants: true }).map(({ position }) => position?.puzzle.size),
      [size],
    );
  }
});

test('lines keep their numbers after markup', () => {
  const { 'a table of boxes': boxes, 'an array on one line': array } = posted.puzzleShapes;
  const lines = [boxes, array, givens.slice(1)].join('\n').split('\n');
  assert.equal(readByCommand(lines.join('\n')).at(-1).error.line, lines.length);
});
