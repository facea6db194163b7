// Marks that come with a game, and the player's answer to whether they are complete.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { easy } from './support/puzzles.js';
import { moduleAt } from './support/web.js';

const { freshGame } = await moduleAt('game/session.ts');

test('marks that are only notes rule nothing out, while a step still does', () => {
  // r1c1 could be 2, 3, 4, 7 or 8.
  const game = freshGame({ givens: easy.givens, candidates: '..34'.padEnd(729, '.') }, {});
  const openInFirstCell = () => [...'123456789'].filter((digit) => game.isOpen(`${digit}r1c1`)).join('');
  assert.ok(game.marksAreInDoubt);
  game.configure({ complete: true });
  assert.equal(openInFirstCell(), '34');
  game.configure({ complete: false });
  assert.deepEqual([openInFirstCell(), game.position], ['23478', { givens: easy.givens }]);
  game.play({ kind: 'step', place: [], remove: ['7r1c1'] });
  assert.equal(openInFirstCell(), '2348');
});
