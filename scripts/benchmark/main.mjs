import { agree, search, tail, wasm } from './search.mjs';
import { calls, deep, explain, generate, rate, threads } from './logic.mjs';
import { memory } from './memory.mjs';
import { accuracy, grades, requests } from './rating.mjs';
import { settingsFrom } from './settings.mjs';
import { slow } from './slow.mjs';
import { steady } from './steady.mjs';
import { variants } from './variants.mjs';

/** @type {Record<string, (settings: import('./settings.mjs').Settings) => Promise<void> | void>} */
const suites = {
  search,
  wasm,
  tail,
  variants,
  explain,
  rate,
  steady,
  calls,
  deep,
  slow,
  generate,
  threads,
  agree,
  grades,
  accuracy,
  requests,
  memory,
};

const usage = `Usage: scripts/bench [SUITE...] [OPTION...]

Run scripts/build first. The suites, by default the first two:
  search    solving with a uniqueness check, on the command line, natively and as wasm
  wasm      the same through the JavaScript API, one call for each puzzle
  tail      the slowest grid of the corpora that stall other solvers
  variants  the uniqueness check of variants through the JavaScript API, reading included; use --rounds 10
  explain   whole explanations, natively and as wasm
  rate      ratings, natively and as wasm
  steady    those two in wasm against native, in commands that are kept running
  calls     the same through the JavaScript API, in the package's engine and in the page's
  deep      the slowest explanation of depth 3, against the median from 10.5 up
  slow      the slowest steps, shortest path and reasons, against another build of the native command
  generate  new puzzles
  grades    the mean and slowest time of a new puzzle of each grade, in wasm
  threads   two threads against one, by the clock on the wall
  agree     no timing: compares every count and solution with qqwing's
  accuracy  no timing: compares ratings with the published ones
  requests  no timing: checks that new puzzles are unique, as asked for, and the same in wasm
  memory    no timing: the peak memory of reading and verifying 60 MB; needs GNU time

  --peer NAME=COMMAND  a shell command that reads lines of 81 on standard input, or from the file $PUZZLES.
                       For search and tail it prints each number of solutions, up to 2. If it writes
                       "seconds: N" to standard error, that stands in for its processor time.
  --module NAME=FILE   for wasm and tail, an ES module whose load() gives solve(line) and count(line, {limit}).
                       For variants it gives count(input, {limit}), and prepare(fpuzzle) to make its input untimed.
  --browser NAME       also run wasm and calls in chromium or firefox; CHROMIUM and FIREFOX may give their paths.
                       The suite variants then runs only there.
  --baseline PROGRAM   for slow, the build/native/pigeonhole of another checkout
  --data FOLDER        holds speed/, logic/ and variants/puzzles.jsonl; without one, qqwing generates a corpus
  --only TEXT          only the corpora with this in their name, or the variants whose id matches it
  --sample N           only the first N puzzles of each corpus
  --rounds N           take the least time of N rounds (3)
  --seconds N          how long one run of a search command should take (0.2)
  --seed N             for shuffling and relabelling (1)
--peer, --module, --browser and --only may be repeated.`;

/** @param {string[]} args */
export async function main(args) {
  if (args.includes('--help')) {
    console.log(usage);
    return;
  }
  try {
    const settings = settingsFrom(args);
    const chosen = (settings.suites.length > 0 ? settings.suites : ['search', 'wasm']).map((name) => {
      const suite = Object.hasOwn(suites, name) ? suites[name] : undefined;
      if (!suite) throw new Error(`there is no suite called ${name}; see --help`);
      return suite;
    });
    for (const suite of chosen) await suite(settings);
  } catch (error) {
    console.error(`bench: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
