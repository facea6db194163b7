// What a visitor on a slow line gets before the engine has come.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { easy } from '../node/support/puzzles.js';
import { button, cell, digitsOn, enter, says } from './support/board.js';
import { PHONE } from './support/browser.js';
import { SITE } from './support/server.js';
import { useSite } from './support/site.js';

const site = useSite({ files: { 'blank.html': '<!doctype html><link rel="icon" href="icons/192.png">' } });

test('the files that the page names come to at most 70 KB gzipped', () => {
  const page = readFileSync(join(SITE, 'index.html'), 'utf8');
  const named = [...page.matchAll(/"\.\/(assets\/[^"]+)"/g)].map(([, name]) => name);
  assert.ok(named.some((name) => name.endsWith('.js')));
  const sizes = ['index.html', ...named].map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= 70_000, `${total} bytes`);
});

test('a link and a saved game take digits before any wasm has come, and an early hint waits for it', async (t) => {
  const { page, context } = await site.open(t, 'blank.html', { ...PHONE, serviceWorkers: 'allow' });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route('**/*.wasm', (route) => released.then(() => route.continue()).catch(() => {}));
  const blank = easy.givens.indexOf('.');
  const name = `r${Math.floor(blank / 9) + 1}c${(blank % 9) + 1}`;
  const played = easy.givens.replace('.', easy.solution[blank]);

  await page.goto(`${site.server.url}#p=${easy.givens.replaceAll('.', '0')}`);
  await enter(page, easy.solution[blank] + name);
  assert.equal(await digitsOn(page), played);
  await page.goto(site.server.url);
  await cell(page, name).waitFor();
  assert.equal(await digitsOn(page), played);

  await button(page, 'Hint').tap();
  await says(page, 'Working');
  const early = site.server.requests.filter((file) => /sw\.js|course|editor|variant|scan|book/.test(file));
  assert.deepEqual(early, []);
  release();
  await says(page, 'Where to look');
});
