// Timing uniqueness checks of variants. This file runs in Node and in browsers.

/**
 * `prepare` turns an f-puzzles object into the solver's own text, and is not timed.
 * @typedef {{ prepare?(puzzle: object): unknown, count(input: unknown, options: { limit: number }): number }} Solver
 * @typedef {{ urls: string[], samples: import('../lib/variant-lists.mjs').Sample[], rounds: number }} Job
 * @typedef {{ name: string, solutionsOf(index: number): number, least: number[] }} Entrant
 */

const uniqueness = { limit: 2 };
/** A long call warms itself up, so a puzzle is left out once its time by the square of the round passes this. */
const millisecondsForEachPuzzle = 1000;

function processorMilliseconds() {
  const { user, system } = globalThis.process?.cpuUsage() ?? { user: NaN, system: NaN };
  return (user + system) / 1000;
}

/** The wall's clock counts other processes, and the processor's other threads, so the lesser is the nearer.
 * @param {() => void} work */
function millisecondsOf(work) {
  const processor = processorMilliseconds();
  const start = performance.now();
  work();
  const wall = performance.now() - start;
  const own = processorMilliseconds() - processor;
  return wall > 1 && own > 0 ? Math.min(wall, own) : wall;
}

/** @param {Job} job @returns {Promise<Entrant[]>} */
async function entrantsOf({ urls, samples }) {
  const [ours, ...peers] = await Promise.all(
    urls.map(async (url) => (await import(url)).load({ variants: true })),
  );
  const texts = samples.map(({ puzzle }) => JSON.stringify(puzzle));
  const numbers = ['none', 'one', 'many'];
  /** @type {[string, (index: number) => number][]} */
  const calls = [
    ['count(object)', (index) => ours.count(samples[index]?.puzzle, uniqueness)],
    ['count(text)', (index) => ours.count(texts[index], uniqueness)],
    ['solve(object)', (index) => numbers.indexOf(ours.solve(samples[index]?.puzzle).solutions)],
  ];
  for (const peer of /** @type {Solver[]} */ (peers)) {
    const inputs = samples.map(({ puzzle }) => peer.prepare?.(puzzle) ?? puzzle);
    calls.push(['peer', (index) => peer.count(inputs[index], uniqueness)]);
  }
  return calls.map(([name, solutionsOf]) => ({ name, solutionsOf, least: samples.map(() => Infinity) }));
}

/**
 * Each entrant's least milliseconds on each puzzle: our three calls, and then the peers. They take turns at going
 * through the whole list, so that no call follows one on the same puzzle. The first rounds only warm them up.
 * @param {Job} job
 */
export async function timeCalls(job) {
  const entrants = await entrantsOf(job);
  for (let round = 0; round < job.rounds; round++) {
    for (const { name, solutionsOf, least } of entrants) {
      job.samples.forEach(({ id, count = 1 }, index) => {
        const sofar = least[index] ?? Infinity;
        if (round > 0 && sofar * round ** 2 > millisecondsForEachPuzzle) return;
        let found = NaN;
        least[index] = Math.min(
          sofar,
          millisecondsOf(() => (found = solutionsOf(index))),
        );
        if (found !== Math.min(count, 2)) throw new Error(`${name} finds ${found} solutions of ${id}`);
      });
      // An engine swaps in optimised code only between turns of the event loop.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return entrants.map(({ name, least }) => ({ name, least }));
}
