// Timing calls into wasm modules. This file runs in Node and in browsers.
import { checking, countChecker, solutionChecker } from './answers.mjs';

/**
 * @typedef {{ solve(line: string): { solution: string | null }, count(line: string, options: { limit: number }): number }} Solver
 * @typedef {{ urls: string[], corpora: import('./corpora.mjs').Corpus[], rounds: number, linesPerSlice?: number }} Job
 */

const uniqueness = { limit: 2 };
const millisecondsPerSlice = 2;
const warmUpMilliseconds = 150;

/** @typedef {(solver: Solver, line: string) => string | number} Call */
/** @type {Call} */
const count = (solver, line) => solver.count(line, uniqueness);
/** @type {Call} */
const solve = (solver, line) => solver.solve(line).solution ?? 'no solution';

/** @param {Solver} solver @param {Call} call @param {string[]} lines */
function milliseconds(solver, call, lines) {
  const start = performance.now();
  for (const line of lines) call(solver, line);
  return performance.now() - start;
}

/** An engine swaps in optimised code only after a while, and between turns of the event loop.
 * @param {Solver} solver @param {string[]} lines */
async function warmUp(solver, lines) {
  for (let spent = 0; spent < warmUpMilliseconds;) {
    const batch = Array.from({ length: 200 }, (_, index) => lines[index % lines.length] ?? '');
    spent += milliseconds(solver, count, batch) + milliseconds(solver, solve, batch) + 1;
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/**
 * Only the clock on the wall is to be had here. Slices are short enough that most escape interruption,
 * solvers take turns on each, and each keeps its least time.
 * @param {Solver[]} solvers @param {Call} call @param {string[][]} slices @param {number} rounds
 */
function secondsBySlice(solvers, call, slices, rounds) {
  const records = solvers.map((solver) => ({ solver, least: slices.map(() => Infinity) }));
  for (let round = 0; round < rounds; round++) {
    slices.forEach((slice, index) => {
      for (const { solver, least } of records) {
        least[index] = Math.min(least[index] ?? Infinity, milliseconds(solver, call, slice) / 1000);
      }
    });
  }
  return records.map(({ least }) => least);
}

/**
 * For each corpus and for each of the two calls, every module's seconds on every slice.
 * @param {Job} job
 */
export async function timeCalls({ urls, corpora, rounds, linesPerSlice }) {
  /** @type {Solver[]} */
  const solvers = await Promise.all(urls.map(async (url) => (await import(url)).load()));
  for (const solver of solvers) await warmUp(solver, corpora[0]?.lines ?? []);
  return corpora.map(({ name, lines, solutions }) => {
    const start = performance.now();
    const answers = solvers.map((solver) =>
      [count, solve].map((call) => lines.map((line) => String(call(solver, line)))),
    );
    const perLine = (performance.now() - start) / answers.flat(2).length;
    answers.forEach(([counts = [], grids = []], index) =>
      checking(urls[index] ?? '', () => {
        countChecker(solutions)(counts, lines);
        solutionChecker(solutions)(grids, lines);
      }),
    );
    const size = linesPerSlice ?? Math.min(lines.length, Math.ceil(millisecondsPerSlice / perLine));
    const slices = Array.from({ length: Math.ceil(lines.length / size) }, (_, index) =>
      lines.slice(index * size, (index + 1) * size),
    );
    return {
      name,
      lines,
      count: secondsBySlice(solvers, count, slices, rounds),
      solve: secondsBySlice(solvers, solve, slices, rounds),
    };
  });
}
