// The parts of web/ that need no browser.
import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import { test } from 'node:test';
import { inWeb, moduleAt } from './support/web.js';

test('every phrase has the same slots in all three languages', async () => {
  const files = (await readdir(inWeb('words'))).filter((name) => name.endsWith('-phrases.ts'));
  assert.ok(files.length > 0);
  for (const file of files) {
    const [table] = Object.values(await moduleAt(`words/${file}`));
    for (const [key, phrases] of Object.entries(table)) {
      const [english, ...chinese] = phrases.map((phrase) => (phrase.match(/\{\w+\}/g) ?? []).toSorted());
      assert.deepEqual(chinese, [english, english], key);
    }
  }
});
