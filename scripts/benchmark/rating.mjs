// The suites that check ratings against published ones, and new puzzles against their requests.
import { pathToFileURL } from 'node:url';

import { nativeCommand, run, wasmCommand } from './commands.mjs';
import { linesOf } from './corpora.mjs';
import { built } from './settings.mjs';
import { printTable, sum } from './table.mjs';

/**
 * @typedef {import('./settings.mjs').Settings} Settings
 * @typedef {import('./table.mjs').Row} Row
 * @typedef {(puzzles: string[]) => boolean[]} Test
 */

const gradeIds = ['easy', 'medium', 'hard', 'expert', 'extreme'];
const bands = [
  { name: 'up to 9.0', lowest: 0, highest: 90 },
  { name: '9.1 to 10.4', lowest: 91, highest: 104 },
  { name: '10.5 up', lowest: 105, highest: 200 },
];

/** The ER of "7.2" or "7.2/1.2/1.2". @param {string} text */
const tenthsOf = (text) => Math.round(10 * Number.parseFloat(text));

/** @param {string[]} puzzles */
const ratingsOf = (puzzles) => run(nativeCommand('rate'), puzzles).lines.map(tenthsOf);

/** @template T @param {T[]} items @param {number} count */
function evenlySpread(items, count) {
  const step = Math.max(1, items.length / count);
  return items.filter((_, index) => Math.floor(index / step) > Math.floor((index - 1) / step));
}

/** @param {Settings} settings */
export function accuracy(settings) {
  const published = linesOf(settings, 'logic/se-rated.tsv')
    .slice(1)
    .map((line) => line.split('\t'))
    .map(([puzzle = '', rating = '']) => ({ puzzle, rating: tenthsOf(rating) }));
  for (const { name, lowest, highest } of bands) {
    if (!settings.only.some((part) => name.includes(part))) continue;
    const inBand = published.filter(({ rating }) => lowest <= rating && rating <= highest);
    const sample = evenlySpread(inBand, settings.sample);
    const ours = ratingsOf(sample.map(({ puzzle }) => puzzle));
    const gaps = sample.map(({ rating }, index) => Math.abs(rating - (ours[index] ?? NaN)));
    sample.forEach(({ puzzle, rating }, index) => {
      if (gaps[index] !== 0)
        console.log(`${puzzle} published ${rating / 10}, ours ${(ours[index] ?? NaN) / 10}`);
    });
    const [exact, near] = [0, 1].map((most) => gaps.filter((gap) => gap <= most).length);
    console.log(`${name}: of ${sample.length}, ${exact} exact and ${near} within 0.1`);
  }
}

/** @type {Test} */
const uniqueByQqwing = (puzzles) =>
  run('qqwing --solve --count-solutions --nosolution', puzzles).lines.map((line) => line.includes('unique'));

/** @type {(lowest: number, highest: number) => Test} */
const rated = (lowest, highest) => (puzzles) =>
  ratingsOf(puzzles).map((rating) => lowest <= rating && rating <= highest);

/** @type {(image: (row: number, column: number) => number) => Test} */
const symmetric = (image) => (puzzles) =>
  puzzles.map((puzzle) =>
    [...puzzle].every(
      (given, cell) => (given === '.') === (puzzle[image(Math.floor(cell / 9), cell % 9)] === '.'),
    ),
  );

/** @type {Test} */
function minimal(puzzles) {
  const lessOneGiven = puzzles.map((puzzle) =>
    [...puzzle].flatMap((given, cell) =>
      given === '.' ? [] : [`${puzzle.slice(0, cell)}.${puzzle.slice(cell + 1)}`],
    ),
  );
  const counts = run(nativeCommand('count --limit 2'), lessOneGiven.flat()).lines;
  return lessOneGiven.map(({ length }) => counts.splice(0, length).join('') === '2'.repeat(length));
}

/** @type {(id: string) => Test} */
const explainedWith = (id) => (puzzles) =>
  run(nativeCommand('rate --json'), puzzles).lines.map((record) =>
    JSON.parse(record).techniques.includes(id),
  );

/** @type {Record<string, Test[]>} */
const testsByRequest = {
  '--grade easy': [rated(10, 15)],
  '--grade medium --minimal': [rated(16, 28), minimal],
  '--grade extreme': [rated(76, 200)],
  '--rating 3.0-4.5': [rated(30, 45)],
  '--rating 7.0-8.0 --symmetry mirror': [rated(70, 80), symmetric((row, column) => row * 9 + 8 - column)],
  '--symmetry rotate90': [symmetric((row, column) => column * 9 + 8 - row)],
  '--symmetry rotate180 --minimal': [symmetric((row, column) => 80 - row * 9 - column), minimal],
  '--technique xy-wing': [explainedWith('xy-wing')],
  '--technique naked-pair --rating 7.1-7.3': [explainedWith('naked-pair'), rated(71, 73)],
  '--technique jellyfish': [explainedWith('jellyfish')],
};

/** @param {Settings} settings */
export function requests(settings) {
  const count = Math.min(settings.sample, 100);
  for (const [request, tests] of Object.entries(testsByRequest)) {
    const args = `generate --count ${count} --seed ${settings.seed} ${request}`;
    const puzzles = run(nativeCommand(`${args} --threads 2`), []).lines;
    const verdicts = [uniqueByQqwing, ...tests].map((test) => test(puzzles));
    const good = puzzles.filter((_, index) => verdicts.every((passed) => passed[index]));
    const sameInWasm = run(wasmCommand(args), []).lines.join() === puzzles.join();
    console.log(
      `${request}: ${good.length} of ${count} unique and as asked; wasm ${sameInWasm ? 'agrees' : 'DIFFERS'}`,
    );
    if (good.length < count || !sameInWasm) process.exitCode = 1;
  }
}

/** @param {Settings} settings */
export async function grades(settings) {
  const { load } = await import(pathToFileURL(built('dist/index.js')).href);
  const sudoku = await load();
  const asked = [...gradeIds.map((grade) => ({ grade })), { rating: [7.6, 8] }];
  const rows = asked.map((request) => {
    const times = Array.from({ length: Math.min(settings.sample, 50) }, (_, index) => {
      const before = process.cpuUsage();
      sudoku.generate({ ...request, symmetry: 'rotate180', seed: settings.seed + index });
      return sum(Object.values(process.cpuUsage(before))) / 1e3;
    });
    return /** @type {Row} */ ([
      Object.values(request).flat().join(' to '),
      sum(times) / times.length,
      Math.max(...times),
    ]);
  });
  printTable('A new symmetric puzzle in wasm: ms of processor time', ['mean', 'slowest'], rows);
}
