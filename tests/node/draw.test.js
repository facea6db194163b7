// `draw`, and the shapes that the live board asks for.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadPageEngine } from '../../dist/page.js';
import { loadVariantEngine } from '../../dist/variants.js';
import { load } from './support/api.js';
import { linesOf, native, pathOf, textOf } from './support/command.js';
import { conflicting, easy, hard, noSolution } from './support/puzzles.js';
import { boardOf, GALLERY, gridOf } from './support/variants/gallery.js';

const sudoku = await load();
await sudoku.loadVariants();
const pageEngine = await loadPageEngine(new URL('../../dist/page-engine.wasm', import.meta.url));
const page = pageEngine.withVariants(await loadVariantEngine({}));
const { painter } = page;

/** The cage leaves r2c2 a 4. */
const KILLER = boardOf({ killercage: [{ cells: ['R1C1', 'R1C2', 'R2C1'], value: '6' }] }, 4);

/** Stricter than XML: tags nest, values are quoted, and text has only numbered entities. */
function assertWellFormed(markup) {
  const open = [];
  const piece = /<(\w+)((?: [\w-]+="[^"<&]*")*)(\/?)>|<\/(\w+)>|(?:[^<>&\p{Cc}\uFFFE\uFFFF]|&#\d+;)+/uy;
  while (piece.lastIndex < markup.length) {
    const at = piece.lastIndex;
    const [, name, attributes, empty, closed] = piece.exec(markup) ?? assert.fail(markup.slice(at, at + 80));
    const names = attributes?.match(/ [\w-]+=/g) ?? [];
    assert.equal(new Set(names).size, names.length, attributes);
    if (name && !empty) open.push(name);
    if (closed) assert.equal(open.pop(), closed);
  }
  assert.deepEqual(open, []);
}

const groupIn = (svg, name) => svg.match(new RegExp(`<g [^>]*class="${name}".*?</g>`))?.[0] ?? '';
const textsIn = (markup) => [...markup.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
const numbersIn = (markup) =>
  markup
    .match(/ d="([^"]*)"/)[1]
    .match(/-?\d+/g)
    .map(Number);

test('the command, the package and the page draw the same bytes', () => {
  const variants = Object.values(GALLERY);
  for (const [inputs, flags, options] of [
    [[easy.givens, conflicting, ...variants, boardOf({}, 16)], [], {}],
    [
      variants,
      ['--candidates', '--theme', 'dark', '--labels'],
      { candidates: true, theme: 'dark', labels: true },
    ],
    [[easy.givens, KILLER], ['--step', '1', '--lang', 'zh-Hant'], { step: 1, lang: 'zh-Hant' }],
    [
      [hard[0].givens],
      ['--step', '8', '--digit', '5', '--theme', 'print'],
      { step: 8, digit: 5, theme: 'print' },
    ],
    [
      [easy.givens],
      ['--step', 'hidden-single', '--no-candidates'],
      { step: 'hidden-single', candidates: false },
    ],
  ]) {
    const lines = inputs.map((input) => (typeof input === 'string' ? input : JSON.stringify(input)));
    const printed = linesOf(native.run(['draw', ...flags], textOf(lines)).stdout);
    assert.equal(printed.length, inputs.length);
    for (const [at, input] of inputs.entries()) {
      assertWellFormed(printed[at]);
      assert.doesNotMatch(printed[at], /var\(|href|<style|<script/);
      assert.equal(sudoku.draw(input, options), printed[at]);
      assert.equal(page.draw(input, options), printed[at]);
    }
  }
});

test('a picture has the digits, and candidates when they are wanted', () => {
  const plain = sudoku.draw(easy.givens);
  assert.equal(textsIn(plain).join(''), easy.givens.replaceAll('.', ''));
  const { candidates } = sudoku.apply(easy.givens, []);
  const open = [...candidates].filter((mark, at) => mark !== '.' && easy.givens[Math.floor(at / 9)] === '.');
  const shown = (input, options) => textsIn(groupIn(sudoku.draw(input, options), 'candidates'));
  assert.deepEqual(shown(easy.givens, { candidates: true }), open);
  assert.deepEqual(shown({ givens: easy.givens, candidates }), open);
  assert.deepEqual(shown({ givens: easy.givens, candidates }, { candidates: false }), []);
  assert.deepEqual(
    shown(easy.givens, { digit: 4 }),
    open.filter((mark) => mark === '4'),
  );
});

test('step N is drawn in the position that it is taken in, and is told in the text alternative', () => {
  const [{ givens }] = hard;
  const { steps } = sudoku.explain(givens);
  const at = steps.findIndex(({ pattern }) => pattern.links.length > 0);
  const [{ svg, title, text }] = native.records(['draw', '--step', `${at + 1}`], givens);
  assert.equal(sudoku.draw(sudoku.apply(givens, steps.slice(0, at)), { step: steps[at] }), svg);
  assert.equal(title, steps[at].words.name);
  assert.ok(text.startsWith(steps[at].words.text) && text.includes('Row 9: '));
  assert.equal(svg.split('class="arrow"').length - 1, steps[at].pattern.links.length);
  assert.match(sudoku.draw(KILLER), /<desc>.*The cage at r1c1 adds up to 6\./);
});

test('a request that cannot be met is refused by name', () => {
  for (const [input, options, code, message] of [
    [easy.givens, { step: 999 }, 'no-such-step', /no step 999/],
    [easy.givens, { step: 'exocet' }, 'no-such-step', /exocet/],
    [easy.givens, { step: 'x-fish' }, 'option', /x-fish/],
    [easy.givens, { step: 0 }, 'option', /step/],
    [easy.givens, { theme: 'sepia' }, 'option', /light, dark, print/],
    [easy.givens, { candidates: 'yes' }, 'option', /candidates/],
    [KILLER, { digit: 5 }, 'option', /1 to 4/],
    [noSolution, { step: 999 }, 'no-solution', /no solution/],
  ]) {
    assert.throws(() => sudoku.draw(input, options), { code, message });
  }
  const { status, stdout } = native.run(['draw', '--step', '999'], textOf([easy.givens, noSolution]));
  assert.deepEqual([status, stdout], [2, 'no solution\n']);
});

test("a setter's text stays text, and a colour stays a colour", () => {
  const value = '</text><script>"&\u0001\uFFFF\' fill="var(--ink)';
  const paint = '#f00" onload="alert(1)';
  const item = { cells: ['R1C1'], value, fontC: paint, baseC: paint, outlineC: 'url(#x)' };
  const svg = sudoku.draw({ ...KILLER, title: value, text: [item], circle: [item], cage: [item] });
  assertWellFormed(svg);
  assert.doesNotMatch(svg, /<script|onload|url\(/);
  const decoded = textsIn(svg).map((text) =>
    text.replaceAll(/&#(\d+);/g, (_, code) => String.fromCodePoint(code)),
  );
  assert.equal(decoded.filter((text) => text === '</text><script>"&  \' fill="var(--ink)').length, 3);
});

test('every kind is drawn, and no two differ by colour alone', () => {
  const items = {
    lines: [['R2C2', 'R2C3', 'R3C4']],
    cells: ['R2C2', 'R2C3'],
    cell: 'R2C2',
  };
  const kinds = Object.values(GALLERY).flatMap((puzzle) => Object.keys(puzzle));
  const looks = new Map();
  for (const kind of new Set(kinds.filter((key) => !['size', 'grid', 'cage'].includes(key)))) {
    const own = Object.values(GALLERY).find((puzzle) => puzzle[kind])[kind];
    const outside = own[0]?.cell?.includes('0') && { cell: 'R0C2', value: '3' };
    const item = { ...own[0], ...(kind === 'quadruple' ? {} : items), ...outside };
    const { under, over } = painter.ruleShapes(boardOf({ [kind]: own === true || [item] }));
    // Black against white is not a difference of colour.
    const shapes = (under + over).replaceAll(/ (class|stroke|fill)="(?!#000000)[^"]*"/g, '');
    assert.match(shapes, /<(path|circle|rect|text)/, kind);
    assert.equal(looks.get(shapes), undefined, kind);
    looks.set(shapes, kind);
  }
  for (const file of ['cell_kinds', 'line_kinds', 'margin_kinds']) {
    const source = readFileSync(pathOf(`core/variants/rules/${file}.cpp`), 'utf8');
    for (const [, kind] of source.matchAll(/^ +\{"(\w+)", \w/gm)) assert.ok(kinds.includes(kind), kind);
  }
  for (const puzzle of Object.values(GALLERY)) {
    for (const [colour] of sudoku.draw(puzzle, { theme: 'print' }).matchAll(/"#\w{6}"/g))
      assert.match(colour, /#(..)\1\1/);
  }
});

test('a file has the colours of the page', () => {
  const tokens = readFileSync(pathOf('web/styles/tokens.css'), 'utf8');
  const palette = readFileSync(pathOf('core/draw/palette.cpp'), 'utf8').replaceAll('#ffffff', '#fff');
  for (const name of ['surface', 'ink', 'muted', 'frame', 'accent', 'danger', 'success', 'warn', 'extra']) {
    const [, light, dark] = tokens.match(new RegExp(`--ph-${name}, light-dark\\((#\\w+), (#\\w+)`));
    assert.ok(palette.includes(`{"${name}", {"${light}", "${dark}"`), name);
  }
});

test('only clues outside the grid make a margin, and candidates make way for a sum', () => {
  const { margin, rooms } = painter.ruleShapes(KILLER);
  assert.deepEqual(margin, { top: 0, right: 0, bottom: 0, left: 0 });
  assert.ok(rooms[0].top > 20 && rooms[15] === null);
  const sandwich = painter.ruleShapes(boardOf({ sandwichsum: [{ cell: 'R0C2', value: '5' }] })).margin;
  assert.deepEqual(
    Object.keys(sandwich).filter((side) => sandwich[side] > 0),
    ['top'],
  );
});

test('a draft draws whatever is wrong with it', () => {
  const junk = [
    null,
    -1,
    1e300,
    'R0C0',
    'R99C1',
    [],
    {},
    [[]],
    ['R1C1'],
    [['R1C1', 'R1C1']],
    ['R9C9', 'R1C1', 7],
  ];
  const kinds = Object.assign({}, ...Object.values(GALLERY));
  const keys = [
    'cells',
    'cloneCells',
    'lines',
    'cell',
    'value',
    'values',
    'direction',
    'width',
    'size',
    'angle',
  ];
  for (const [at, value] of junk.entries()) {
    const items = [value, ...keys.map((key) => ({ cells: ['R1C1'], [key]: value }))];
    const rules = Object.fromEntries(Object.keys(kinds).map((kind) => [kind, items]));
    const puzzle = {
      ...rules,
      size: at % 2 ? 4 : value,
      grid: at % 3 ? gridOf(3, () => ({ region: value })) : value,
    };
    const drawing = {
      areas: [{ cells: items }],
      bands: [{ candidates: items }],
      arrows: [{ from: value, to: items }],
    };
    assertWellFormed(painter.pictureFile({ size: puzzle.size, puzzle, cells: items, drawing }).svg);
  }
});

test('an outline has a loop for each island or hole, and a curve for each corner', () => {
  const cornersOf = (cells) =>
    painter
      .overlay({ size: 9, drawing: { areas: [{ cells, role: 'key', outlined: true }] } })
      .areas.match(/M[^Z]*Z/g)
      .map((loop) => loop.split('Q').length - 1);
  assert.deepEqual(cornersOf([0, 1, 2]), [4]);
  assert.deepEqual(cornersOf([0, 1, 9]), [6]);
  assert.deepEqual(cornersOf([0, 10]), [4, 4]);
  assert.deepEqual(cornersOf([8, 9]), [4, 4]);
  assert.deepEqual(cornersOf([0, 1, 2, 9, 11, 18, 19, 20]), [4, 4]);
});

test('an arrow is straight where the way is clear, and bends round a digit where it is not', () => {
  const routeOf = (size, cells, from, to) =>
    numbersIn(painter.overlay({ size, cells, links: [{ from, to, strong: true }] }).links);
  const [, y0, , y1] = routeOf(9, [], '5r5c1', '5r5c5');
  assert.deepEqual([y0, y1], [450, 450]);
  const cells = Array.from({ length: 81 }, (_, cell) => ({ digit: cell === 38 ? 1 : 0 }));
  const [, start, , control, , end] = routeOf(9, cells, '5r5c1', '5r5c5');
  assert.ok(Math.abs((start + 2 * control + end) / 4 - 450) >= 27);
  assert.equal(routeOf(6, [], '6r2c1', '6r2c6')[1], 173);
  assert.equal(routeOf(16, [], '16r1c10', '16r12c10')[0], 984);
});

test("a variant's hint lights the items that its proof uses", () => {
  const puzzle = { ...KILLER, thermometer: [{ lines: [['R4C4', 'R4C3']] }] };
  const rolesOf = (proof, remove) => {
    const step = { proof, remove, place: [], pattern: { parts: [], links: [] }, words: {} };
    const { areas, bands } = painter.drawing({ version: 2, puzzle }, { step });
    return [...areas, ...bands].map(({ role, cells, candidates }) => `${role} ${cells ?? candidates}`);
  };
  assert.deepEqual(rolesOf([{ add: ['b1'], less: ['killercage 1.1'] }], []), ['rule 0,1,4']);
  assert.deepEqual(rolesOf([{ suppose: '1r4c3', then: [{ rule: 'thermometer 1' }] }], []), ['rule 15,14']);
  assert.deepEqual(rolesOf([{ needs: ['r4c3'], slots: [['2r4c3', '4r4c4']] }], ['4r4c4']), [
    'rule 15,14',
    'base 14',
    'cover 2r4c3,4r4c4',
  ]);
});

test("a slip in the flags is named once, before any puzzle's line", () => {
  for (const [flags, message] of [
    [['--theme', 'bw'], /^pigeonhole: “theme” cannot be “bw”[^\n]*\n$/],
    [['--labels', '--no-labels'], /--labels or --no-labels, not both/],
    [['-o', 'puzzle.svg'], /standard output/],
  ]) {
    const { status, stdout, stderr } = native.run(['draw', ...flags], textOf([easy.givens, easy.givens]));
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  }
  assert.match(native.run(['draw', '--help']).stdout, /^ {2}pigeonhole draw .* > puzzle\.svg$/m);
});
