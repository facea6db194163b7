import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

/** @typedef {ReturnType<typeof settingsFrom>} Settings */

const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} path from the repository's root */
export function built(path) {
  const file = resolve(root, path);
  if (!existsSync(file)) throw new Error(`${path} is missing; run scripts/build`);
  return file;
}

/** @param {string} text */
function namedValue(text) {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!name || !value) throw new Error(`expected NAME=VALUE, not ${text}`);
  return { name, value };
}

/** @param {string} flag @param {string} text */
function positive(flag, text) {
  if (!(Number(text) > 0)) throw new Error(`--${flag} takes a positive number, not ${text}`);
  return Number(text);
}

/** @param {string[]} args */
export function settingsFrom(args) {
  const one = /** @type {const} */ ({ type: 'string' });
  const many = /** @type {const} */ ({ type: 'string', multiple: true });
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      peer: many,
      module: many,
      browser: many,
      only: many,
      data: one,
      baseline: one,
      sample: one,
      rounds: one,
      seconds: one,
      seed: one,
    },
  });
  if (values.data && !existsSync(values.data)) throw new Error(`there is no folder ${values.data}`);
  return {
    suites: positionals,
    peers: (values.peer ?? []).map(namedValue).map(({ name, value }) => ({ name, command: value })),
    modules: (values.module ?? []).map(namedValue).map(({ name, value }) => ({ name, file: resolve(value) })),
    browsers: values.browser ?? [],
    baseline: values.baseline && resolve(values.baseline),
    only: values.only ?? [''],
    data: values.data ?? resolve(root, '../shared/data'),
    sample: positive('sample', values.sample ?? 'Infinity'),
    rounds: positive('rounds', values.rounds ?? '3'),
    seconds: positive('seconds', values.seconds ?? '0.2'),
    seed: positive('seed', values.seed ?? '1'),
  };
}
