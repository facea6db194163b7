// A variant as the page plays, saves and shares it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from './support/api.js';
import { pathOf } from './support/command.js';
import { easy } from './support/puzzles.js';
import { useStorage } from './support/storage.js';
import { moduleAt } from './support/web.js';

const sudoku = await load();
const [{ gridOf }, { Session }, { exportGame }, { packedGameIn }, { restore, backupText }, results, keys] =
  await Promise.all(
    [
      'game/cells.ts',
      'game/session.ts',
      'element/export.ts',
      'game/packed.ts',
      'records/backup.ts',
      'records/results.ts',
      'element/two-figures.ts',
    ].map(moduleAt),
  );

const textOf = (path) => readFileSync(pathOf(`tests/data/${path}`), 'utf8');
const killer = JSON.parse(textOf('variants/killer-6x6.json'));
const eachKind = textOf('variants/each-kind.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const blank = (size, rules) => ({
  size,
  grid: Array.from({ length: size }, () => Array.from({ length: size }, () => ({}))),
  ...rules,
});
const ask = async (method, ...args) => sudoku[method](...args);

const newSession = (notices = []) =>
  new Session({ maySave: () => true, changed() {}, notify: (it) => notices.push(it) });

function layOut(session) {
  const { puzzle } = session.game.start;
  session.game.layOut(gridOf(puzzle, sudoku.layout(puzzle)));
  return session;
}

function opened(puzzle, settings) {
  const session = newSession();
  session.beginOrResume({ version: 2, puzzle }, settings);
  return layOut(session);
}

function answersTo({ puzzle, layout, state }) {
  const digits = [...sudoku.solve(puzzle).solution].map(Number);
  return digits.flatMap((digit, cell) => (state[cell].digit ? [] : layout.candidateName(cell, digit)));
}

function finish(session) {
  session.play({ kind: 'step', place: answersTo(session.game), remove: [] });
  session.rule(sudoku.conflicts(session.game.position));
}

test('under every kind of rule, candidates and pencil marks follow the engine’s own', () => {
  for (const puzzle of eachKind) {
    useStorage();
    const session = opened(puzzle, { marks: 'own' });
    const { game } = session;
    const { cells, digits, candidateName } = game.layout;
    const open = () =>
      cells.flatMap((cell) => digits.map((it) => candidateName(cell, it))).filter((it) => game.isOpen(it));
    const marks = () => game.state.map((square) => (square.digit ? 0 : square.marks));
    const possible = () => game.state.map(({ digit }, cell) => (digit ? 0 : game.possibleDigits(cell)));
    const about = JSON.stringify(puzzle);
    session.play({ kind: 'fill', marks: open() });
    const filled = marks();

    const [first] = answersTo(game);
    session.play({ kind: 'digit', candidate: first });
    assert.deepEqual(marks(), possible(), about);
    // The engine lists as struck only what no digit on the board rules out.
    const all = cells.flatMap((cell) =>
      game.state[cell].digit ? [] : digits.map((it) => candidateName(cell, it)),
    );
    const live = sudoku.apply({ ...game.position, struck: all }, []).struck ?? [];
    assert.deepEqual(open().toSorted(), live.toSorted(), about);
    session.play({ kind: 'erase', cell: first.slice(1) });
    assert.deepEqual(marks(), filled, about);

    finish(session);
    assert.ok(game.solved && game.tally.finished, about);
  }
});

test('a full grid that breaks only a sum is not solved', () => {
  useStorage();
  const session = opened(killer);
  const { game } = session;
  const swapped = [...sudoku.solve(killer).solution].map((digit) => ({ 1: '2', 2: '1' })[digit] ?? digit);
  for (const [cell, digit] of swapped.entries())
    session.play({ kind: 'digit', candidate: game.layout.candidateName(cell, Number(digit)) });
  assert.deepEqual([game.full, game.solved, game.awaitsRuling], [true, false, true]);
  session.rule(sudoku.conflicts(game.position));
  assert.deepEqual([game.solved, game.tally.finished], [false, undefined]);
  assert.ok(game.layout.cells.some((cell) => game.breaksRule(cell)));
});

test('the same givens under other rules are another game, also in a backup', () => {
  useStorage();
  const puzzles = [blank(9, { antiking: true }), blank(9, { antiknight: true })];
  for (const puzzle of puzzles) {
    const session = opened(puzzle);
    assert.equal(session.game.cursor, 0);
    session.play({ kind: 'digit', candidate: '1r1c1' });
  }
  const classic = newSession();
  classic.beginOrResume({ givens: '.'.repeat(81) });
  assert.equal(classic.game.cursor, 0);
  const reworded = { title: 'Kings', antiking: true, killercage: [], ...blank(9) };
  assert.equal(opened(reworded).game.cursor, 1);

  const file = backupText();
  useStorage();
  opened(puzzles[0]).play({ kind: 'digit', candidate: '1r1c1' });
  assert.equal(restore(file).added.games, 1);
});

