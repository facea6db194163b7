import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { run } from './commands.mjs';

/**
 * @typedef {import('./settings.mjs').Settings} Settings
 * @typedef {{ name: string, lines: string[], solutions?: number }} Corpus
 *   `solutions` is the count, up to 2, that every line has.
 */

/** @type {Record<string, number>} */
const solutionsBySpeedCorpus = {
  easy: 1,
  minimal: 1,
  '17-clue': 1,
  top1465: 1,
  'hardest-11plus': 1,
  'hardest-1106': 1,
  'many-solutions': 2,
  'no-solution': 0,
};
const bands = ['1.2-to-4.4', '4.5-to-7.5', '7.6-to-9.0', '9.1-to-10.4', '10.5-up'];
const generatedCount = 200;

/** @param {Settings} settings @param {string} path */
export function linesOf(settings, path) {
  return readFileSync(join(settings.data, path), 'utf8').trimEnd().split(/\r?\n/);
}

/** @param {Settings} settings @param {() => Corpus[]} read @returns {Corpus[]} */
function chosen(settings, read) {
  if (!existsSync(settings.data)) {
    const { lines } = run(`qqwing --generate ${Math.min(settings.sample, generatedCount)} --one-line`, []);
    return [{ name: 'generated', lines, solutions: 1 }];
  }
  const corpora = read().filter(({ name }) => settings.only.some((part) => name.includes(part)));
  if (corpora.length === 0) throw new Error(`no corpus has ${settings.only.join(' or ')} in its name`);
  return corpora.map((corpus) => ({ ...corpus, lines: corpus.lines.slice(0, settings.sample) }));
}

/** @param {Settings} settings */
export const speedCorpora = (settings) =>
  chosen(settings, () =>
    Object.entries(solutionsBySpeedCorpus).map(([name, solutions]) => ({
      name,
      solutions,
      lines: linesOf(settings, `speed/${name}.txt`),
    })),
  );

/** @param {Settings} settings */
export const tailCorpora = (settings) =>
  chosen(settings, () => [
    { name: 'half-typed', lines: linesOf(settings, 'speed/half-typed.txt') },
    { name: 'slow-to-refute', lines: linesOf(settings, 'speed/slow-to-refute.txt'), solutions: 0 },
  ]);

/** @param {Settings} settings */
export const logicCorpora = (settings) =>
  chosen(settings, () =>
    bands.map((name) => ({ name, lines: linesOf(settings, `logic/band-se-${name}.txt`) })),
  );

/** A linear congruential generator's shuffle. @param {number} seed */
function shufflerOf(seed) {
  let state = seed;
  /** @type {<T>(items: T[]) => T[]} */
  return (items) => {
    const rest = [...items];
    return items.flatMap(() => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return rest.splice(Math.floor((state / 2 ** 32) * rest.length), 1);
    });
  };
}

/**
 * Goes round the lines until there are `count`, relabelling digits and permuting rows and columns as it goes,
 * so that no solver gains from a corpus's canonical form or from a processor that has learnt its jumps.
 * @param {string[]} lines @param {number} count @param {number} seed
 */
export function disguised(lines, count, seed) {
  const shuffled = shufflerOf(seed);
  const axis = () => shuffled([0, 3, 6]).flatMap((first) => shuffled([first, first + 1, first + 2]));
  const linesPerDisguise = Math.min(lines.length, 20);
  /** @type {string[]} */
  const copies = [];
  const copy = Buffer.alloc(81);
  while (copies.length < count) {
    const [rowStep = 9, columnStep = 1] = shuffled([9, 1]);
    const columns = axis();
    const sources = axis().flatMap((row) => columns.map((column) => row * rowStep + column * columnStep));
    const labels = Buffer.from(shuffled([...'123456789']).join(''));
    for (let left = Math.min(linesPerDisguise, count - copies.length); left > 0; left--) {
      const line = lines[copies.length % lines.length] ?? '';
      sources.forEach((source, cell) => {
        const digit = line.charCodeAt(source) - 49;
        copy[cell] = digit < 0 ? 46 : (labels[digit] ?? 46);
      });
      copies.push(copy.toString('latin1'));
    }
  }
  return copies;
}
