// The editor's model: what strokes and keys make of a draft, and how it is stored.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from './support/api.js';
import { linesOf, pathOf } from './support/command.js';
import { useStorage } from './support/storage.js';
import { RECIPES } from './support/variants/samples.js';
import { moduleAt } from './support/web.js';

const [
  sudoku,
  { Desk },
  { emptyDraft, switched },
  { draftOf, puzzleOf },
  { SWITCHES, TOOLS },
  { DraftStore },
] = await Promise.all([
  load(),
  ...['desk', 'draft', 'f-puzzles', 'tools', 'stored'].map((name) => moduleAt(`editor/${name}.ts`)),
]);
const data = (name) => readFileSync(pathOf(`tests/data/${name}`), 'utf8');

const placeOf = ([row, column]) => `R${row}C${column}`;

/** Words: a tool's id; `11-12` for a drag through r1c1 and r1c2; `11` for Space; `1,1.5` for a tap; `=17` for keys. */
function drawn(words, desk = new Desk(emptyDraft(6))) {
  for (const word of words.split(' ')) {
    const [y, x] = word.split(',').map(Number);
    if (/^[a-z]/.test(word)) desk.take(word);
    else if (word[0] === '=') for (const key of word.slice(1)) desk.write(Number(key));
    else if (x === undefined) desk.draw({ path: word.split('-').map(placeOf) });
    else desk.draw({ path: [placeOf([y, x].map(Math.round))], point: { x, y } });
  }
  return desk;
}

const short = (places) => places.join('-').replaceAll(/[RC]/g, '');
const itemsOf = (words, key) => puzzleOf(drawn(words).draft)[key] ?? [];
const cages = (words) =>
  itemsOf(words, 'killercage')
    .map(({ cells, value = '' }) => `${short(cells)}=${value}`)
    .join(' ');
const regionsIn = ({ draft }) =>
  puzzleOf(draft)
    .grid.flat()
    .map(({ region = '.' }) => region ?? '_')
    .join('');

test('slips in drawing cages are mended with one stroke, and lose no sum', () => {
  const cases = {
    '11-12 =7 21-22-23 =12': '11-12=7 21-22-23=12',
    '11-12-13-12 =7': '11-12=7',
    '11-12-13-12-22 =15': '11-12-13-22=15',
    '11-12-13 13 =7': '11-12=7',
    '11-12 22 12-13': '11-12-13-22=',
    '11-12-13 =7 13-14 =9': '11-12=7 13-14=9',
    '11-12 =7 21-22 =9 11 =10': '11-12=10 21-22=9',
    '11-12 =7 11-12-13': '11-12-13=7',
    '11-12 =7 13 =4': '11-12=7 13=4',
    '11-12 =178': '11-12=8',
  };
  for (const [words, expected] of Object.entries(cases)) assert.equal(cages(words), expected, words);
});

test('a sum is one step of the history, and its cage another', () => {
  const desk = drawn('11-12 =11');
  const after = (way) => (desk[way](), puzzleOf(desk.draft).killercage);
  const cells = ['R1C1', 'R1C2'];
  assert.deepEqual(['undo', 'undo', 'redo', 'redo', 'backspace', 'backspace', 'backspace'].map(after), [
    [{ cells }],
    undefined,
    [{ cells }],
    [{ cells, value: '11' }],
    [{ cells, value: '1' }],
    [{ cells }],
    undefined,
  ]);
});

test('a jigsaw takes a drag for each region but the last, and a box can be changed alone', () => {
  const small = (words) => regionsIn(drawn(words, new Desk(emptyDraft(4))));
  assert.equal(small('region 11-12-13-14'), '..00____________');
  assert.equal(small('region 11-12-13-21 14-24-23-22 31-41-42-32'), '..0..1..........');
  assert.equal(small('region 11 12-13 14 23-22'), '..0..1..........');
});

test('lines grow and shrink at their end, and arrows share a bulb', () => {
  const lines = (words, key) =>
    itemsOf(words, key).map((item) => [item.cells ?? [], ...item.lines].map(short).join(' '));
  assert.deepEqual(lines('renban 11-22-23-22 22-32 43 43 66', 'renban'), [' 11-22-32', ' 66']);
  assert.deepEqual(lines('renban 11-12-13 13-12 66 given', 'renban'), [' 11-12']);
  assert.deepEqual(lines('arrow 11-12-13 11-21', 'arrow'), ['11 11-12-13 11-21']);
  assert.deepEqual(lines('pill 12-11 arrow 12-22-23', 'arrow'), ['11-12 12-22-23']);
});

