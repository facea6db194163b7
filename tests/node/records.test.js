// Results, streaks, the backup, and a year of games in storage.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from './support/api.js';
import { pathOf } from './support/command.js';
import { easy, hard } from './support/puzzles.js';
import { sizeOf, useStorage } from './support/storage.js';
import { moduleAt } from './support/web.js';
import { dailyGames } from './support/year.js';

const sudoku = await load();
const { Session } = await moduleAt('game/session.ts');
const { backupText, restore } = await moduleAt('records/backup.ts');
const { addResult, loadResults, resultOf } = await moduleAt('records/results.ts');
const { figuresOf, streaksOf } = await moduleAt('records/statistics.ts');

const fixture = (name) => readFileSync(pathOf(`tests/data/page/${name}`), 'utf8');
const newSession = (notices = []) =>
  new Session({ maySave: () => true, changed() {}, notify: (it) => notices.push(it) });
const candidatesOf = ({ givens, solution }) =>
  [...solution].flatMap((digit, cell) =>
    givens[cell] === '.' ? `${digit}r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}` : [],
  );

function played(puzzle, moves, session = newSession()) {
  session.begin({ givens: puzzle.givens });
  for (const candidate of candidatesOf(puzzle).slice(0, moves)) session.play({ kind: 'digit', candidate });
  return session;
}

const lengths = () => [...newSession().store.games()].map(({ game }) => game.moves.length).toSorted();
const daily = (date, more) => ({
  finished: Date.parse(date),
  grade: 'easy',
  seconds: 60,
  hints: 0,
  mistakes: 0,
  daily: date,
  onTheDay: true,
  ...more,
});

test('a streak is of days in a row, waits for today, and is not mended by catching up', () => {
  const results = ['2026-02-27', '2026-02-28', '2026-03-01', '2026-03-03', '2026-03-04'].map((date) =>
    daily(date),
  );
  results.push(daily('2026-03-02', { onTheDay: false }), daily('2026-03-04', { grade: 'hard' }));
  assert.deepEqual(streaksOf(results, '2026-03-04'), { current: 2, longest: 3 });
  assert.equal(streaksOf(results, '2026-03-05').current, 2);
  assert.equal(streaksOf(results, '2026-03-06').current, 0);
});

test('the best time is of a game without hints, and a daily puzzle counts once', () => {
  useStorage();
  addResult(daily('2026-03-01', { seconds: 30, hints: 1 }));
  addResult(daily('2026-03-02', { seconds: 90, mistakes: 1 }));
  addResult(daily('2026-03-02', { seconds: 5, finished: Date.parse('2026-03-09') }));
  assert.deepEqual(figuresOf(loadResults(), 'easy'), { solved: 2, clean: 0, best: 90, mean: 60 });
});

test('a game whose solution was shown has no result, even after Undo', () => {
  useStorage();
  assert.equal(resultOf(played(easy, 81).game, 'easy').hints, 0);
  const session = played(easy, 0);
  session.play({ kind: 'solve', solution: easy.solution });
  assert.equal(resultOf(session.game, 'easy'), undefined);
  session.goTo(0);
  for (const candidate of candidatesOf(easy)) session.play({ kind: 'digit', candidate });
  assert.equal(resultOf(session.game, 'easy'), undefined);
});

test('a tab that only saves its clock does not part two tabs on one game', () => {
  useStorage();
  const notices = [];
  const [first, second] = [played(easy, 1, newSession(notices)), newSession(notices)];
  second.resume(second.store.read(first.id));
  first.count({ seconds: 9 });
  first.saveTally();
  second.play({ kind: 'digit', candidate: candidatesOf(easy)[1] });
  first.count({ seconds: 12 });
  first.saveTally();
  assert.deepEqual([notices, lengths()], [[], [2]]);
});

test('a backup merges: games that went on are brought up to date, and those that went apart are both kept', () => {
  const here = useStorage();
  const [onward, apart] = [played(easy, 1), played(hard[0], 1)];
  addResult(daily('2026-03-01'));
  const there = useStorage({
    ...here,
    'pigeonhole:preferences': '{"version":1,"theme":"dark","timer":false}',
  });
  for (const candidate of candidatesOf(easy).slice(1, 5)) onward.play({ kind: 'digit', candidate });
  const elsewhere = newSession();
  elsewhere.resume(elsewhere.store.read(apart.id));
  for (const candidate of ['1r1c1', '2r1c1']) elsewhere.play({ kind: 'corner', candidate });
  addResult(daily('2026-03-02'));
  const [file, before] = [backupText(), { ...there }];

  const storage = useStorage({ ...here, 'pigeonhole:preferences': '{"version":1,"theme":"light"}' });
  apart.play({ kind: 'digit', candidate: candidatesOf(hard[0])[1] });
  const { added } = restore(file);
  assert.deepEqual([added.games, added.results, lengths()], [2, 1, [2, 3, 5]]);
  assert.deepEqual(JSON.parse(storage['pigeonhole:preferences']), {
    version: 1,
    theme: 'light',
    timer: false,
  });
  const merged = { ...storage };
  assert.deepEqual([restore(file).added.games, { ...storage }], [0, merged]);

  const empty = useStorage();
  restore(file);
  assert.deepEqual({ ...empty }, before);
});

test('a damaged, foreign or later file, or one that does not fit, changes nothing', () => {
  const file = fixture('backup-v1.json');
  useStorage();
  played(easy, 3);
  addResult(daily('2026-03-01'));
  const before = { ...localStorage };
  const changed = (change) => JSON.stringify(change(JSON.parse(file)));
  for (const [text, refusal, room] of [
    [file.slice(0, -40), { refusal: 'damaged' }],
    [easy.givens, { refusal: 'foreign' }],
    [changed((it) => ({ ...it, version: 2 })), { refusal: 'newer' }],
    [file.replace('d8r1c1', 'd8r0c1'), { refusal: 'damaged', section: 'games' }],
    [changed((it) => ({ ...it, results: { version: 3 } })), { refusal: 'newer', section: 'results' }],
    [file.replace('"hard"', '"soft"'), { refusal: 'damaged', section: 'results' }],
    [file, { refusal: 'no-room' }, sizeOf(before) + 500],
  ]) {
    const storage = useStorage(before, room);
    assert.deepEqual([restore(text), { ...storage }], [refusal, before]);
  }
});

test('the backup and the results of version 1 open whole', () => {
  const storage = useStorage();
  restore(fixture('backup-v1.json'));
  assert.deepEqual(lengths(), [8]);
  assert.deepEqual(JSON.parse(storage['pigeonhole:results']), JSON.parse(fixture('results-v1.json')));
  assert.deepEqual(figuresOf(loadResults(), 'hard'), { solved: 1, clean: 0, best: 754, mean: 754 });
});

test('a year of daily games fits in storage, and opening a puzzle decodes none of them', (t) => {
  const storage = useStorage(dailyGames(sudoku, 365));
  // Browsers allow 5 MiB, which some count at two bytes a character.
  assert.ok(sizeOf(storage) * 2 < 5 * 2 ** 20 && Object.keys(storage).length > 365, String(sizeOf(storage)));
  const parse = t.mock.method(JSON, 'parse');
  const session = newSession();
  session.beginOrResume({ givens: easy.givens });
  session.keep();
  assert.ok(parse.mock.callCount() <= 1, String(parse.mock.callCount()));
});
