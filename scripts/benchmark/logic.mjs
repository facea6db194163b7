// The suites that time explaining, rating and generating.
import { pathToFileURL } from 'node:url';

import { checkEach } from './answers.mjs';
import { timeCallsIn } from './browsers.mjs';
import { hasQqwing, nativeCommand, puzzlesWithin, race, run, wasmCommand } from './commands.mjs';
import { disguised, linesOf, logicCorpora, speedCorpora } from './corpora.mjs';
import { timeCalls } from './logic-calls.mjs';
import { built } from './settings.mjs';
import { steadyTimes } from './steady.mjs';
import { printTable } from './table.mjs';

/**
 * @typedef {import('./settings.mjs').Settings} Settings
 * @typedef {import('./table.mjs').Row} Row
 */

const milliseconds = 1e3;
const explainArguments = 'explain --threads 1';

/** Fails unless the command exits with 0, which for `explain` means that every puzzle was finished.
 * @param {string} command */
const strictly = (command) => `${command} || exit 3`;

/** Our builds go round a corpus as often as it takes to outlast the clock's grain and wasm's warming up.
 * @param {Settings} settings @param {string} command @param {string[]} lines */
function repeated(settings, command, lines) {
  const { seconds } = run(command, lines);
  const times = Math.ceil((5 * settings.seconds) / Math.max(seconds, 0.005));
  return Array.from({ length: times }, () => lines).flat();
}

/** @param {Settings} settings @param {string} args @param {import('./commands.mjs').Contestant['check']} [check] */
function raceOnBands(settings, args, check) {
  const rows = logicCorpora(settings).map(({ name, lines }) => {
    const puzzles = repeated(settings, nativeCommand(args), lines);
    const entries = [
      { name: 'native', command: strictly(nativeCommand(args)), puzzles, check },
      { name: 'wasm', command: strictly(wasmCommand(args)), compiles: true, puzzles, check },
      ...settings.peers.map((peer) => ({ ...peer, puzzles: lines })),
    ];
    const [native = NaN, ...others] = race(entries, settings.rounds).map((seconds) => seconds * milliseconds);
    return /** @type {Row} */ ([name, native, ...others, ...others.map((time) => time / native)]);
  });
  const others = ['wasm', ...settings.peers.map(({ name }) => name)];
  printTable(
    `${args}: ms of processor time per puzzle`,
    ['native', ...others, ...others.map((name) => `${name} ÷ native`)],
    rows,
  );
}

/** @param {Settings} settings */
export const explain = (settings) => raceOnBands(settings, explainArguments);

/** @param {Settings} settings */
export const rate = (settings) =>
  raceOnBands(settings, 'rate --threads 1', (printed, puzzles) =>
    checkEach(printed, puzzles, (rating) => /^[\d.]+\/[\d.]+\/[\d.]+/.test(rating)),
  );

/** @param {Settings} settings */
export async function calls(settings) {
  const corpora = logicCorpora(settings);
  const job = { urls: [pathToFileURL(built('dist/index.js')).href], corpora, rounds: settings.rounds };
  const commands = /** @type {const} */ ([
    ['explain', 'explain --json'],
    ['rate', 'rate'],
  ]);
  /** @type {Record<string, number[]>} */
  const nativeTimes = {};
  for (const [call, args] of commands) {
    nativeTimes[call] = [];
    for (const { lines } of corpora)
      nativeTimes[call].push(...(await steadyTimes([nativeCommand], args, lines, settings.rounds)));
  }
  for (const host of ['Node', ...settings.browsers]) {
    /** @type {Awaited<ReturnType<typeof timeCalls>>} */
    const times = await (host === 'Node' ? timeCalls(job) : timeCallsIn(host, 'logic-calls.mjs', job));
    for (const [call, args] of commands) {
      const rows = corpora.map(({ name }, index) => {
        const native = nativeTimes[call]?.[index] ?? NaN;
        const engines = times[call]?.[index] ?? [];
        return /** @type {Row} */ ([name, native, ...engines, ...engines.map((time) => time / native)]);
      });
      printTable(
        `${host}: ms per call of ${call}(), beside the native ${args}`,
        ['native', 'package', 'page', 'package ÷ native', 'page ÷ native'],
        rows,
      );
    }
  }
}

