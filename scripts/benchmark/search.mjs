// The suites that time and check the search.
import { pathToFileURL } from 'node:url';

import { checkEach, countChecker, solutionChecker } from './answers.mjs';
import { timeCallsIn } from './browsers.mjs';
import { timeCalls } from './calls.mjs';
import { hasQqwing, nativeCommand, puzzlesWithin, race, run, wasmCommand } from './commands.mjs';
import { disguised, speedCorpora, tailCorpora } from './corpora.mjs';
import { built } from './settings.mjs';
import { printTable, sum } from './table.mjs';

/**
 * @typedef {import('./settings.mjs').Settings} Settings
 * @typedef {import('./table.mjs').Row} Row
 * @typedef {import('./commands.mjs').Contestant} Contestant
 */

const microseconds = 1e6;
const mostPuzzlesInRun = 200_000;
const uniquenessCheck = 'count --limit 2 --threads 1';
const qqwingSolve = 'qqwing --solve --count-solutions --one-line';

/** qqwing prints a grid or a refusal, and then a sentence on the count. @param {string[]} printed */
const qqwingSolutions = (printed) =>
  printed
    .filter((line) => !/^The/.test(line))
    .map((line) => (line.startsWith('Puzzle') ? 'no solution' : line));

/** @param {Settings} settings @param {number | undefined} solutions @returns {Contestant[]} */
const nativeCounters = (settings, solutions) =>
  [{ name: 'native', command: nativeCommand(uniquenessCheck) }, ...settings.peers].map((counter) => ({
    ...counter,
    check: countChecker(solutions),
  }));

/** Gives each contestant as many of the puzzles as it can do in the time.
 * @param {Settings} settings @param {Contestant[]} contestants @param {string[]} puzzles */
function microsecondsEach(settings, contestants, puzzles) {
  const entries = contestants.map((contestant) => ({
    ...contestant,
    puzzles: puzzles.slice(
      0,
      puzzlesWithin(
        contestant.compiles ? nativeCommand(uniquenessCheck) : contestant.command,
        puzzles,
        settings.seconds,
      ),
    ),
  }));
  return race(entries, settings.rounds).map((seconds) => seconds * microseconds);
}

/** @param {number} solutions @returns {Contestant} */
function qqwing(solutions) {
  // It cannot stop at two solutions, so where there are many it is timed to the first.
  const command = solutions > 1 ? 'qqwing --solve --one-line' : qqwingSolve;
  return {
    name: 'qqwing',
    command,
    check: (printed, puzzles) => solutionChecker(solutions)(qqwingSolutions(printed), puzzles),
  };
}

/** @param {Settings} settings */
export function search(settings) {
  const baseline = hasQqwing() ? [qqwing] : [];
  const rivals = [...settings.peers.map(({ name }) => name), ...baseline.map(() => 'qqwing')];
  const rows = speedCorpora(settings).map(({ name, lines, solutions = 1 }) => {
    const contestants = [
      {
        name: 'native solve',
        command: nativeCommand('solve --threads 1'),
        check: solutionChecker(solutions),
      },
      { name: 'wasm', command: wasmCommand(uniquenessCheck), compiles: true, check: countChecker(solutions) },
      ...nativeCounters(settings, solutions),
      ...baseline.map((make) => make(solutions)),
    ];
    const puzzles = disguised(lines, mostPuzzlesInRun, settings.seed);
    const [solve = NaN, wasm = NaN, native = NaN, ...others] = microsecondsEach(
      settings,
      contestants,
      puzzles,
    );
    const ratios = others.length > 0 ? [native, wasm].map((ours) => Math.min(...others) / ours) : [];
    return /** @type {Row} */ ([name, solve, native, wasm, ...others, ...ratios]);
  });
  const ratios = rivals.length > 0 ? ['best other ÷ native', 'best other ÷ wasm'] : [];
  printTable(
    'Commands: µs of processor time per puzzle, with a uniqueness check',
    ['native solve', 'native', 'wasm', ...rivals, ...ratios],
    rows,
  );
}

