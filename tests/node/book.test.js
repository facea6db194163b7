// Books from the command and from JavaScript. tests/browser/book.test.js prints them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { load } from './support/api.js';
import { linesOf, native, pathOf, textOf } from './support/command.js';

const sudoku = await load();
const SITE = 'https://example.org/sudoku/';
const sample = (name) => readFileSync(pathOf(`tests/data/${name}`), 'utf8').trim();
const killer = sample('variant-formats/killer.json');
const classics = ['hard', 'easy', 'medium'].flatMap((grade) =>
  linesOf(native.run(['generate', '--seed=3', '--count=2', `--grade=${grade}`]).stdout),
);
const fragmentOf = (givens) => `#p=${givens.replaceAll('.', '0')}`;
const countOf = (html, piece) => html.split(piece).length - 1;

/** What a reader makes of each QR code in a book. */
function codesIn(html) {
  const scale = 3;
  return [...html.matchAll(/class="code".*?viewBox="0 0 (\d+) \d+"><path d="(.*?)"/g)].map(
    ([, side, path]) => {
      const width = (Number(side) + 8) * scale;
      const pixels = new Uint8ClampedArray(width * width * 4).fill(255);
      for (const run of path.matchAll(/M(\d+) (\d+)H(\d+)/g)) {
        const [left, top, right] = run.slice(1).map((module) => (Number(module) + 4) * scale);
        for (let y = top; y < top + scale; y++)
          pixels.fill(0, (y * width + left) * 4, (y * width + right) * 4);
      }
      return { side: Number(side), text: jsQR(pixels, width, width)?.data };
    },
  );
}