test('marks go to the nearest spot, take the place of their kin, and can be reached by Space alone', () => {
  assert.deepEqual(itemsOf('difference 1,1.4 1.6,1 ratio 1.1,1.6', 'difference'), [
    { cells: ['R1C1', 'R2C1'] },
  ]);
  assert.deepEqual(itemsOf('difference 2,2 2.05,3.1', 'difference'), []);
  assert.deepEqual(itemsOf('x 11 11 v 2,2.4 2,2.4', 'xv'), [{ value: 'X', cells: ['R1C1', 'R2C1'] }]);
  assert.deepEqual(itemsOf('sandwichsum 0,2 =5 3,7 =0 0,2 =7', 'sandwichsum'), [
    { cell: 'R0C2', value: '7' },
    { cell: 'R3C7', value: '0' },
  ]);
  assert.deepEqual(itemsOf('littlekillersum 03-14 =9 03-12', 'littlekillersum'), [
    { cell: 'R0C3', direction: 'DL', cells: ['R1C2', 'R2C1'], value: '9' },
  ]);
  assert.deepEqual(itemsOf('clone 11-12 55', 'clone'), [
    { cells: ['R1C1', 'R1C2'], cloneCells: ['R5C5', 'R5C6'] },
  ]);
});

test('every kind that the engine knows has a tool, whose drawing the engine reads', () => {
  const strokes = {
    digit: '11 =2',
    area: '11-12 =5',
    line: '11-12-13',
    pair: '11-12',
    cell: '11',
    corner: '11-22 =12',
    margin: '01-12 =5',
  };
  const made = TOOLS.map(
    ({ id, gesture, copied }) =>
      drawn(`${id} ${id === 'region' ? '11 13-14 15 24-23' : strokes[gesture]}${copied ? ' 55' : ''}`).draft,
  );
  const puzzles = [...made, ...SWITCHES.map((rule) => switched(emptyDraft(6), rule, true))].map(puzzleOf);
  for (const puzzle of puzzles) {
    assert.notDeepEqual(puzzle, puzzleOf(emptyDraft(6)));
    assert.ok(sudoku.inspect(puzzle, { budget: 1 }).playable, JSON.stringify(puzzle));
  }
  const keys = new Set(puzzles.flatMap(Object.keys));
  const known = Object.values(RECIPES).flatMap(({ items = [], switches = [] }) => [...items, ...switches]);
  assert.deepEqual(
    known.filter((key) => !keys.has(key)),
    [],
  );
});

test('a puzzle of any kind goes through the editor unchanged', () => {
  for (const line of linesOf(data('variants/each-kind.jsonl'))) {
    const puzzle = JSON.parse(line);
    const [before, after] = [puzzle, puzzleOf(draftOf(puzzle))].map((one) => sudoku.inspect(one));
    assert.deepEqual(after, before, line);
  }
  const extras = {
    title: '<i>',
    text: [{ cells: ['R1C1'], value: 'A' }],
    killercage: [{ cells: ['R1C1'], fontC: '#f00' }],
  };
  const puzzle = { ...puzzleOf(emptyDraft(4)), ...extras };
  assert.deepEqual(puzzleOf(draftOf({ ...puzzle, solution: [1] })), puzzle);
});

test('what does not fit a smaller size comes back with the larger', () => {
  const desk = drawn('11-12 =7 55-56 =9 given 11 =6 xsum 7,1 =6 region 11-21');
  const whole = puzzleOf(desk.draft);
  desk.change({ ...desk.draft, size: 4 });
  assert.deepEqual(puzzleOf(desk.draft), {
    ...puzzleOf(emptyDraft(4)),
    killercage: whole.killercage.slice(0, 1),
  });
  desk.change({ ...desk.draft, size: 6 });
  assert.deepEqual(puzzleOf(desk.draft), whole);
});

test('a stored draft of version 1 is read, a damaged one is set aside, and a later one is left alone', () => {
  const json = JSON.stringify(JSON.parse(data('page/draft-v1.json')));
  const visit = (text, room) => {
    useStorage({ 'pigeonhole:draft': text }, room);
    const store = new DraftStore();
    return { store, stored: store.load() };
  };
  const { store, stored } = visit(json);
  const { title, antiking, killercage, sandwichsum, grid } = puzzleOf(stored.draft);
  assert.deepEqual(
    [title, antiking, killercage, sandwichsum, grid[0][2], stored.earlier.size],
    ['Sunday', true, [{ cells: ['R1C1', 'R1C2'], value: '7' }], undefined, { value: 2, given: true }, 9],
  );
  localStorage.removeItem('pigeonhole:draft');
  store.save(stored);
  assert.equal(localStorage.getItem('pigeonhole:draft'), json);

  for (const text of [
    json.slice(0, 50),
    json.replace('"R1C1"', '7'),
    json.replace('"size":6', '"size":17'),
  ]) {
    assert.deepEqual(
      [visit(text).store.trouble, localStorage.getItem('pigeonhole:damaged:draft')],
      ['damaged', text],
    );
  }
  visit('{"version":2}').store.save(stored);
  assert.equal(localStorage.getItem('pigeonhole:draft'), '{"version":2}');
});
