// The board never shows the answer to a question that it no longer asks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { moduleAt } from './support/web.js';

const { Latest } = await moduleAt('board/latest.ts');

test('a late answer is dropped, and an old one lingers only within its scope', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const asked = [];
  const question = (key, scope) => ({
    key,
    scope,
    ask: () => new Promise((give) => asked.push([key, give])),
  });
  const answer = () => {
    const [key, give] = asked.at(-1);
    give(`for ${key}`);
    return setImmediate();
  };
  const changed = t.mock.fn();
  const latest = new Latest(changed);
  for (const key of 'abc') latest.answerTo(question(key, 'one'));
  await answer();
  assert.deepEqual([latest.answerTo(question('c', 'one')), changed.mock.callCount()], [undefined, 0]);
  await answer();
  assert.deepEqual([latest.answerTo(question('c', 'one')), latest.pending], ['for c', false]);
  assert.deepEqual(
    asked.map(([key]) => key),
    ['a', 'c'],
  );

  assert.equal(latest.answerTo(question('d', 'one')), 'for c');
  t.mock.timers.tick(200);
  assert.equal(latest.answerTo(question('d', 'one')), undefined);
  await answer();
  assert.equal(latest.answerTo(question('d', 'one')), 'for d');
  assert.equal(latest.answerTo(question('e', 'another')), undefined);
});