/** @param {Settings} settings */
export function deep(settings) {
  /** @param {string[]} lines */
  const sortedTimes = (lines) =>
    lines
      .map((line) => run(strictly(nativeCommand(explainArguments)), [line]).seconds * milliseconds)
      .toSorted((a, b) => a - b);
  /** @param {number[]} times */
  const median = (times) => times[Math.floor(times.length / 2)] ?? NaN;

  const depthThree = linesOf(settings, 'logic/te-depth.tsv')
    .map((line) => line.split('\t'))
    .flatMap(([puzzle = '', depth]) => (depth === '3' ? [puzzle] : []))
    .slice(0, settings.sample);
  const usual = median(sortedTimes(linesOf(settings, 'logic/band-se-10.5-up.txt')));
  const times = sortedTimes(depthThree);
  const slowest = Math.max(...times);
  printTable(
    'explain, natively: ms of processor time',
    ['median', 'slowest', 'median from 10.5 up', 'slowest ÷ that'],
    [[`${times.length} of depth 3`, median(times), slowest, usual, slowest / usual]],
  );
}

/** @param {Settings} settings */
export function generate(settings) {
  // Each command makes as many puzzles as it is given lines.
  const count = '$(($(wc -l <"$PUZZLES")))';
  const args = `generate --count ${count} --seed ${settings.seed} --threads 1`;
  const contestants = [
    { name: 'native', command: nativeCommand(args) },
    { name: 'wasm', command: wasmCommand(args) },
    ...(hasQqwing() ? [{ name: 'qqwing', command: `qqwing --generate ${count} --one-line` }] : []),
  ];
  /** @param {string[]} printed @param {string[]} asked */
  const check = (printed, asked) =>
    checkEach(run(nativeCommand('count --limit 2'), printed).lines, asked, (solutions) => solutions === '1');
  const entries = contestants.map((contestant) => ({
    ...contestant,
    check,
    puzzles: Array(puzzlesWithin(contestant.command, Array(20_000).fill(''), 2 * settings.seconds)).fill(''),
  }));
  const times = race(entries, settings.rounds).map((seconds) => seconds * milliseconds);
  printTable(
    'generate: ms of processor time per puzzle',
    contestants.map(({ name }) => name),
    [['any difficulty', ...times]],
  );
}

/** @param {Settings} settings */
export function threads(settings) {
  /** @param {string} command @param {import('./corpora.mjs').Corpus} corpus @returns {Row} */
  function timeOn(command, { name, lines }) {
    const { seconds } = run(nativeCommand(`${command} --threads 1`), lines);
    const times = Math.ceil((2 * settings.seconds) / Math.max(seconds, 0.002));
    const puzzles = disguised(lines, lines.length * times, settings.seed);
    let [one, two] = [Infinity, Infinity];
    for (let round = 0; round < settings.rounds; round++) {
      one = Math.min(one, run(nativeCommand(`${command} --threads 1`), puzzles).wall);
      two = Math.min(two, run(nativeCommand(`${command} --threads 2`), puzzles).wall);
    }
    return [`${command} ${name}`, one, two, one / two];
  }
  const picked = { ...settings, only: ['minimal', 'top1465', '11plus', '4.5-to-7.5'] };
  const rows = [
    ...speedCorpora(picked).map((corpus) => timeOn('solve', corpus)),
    ...logicCorpora(picked).flatMap((corpus) => [timeOn('explain', corpus), timeOn('rate', corpus)]),
  ];
  printTable(
    'Threads: seconds by the clock on the wall; needs two idle cores',
    ['one', 'two', 'one ÷ two'],
    rows,
  );
}
