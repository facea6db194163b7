// Corner marks, colours, links and moves on several cells, in the game that they are made in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playWithPens } from './support/pens.js';
import { seededRandom } from './support/random.js';
import { moduleAt } from './support/web.js';

const { linksOf } = await moduleAt('game/annotations.ts');
const { cellNamed, digitsIn } = await moduleAt('game/cells.ts');
const { erasing, filling, writing } = await moduleAt('game/edits.ts');
const { Game } = await moduleAt('game/game.ts');
const { boxLayout } = await moduleAt('game/layout.ts');
const { decodeGame, encodeGame } = await moduleAt('game/saved.ts');
const { freshGame } = await moduleAt('game/session.ts');
const { rulesOf } = await moduleAt('board/geometry.ts');
const { commandFor } = await moduleAt('element/keys.ts');

const P = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const ownGame = () => freshGame({ givens: P }, { marks: 'own' });
const cells = (names) => names.split(' ').map(cellNamed);
const write = (game, pen, names, key, colour) => game.play(writing(game, pen, cells(names), key, colour));
const layerOf = (game, layer, names) =>
  cells(names).map((cell) => digitsIn(game.state[cell][layer]).join(''));

test('after any moves of the pens, undo, redo and a reload give the same boards', () => {
  const kinds = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const random = seededRandom(seed);
    const game = freshGame({ givens: P }, { marks: seed % 3 ? 'own' : 'auto' });
    const boards = [game.state];
    while (boards.length < 50) {
      const move = playWithPens(game, random, [0, 2, 3, 5, 10, 11, 18, 21, 28, 29]);
      if (move) kinds.add(move.kind);
      if (move) boards.push(game.state);
    }
    game.goTo(random.below(game.length));
    const again = new Game(decodeGame(encodeGame({ ...game.record, updated: 0 })));
    assert.deepEqual(again.record.moves, game.record.moves, `seed ${seed}`);
    assert.equal(again.cursor, game.cursor);
    for (const [cursor, board] of boards.entries()) {
      again.goTo(cursor);
      assert.deepEqual(again.state, board, `seed ${seed}, move ${cursor}`);
    }
  }
  assert.deepEqual(
    [...kinds].toSorted().join(' '),
    'colour corner digit erase fill link mark several strike tint',
  );
});

test('corner marks, colours and links never change what the tutor reasons from', () => {
  const game = ownGame();
  game.configure({ complete: true });
  write(game, 'corner', 'r1c3 r2c2', 2);
  write(game, 'colour', 'r1c3', 1);
  write(game, 'tint', 'r1c3', 4, 2);
  game.play({ kind: 'link', from: '4r1c3', to: '4r2c2', strong: true });
  assert.deepEqual(game.position, { givens: P });
});

test('a key marks every selected cell that lacks it, and clears them only when all have it', () => {
  const game = ownGame();
  write(game, 'corner', 'r1c3', 4);
  write(game, 'corner', 'r1c1 r1c3 r2c2', 4);
  assert.deepEqual(layerOf(game, 'corners', 'r1c1 r1c3 r2c2'), ['', '4', '4']);
  write(game, 'corner', 'r1c3 r2c2', 4);
  assert.deepEqual([game.cursor, ...layerOf(game, 'corners', 'r1c3 r2c2')], [3, '', '']);
});

test('a digit goes into several cells at once, but as a note where they see each other', () => {
  const game = ownGame();
  write(game, 'digit', 'r1c3 r2c2', 4);
  assert.deepEqual(layerOf(game, 'marks', 'r1c3 r2c2'), ['4', '4']);
  write(game, 'digit', 'r1c3 r2c8', 4);
  assert.equal(game.position.placed.replaceAll('.', ''), '44');
});

test('a digit wipes its corner marks from its peers, and they return when it goes', () => {
  const game = ownGame();
  write(game, 'corner', 'r1c4 r2c2 r5c5', 2);
  write(game, 'digit', 'r1c3', 2);
  assert.deepEqual(layerOf(game, 'corners', 'r1c4 r2c2 r5c5'), ['', '', '2']);
  write(game, 'digit', 'r1c3', 4);
  assert.deepEqual(layerOf(game, 'corners', 'r1c4 r2c2 r5c5'), ['2', '2', '2']);
});

test('Erase takes one layer at a time, and that of the pen first', () => {
  const game = ownGame();
  for (const pen of ['centre', 'corner', 'colour', 'tint', 'digit']) write(game, pen, 'r1c3', 1);
  const erased = ['colour', 'digit', 'digit', 'digit', 'digit'].map((pen) => {
    game.play(erasing(game, pen, cells('r1c3')));
    return game.lastMove.kind;
  });
  assert.deepEqual(erased, ['colour', 'erase', 'erase', 'corner', 'tint']);
  assert.deepEqual(game.state, ownGame().state);
});

test('a link drawn again changes its kind, or else goes', () => {
  const game = ownGame();
  game.play({ kind: 'link', from: '4r1c3', to: '4r2c2', strong: true });
  game.play({ kind: 'link', from: '4r2c2', to: '4r1c3', strong: false });
  assert.deepEqual(linksOf(game.state), [{ from: '4r2c2', to: '4r1c3', strong: false }]);
  game.play({ kind: 'link', from: '4r1c3', to: '4r2c2', strong: false });
  assert.deepEqual(linksOf(game.state), []);
});

test('candidates that were filled in are reasoned from without a question, until that is undone', () => {
  const game = ownGame();
  write(game, 'centre', 'r1c3', 1);
  game.play(filling(game));
  write(game, 'centre', 'r1c3', 2);
  assert.deepEqual([game.marksAreInDoubt, digitsIn(game.openCandidates(2))], [false, [1, 4]]);
  assert.equal(filling(game), undefined);
  game.goTo(1);
  assert.deepEqual([game.marksAreInDoubt, digitsIn(game.openCandidates(2))], [true, [1, 2, 4]]);
});

test('lines, candidates and keys follow a layout of another size', () => {
  const six = boxLayout(2, 3);
  const { light, heavy } = rulesOf(six);
  assert.deepEqual(
    [light, heavy].map((path) => path.split('M').length - 1),
    [42, 18],
  );
  assert.deepEqual(commandFor({ key: 'ArrowUp', code: 'ArrowUp' }, six, 1), { name: 'select', cell: 31 });
  assert.equal(commandFor({ key: '7', code: 'Digit7' }, six, 1), undefined);
});