/** @param {Settings} settings */
const moduleUrls = (settings) =>
  [built('dist/index.js'), ...settings.modules.map(({ file }) => file)].map(
    (file) => pathToFileURL(file).href,
  );

/** @param {Settings} settings */
export async function wasm(settings) {
  const corpora = speedCorpora(settings).map((corpus) => ({
    ...corpus,
    lines: disguised(corpus.lines, corpus.lines.length, settings.seed),
  }));
  const job = { urls: moduleUrls(settings), corpora, rounds: settings.rounds };
  const others = settings.modules.map(({ name }) => name);
  for (const host of ['Node', ...settings.browsers]) {
    /** @type {Awaited<ReturnType<typeof timeCalls>>} */
    const timings = await (host === 'Node' ? timeCalls(job) : timeCallsIn(host, 'calls.mjs', job));
    for (const call of /** @type {const} */ (['count', 'solve'])) {
      const rows = timings.map((timing) => {
        const [ours = NaN, ...theirs] = timing[call].map(
          (slices) => (sum(slices) * microseconds) / timing.lines.length,
        );
        return /** @type {Row} */ ([
          timing.name,
          ours,
          ...theirs,
          ...(theirs.length > 0 ? [Math.min(...theirs) / ours] : []),
        ]);
      });
      printTable(
        `${host}: µs per call of ${call}()`,
        ['wasm', ...others, ...(others.length > 0 ? ['best other ÷ wasm'] : [])],
        rows,
      );
    }
  }
}

/** @param {string[]} lines @param {number[]} seconds */
const slowestOf = (lines, seconds) => lines[seconds.indexOf(Math.max(...seconds))] ?? '';

/**
 * A command cannot time one grid, so each is given many copies of the grids that the modules found slowest.
 * @param {Settings} settings
 */
export async function tail(settings) {
  const corpora = tailCorpora(settings);
  const timings = await timeCalls({
    urls: moduleUrls(settings),
    corpora,
    rounds: settings.rounds,
    linesPerSlice: 1,
  });
  const rows = timings.map(({ name, lines, count, solve }, index) => {
    const counters = nativeCounters(settings, corpora[index]?.solutions);
    const onSlowest = count.map((seconds) =>
      microsecondsEach(settings, counters, Array(mostPuzzlesInRun).fill(slowestOf(lines, seconds))),
    );
    return /** @type {Row} */ ([
      name,
      ...[solve[0] ?? [], ...count].map((seconds) => Math.max(...seconds) * microseconds),
      ...counters.map((_, column) => Math.max(...onSlowest.map((times) => times[column] ?? NaN))),
    ]);
  });
  const columns = [
    'wasm solve',
    'wasm',
    ...settings.modules.map(({ name }) => `wasm ${name}`),
    'native',
    ...settings.peers.map(({ name }) => name),
  ];
  printTable(
    'The slowest grid: µs with a uniqueness check; solve also finds the first solution',
    columns,
    rows,
  );
}

/** qqwing would count every solution, so this leaves out corpora with many. @param {Settings} settings */
export function agree(settings) {
  for (const { name, lines } of speedCorpora(settings).filter(({ solutions }) => solutions !== 2)) {
    const printed = run(qqwingSolve, lines).lines;
    if (printed.some((line) => /^There are \d/.test(line)))
      throw new Error(`qqwing finds several solutions in ${name}`);
    const solutions = qqwingSolutions(printed);
    const expected = new Map(lines.map((line, index) => [line, solutions[index]]));
    for (const commandFor of [nativeCommand, wasmCommand]) {
      checkEach(
        run(commandFor('solve'), lines).lines,
        lines,
        (answer, puzzle) => answer === expected.get(puzzle),
      );
      checkEach(
        run(commandFor('count'), lines).lines,
        lines,
        (answer, puzzle) => answer === (expected.get(puzzle) === 'no solution' ? '0' : '1'),
      );
    }
    console.log(`${name}: native and wasm agree with qqwing on ${lines.length} counts and solutions`);
  }
}
