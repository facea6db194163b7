// The uniqueness check of variants through the JavaScript API, from the f-puzzles object to the answer.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { quantile, samplesIn } from '../lib/variant-lists.mjs';
import { timeCallsIn } from './browsers.mjs';
import { built } from './settings.mjs';
import { sum } from './table.mjs';
import { timeCalls } from './variant-calls.mjs';

/** @typedef {Awaited<ReturnType<typeof timeCalls>>} Times */

/** @param {number[]} values */
const geometricMean = (values) => Math.exp(sum(values.map((value) => Math.log(value))) / values.length);
/** @param {number} value */
const shown = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(3));
/** @param {string[]} cells */
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

/** @param {string} place @param {Times} times @param {string[]} peerNames @param {string[]} ids */
function report(place, times, peerNames, ids) {
  const ours = times.slice(0, times.length - peerNames.length);
  const peers = times.slice(ours.length).map(({ least }, index) => ({ name: peerNames[index] ?? '', least }));
  console.log(`Milliseconds for each of ${ids.length} variants, in ${place}\n`);
  printRow(['', 'geometric mean', 'median', '90th percentile', 'slowest', 'all together']);
  printRow(Array.from({ length: 6 }, () => '---'));
  for (const { name, least } of [...ours, ...peers]) {
    const spread = [0.5, 0.9, 1].map((share) => quantile(least, share));
    printRow([name, ...[geometricMean(least), ...spread, sum(least)].map(shown)]);
  }
  console.log();
  for (const peer of peers) {
    for (const { name, least } of ours) {
      const ratios = least.map((time, index) => (peer.least[index] ?? NaN) / time);
      const lost = ratios.flatMap((ratio, index) => (ratio < 1 ? [`${ids[index]} ${shown(ratio)}`] : []));
      console.log(
        `${name} is ${shown(geometricMean(ratios))} times as fast as ${peer.name} in the geometric mean, and ` +
          `${shown(quantile(ratios, 0.05))} at the 5th percentile. Slower on ${lost.length}: ${lost.join(', ')}`,
      );
    }
    console.log();
  }
}

/** @param {import('./settings.mjs').Settings} settings */
export async function variants({ data, only, sample, rounds, modules, browsers }) {
  const samples = samplesIn(join(data, 'variants/puzzles.jsonl'), only.join('|')).slice(0, sample);
  const files = [built('dist/index.js'), ...modules.map(({ file }) => file)];
  const job = { urls: files.map((file) => pathToFileURL(file).href), samples, rounds };
  const names = modules.map(({ name }) => name);
  const ids = samples.map(({ id }) => id);
  if (browsers.length === 0) report('Node', await timeCalls(job), names, ids);
  for (const browser of browsers)
    report(browser, await timeCallsIn(browser, './variant-calls.mjs', job), names, ids);
}