test('a saved game of version 3 opens whole, and takes no move before it is laid out', () => {
  const saved = textOf('page/saved-game-v3.json');
  const storage = useStorage({ 'pigeonhole:game:a': saved });
  const session = newSession();
  session.resume(session.store.read('a'));
  session.play({ kind: 'restart' });
  session.goTo(0);
  assert.equal(storage['pigeonhole:game:a'], saved);

  const { game } = layOut(session);
  assert.deepEqual(game.position.placed, ['12r10c16']);
  assert.deepEqual(game.position.struck, ['16r16c16']);
  assert.deepEqual(game.state[0].crossed, ['1:14,16']);
  assert.equal(game.state[9 * 16].marks, 1 << 10);
  session.goTo(game.length);
  assert.equal(game.state[9 * 16 + 15].digit, 0);
  const { version, moves } = JSON.parse(storage['pigeonhole:game:a']);
  assert.deepEqual([version, moves], [3, JSON.parse(saved).moves]);
});

test('a variant that is saved wrongly is set aside, and a classic is still saved as version 2', () => {
  const saved = JSON.stringify(JSON.parse(textOf('page/saved-game-v3.json')));
  for (const [from, to] of [
    ['"version":3', '"version":2'],
    ['d12r10c16', 'd12r10c17'],
    ['d12r10c16', 'g12r10c16'],
    ['"size":16', '"size":15'],
  ]) {
    const notices = [];
    useStorage({ 'pigeonhole:game:a': saved.replace(from, to) });
    assert.equal(newSession(notices).store.read('a'), undefined, to);
    assert.deepEqual(notices, ['storage-damaged']);
  }
  const storage = useStorage();
  const session = newSession();
  session.begin({ givens: easy.givens });
  session.keep();
  assert.equal(JSON.parse(Object.values(storage)[0]).version, 2);
});

test('a link of version 2 holds the rules and the game, and other formats say what they lose', async () => {
  const { fragment, position, moves } = JSON.parse(textOf('page/link-v2.json'));
  assert.deepEqual(sudoku.read(fragment, { variants: true })[0].position, position);
  assert.deepEqual((await packedGameIn(fragment)).moves, moves);

  useStorage();
  const session = opened(position.puzzle, { marks: 'own' });
  for (const move of moves) session.play(move);
  const link = await exportGame(session.game, 'link', ask);
  // Release 0.1.0 reads 81 cells, and then refuses any version but 1.
  assert.match(link.text, /^#p=0{81}&v=2&r=/);
  assert.deepEqual([sudoku.read(link.text, { variants: true })[0].position, link.losses], [position, []]);
  const foreign = await exportGame(session.game, 'fpuzzles', ask);
  assert.deepEqual(JSON.parse(foreign.text).killercage, killer.killercage);
  assert.deepEqual(foreign.losses, ['notes', 'drawings', 'history']);
});

test('a variant’s result is kept under its kind, beside those of version 1', () => {
  const storage = useStorage({ 'pigeonhole:results': textOf('page/results-v1.json') });
  const before = results.loadResults();
  const session = opened(killer);
  finish(session);
  results.addResult(results.resultOf(session.game, 'medium'));
  const [own, ...others] = results.loadResults().toSorted((a, b) => Number(!a.variant) - Number(!b.variant));
  assert.deepEqual([own.variant, own.size, others], ['killer', 6, before]);
  assert.equal(JSON.parse(storage['pigeonhole:results']).version, 2);

  useStorage({ 'pigeonhole:results': textOf('page/results-v2.json') });
  const sameDay = results.mergeResults(results.loadResults());
  assert.deepEqual(
    sameDay.map(({ variant }) => variant),
    [undefined, 'killer', 'classic'],
  );
});

test('a 1 waits for a second figure only where there are two-figure digits', (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const typed = (figures, size) => {
    const written = [];
    const typing = new keys.TwoFigures(({ digit }) => written.push(digit));
    for (const digit of figures)
      typing.press(digit ? { name: 'digit', digit } : { name: 'blank' }, digit, size);
    t.mock.timers.runAll();
    return written;
  };
  assert.deepEqual(typed([1, 2, 1, 0, 1, 1, 1], 12), [12, 10, 11, 1]);
  assert.deepEqual(typed([1, 3], 12), [1, 3]);
  assert.deepEqual(typed([1, 2], 9), [1, 2]);
});
