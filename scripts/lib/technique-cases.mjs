// The example of each technique: the first case that fires in tests/data/techniques.
import { readdirSync, readFileSync } from 'node:fs';

const CASES = new URL('../../tests/data/techniques/', import.meta.url);
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const CANDIDATES = DIGITS.flatMap((row) =>
  DIGITS.flatMap((column) => DIGITS.map((digit) => `${digit}r${row}c${column}`)),
);

const cases = readdirSync(CASES)
  .filter((name) => name.endsWith('.tsv'))
  .toSorted()
  .flatMap((name) => readFileSync(new URL(name, CASES), 'utf8').trim().split('\n'))
  .map((line) => line.split('\t'));

/**
 * The position as a JSON record, and the conclusion as the case writes it.
 * @param {string} id
 */
export function caseOf(id) {
  const fields = cases.find(([technique, expect]) => technique === id && expect === 'fires');
  if (!fields) throw new Error(`${id} has no case in ${CASES.pathname}`);
  const [, , givens = '', placed = '-', absent = '-', conclusion = ''] = fields;
  const candidates = CANDIDATES.map((name) => (absent.includes(name) ? '.' : name[0])).join('');
  return {
    position: JSON.stringify({ givens, placed: placed === '-' ? undefined : placed, candidates }),
    conclusion,
  };
}
