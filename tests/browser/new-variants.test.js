// New variants from the Puzzles dialog, and their lessons.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { violations } from './support/axe.js';
import { button, cell, says } from './support/board.js';
import { PHONE } from './support/browser.js';
import { useSite } from './support/site.js';

const site = useSite();
const MATERIAL = JSON.parse(
  await readFile(new URL('../../web/course/material.json', import.meta.url), 'utf8'),
);

const choice = (page, name) => page.getByRole('combobox', { name });
const puzzleOn = (page) => page.locator('pigeonhole-sudoku').evaluate(({ position }) => position.puzzle);

async function press(page, name) {
  await button(page, name).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('a kind is chosen, cancelled, made, remembered and played daily', async (t) => {
  const { page } = await site.open(t, '', PHONE);
  await button(page, 'Puzzles').click();
  await choice(page, 'Kind').selectOption('Killer');
  assert.deepEqual(
    site.server.requests.filter((name) => name.includes('variant-engine')),
    [],
  );
  assert.deepEqual(await violations(page), []);

  await choice(page, 'Size').selectOption('16×16');
  assert.equal(await button(page, 'Expert').count(), 0);
  await button(page, 'Hard').click();
  await button(page, 'Cancel').click();
  await choice(page, 'Size').selectOption('6×6');
  await press(page, 'Medium');
  const { size, killercage } = await puzzleOn(page);
  assert.deepEqual([size, killercage.flatMap(({ cells }) => cells).length], [6, 36]);

  await page.reload();
  await button(page, 'Puzzles').click();
  await button(page, 'Daily Killer 6×6').waitFor();
  await choice(page, 'Kind').selectOption('6×6');
  await press(page, 'Daily 6×6');
  assert.deepEqual(Object.keys(await puzzleOn(page)), ['size', 'grid']);
});

test('the rule of 45 is read and practised, and a hint in a killer leads to its lesson', async (t) => {
  const { page } = await site.open(t, '#lesson=outies&at=example-3');
  const course = page.locator('pigeonhole-course');
  await says(course, 'which is called an innie');
  await button(course, 'Practise').click();
  await says(course, 'Find an innie or an outie');
  const { intended } = MATERIAL.innies.exercises[0];
  await cell(course, intended.slice(1)).click();
  await page.keyboard.press(intended[0]);
  await says(course, 'Right');

  await button(course, 'Puzzle').click();
  await course.getByText('One solution').waitFor();
  const lesson = course.getByRole('link', { name: /Innies/ });
  for (const words of ['Where to look', 'Innies']) {
    await button(course, 'Hint').click();
    await says(course, words);
  }
  await lesson.click();
  await says(course, 'you know its sum before you start');
});