test('the command and JavaScript bind the same book, from a text or a list', () => {
  const text = textOf([...classics, killer]);
  const flags = ['--title=Sunday', '--per-page=6', `--site=${SITE}`, '--order=effort', '--lang=zh-Hant'];
  const options = { title: 'Sunday', perPage: 6, site: SITE, order: 'effort', lang: 'zh-Hant' };
  const { stdout: html, status } = native.run(['book', '--threads=2', ...flags], text);
  assert.equal(status, 0);
  assert.equal(sudoku.book(text, options), html);
  const [first, ...others] = classics;
  const played = sudoku.apply(first, sudoku.hint(first).steps);
  assert.equal(sudoku.book([played, ...others, JSON.parse(killer)], options), html);

  assert.match(html, /^<!doctype html>\n<html lang="zh-Hant">/);
  assert.ok(html.includes('解答') && html.includes(sudoku.layout(killer, options).sentences.join('')));
  assert.doesNotMatch(html, /<script|<link|src=|url\(http/);
  const [record] = native.records(['book', ...flags], text);
  assert.deepEqual([record.html, record.pages, countOf(html, 'class="sheet"')], [html, 3, 3]);
  const efforts = native.records(['rate', '--effort'], text).map(({ effort }) => effort);
  assert.deepEqual(
    record.puzzles.map(({ line }) => efforts[line - 1]),
    efforts.toSorted((a, b) => a - b),
  );
});

test('a book keeps the given order unless asked, and may leave out the solutions', () => {
  const contents = (...flags) => native.records(['book', ...flags], textOf(classics))[0];
  const { puzzles, pages, html } = contents();
  assert.deepEqual([puzzles.map(({ line }) => line), pages, codesIn(html)], [[1, 2, 3, 4, 5, 6], 3, []]);
  assert.equal(contents('--no-solutions', '--per-page=1').pages, 6);
  const grades = contents('--order=grade').puzzles.map(({ grade }) => grade);
  assert.deepEqual(grades, ['easy', 'easy', 'medium', 'medium', 'hard', 'hard']);
});

test('each code opens its own puzzle, whatever the rules', () => {
  const plain = JSON.stringify(sudoku.generate({ size: 6, seed: 1 }).puzzle);
  const variants = [sample('variant-formats/jigsaw.json'), plain, killer, sample('variants/killer-6x6.json')];
  const kinds = linesOf(`${sample('variants/each-kind.jsonl')}\n`).map((line) => JSON.parse(line));
  const proper = kinds.filter((puzzle) => sudoku.solve(puzzle).solutions === 'one');
  const puzzles = [classics[0], ...variants, ...proper.map((puzzle) => JSON.stringify(puzzle))];
  assert.ok(proper.length > 20, `${proper.length}`);
  const [book] = native.records(['book', '--per-page=1', `--site=${SITE}#old`], textOf(puzzles));
  const links = book.puzzles.map(({ link }) => link);
  assert.equal(links[0], SITE + fragmentOf(classics[0]));
  assert.ok(links[3].length < 300, 'a killer is short enough to stand beside its grid');
  const codes = codesIn(book.html).slice(0, 8);
  assert.deepEqual(
    codes.map(({ text }) => text),
    links.slice(0, 8),
  );
  const solve = (lines) => native.run(['solve'], textOf(lines)).stdout;
  assert.equal(solve(links), solve(puzzles));
});

test('codes of many sizes decode, and those too large for their slot move to a page of their own', () => {
  const sides = [10, 60, 110, 200, 420, 1000, 2850].map((length) => {
    const site = `${SITE}${'x'.repeat(length)}`;
    const html = sudoku.book([classics[0]], { site, perPage: 6 });
    const [{ side, text }] = codesIn(html);
    assert.equal(text, site + fragmentOf(classics[0]));
    assert.equal(html.includes('The code is on page 2.'), side > 57);
    return side;
  });
  assert.equal(sides.at(-1), 177);
  const site = SITE + 'x'.repeat(3000);
  assert.throws(() => sudoku.book(classics[0], { site }), { line: 1, message: /too long for a QR code/ });
});

test('titles stay text', () => {
  const words = '</title><script>alert("1")</script>&amp;';
  const named = { ...JSON.parse(killer), title: words, author: words };
  const html = sudoku.book([named], { title: words, site: `${SITE}"><b>数` });
  assert.doesNotMatch(html, /<script|"><b>%/);
  assert.ok(
    html.includes('<h1>&lt;/title&gt;&lt;script&gt;alert(&quot;1&quot;)&lt;/script&gt;&amp;amp;</h1>'),
  );
  assert.ok(codesIn(html)[0].text.startsWith(`${SITE}"><b>%E6%95%B0#p=`));
});

test('a bad puzzle is named by its line, and no half book is written', () => {
  const [good] = classics;
  const loose = { ...JSON.parse(killer), killercage: JSON.parse(killer).killercage.slice(0, 3) };
  const cases = [
    [good.slice(1), 'cell-count', 2],
    [`1${'.'.repeat(80)}`, 'many-solutions', 1],
    [`12345678.${'.'.repeat(8)}9${'.'.repeat(63)}`, 'no-solution', 1],
    [`11${'.'.repeat(79)}`, 'duplicate', 2],
    [JSON.stringify(loose), 'many-solutions', 1],
    [JSON.stringify({ ...loose, killercage: [{ cells: ['R12C1'], value: '3' }] }), /./, 2],
  ];
  for (const [bad, code, status] of cases) {
    const text = textOf([good, bad, good]);
    const result = native.run(['book'], text);
    assert.deepEqual([result.status, result.stdout], [status, '']);
    assert.match(result.stderr, /^pigeonhole: Line 2: (?!Line)/);
    assert.match(result.stderr, /No book was written\.\n$/);
    assert.throws(() => sudoku.book(text), { code, line: 2, message: /^Line 2: (?!Line)/ });
    assert.throws(() => sudoku.book([good, good, bad]), { code, line: 3, message: /^Puzzle 3: / });
  }
  const errors = native.records(['book'], textOf(cases.map(([bad]) => bad)));
  assert.deepEqual(
    errors.map(({ error }) => error.line),
    [1, 2, 3, 4, 5, 6],
  );
  for (const nothing of ['', [], [null]]) assert.throws(() => sudoku.book(nothing), { name: 'SudokuError' });
});

test('bad options are refused, and the work reports progress and can be stopped', () => {
  for (const bad of [
    { perPage: 3 },
    { site: 'example.org' },
    { site: 'file:///a' },
    { order: 'up' },
    { title: 1 },
  ])
    assert.throws(() => sudoku.book(classics, bad), {
      code: 'option',
      message: new RegExp(Object.keys(bad)[0]),
    });
  assert.match(native.run(['book', '--per-page=3']).stderr, /“per-page”.*1, 2, 4, 6/);
  const seen = new Set();
  const onProgress = ({ done, total }) => seen.add(`${done}/${total}`).size < 3;
  assert.throws(() => sudoku.book(classics, { onProgress }), { code: 'stopped' });
  assert.deepEqual([...seen], ['0/6', '1/6', '2/6']);
});
