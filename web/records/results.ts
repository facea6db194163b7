// The result of each finished game, which outlasts the game itself. The format is described in docs/storage.md.
import type { Grade } from '../../wasm/types.ts';
import { dateAt, daysAfter } from '../game/dates.ts';
import type { Game } from '../game/game.ts';
import { type Kind, kindOf, VARIANTS } from '../game/kinds.ts';
import {
  isBoolean,
  isCount,
  isDate,
  isGrade,
  isTime,
  listOf,
  optional,
  parsed,
  shape,
} from '../game/shapes.ts';
import { type Score, scoreOf } from '../game/tally.ts';

export const RESULTS_KEY = 'pigeonhole:results';
/** Version 1 has no variants. It is still written while there are none, so that an older page can go on with it. */
export const RESULTS_VERSION = 2;

export interface Result extends Score, Kind {
  /** In milliseconds since 1970. */
  finished: number;
  grade: Grade;
  /** For a daily puzzle, its date, and whether it was played on that day. */
  daily?: string;
  onTheDay?: boolean;
}

export const isResultList = shape({
  version: (version) => version === 1 || version === RESULTS_VERSION,
  results: listOf(
    shape({
      finished: isTime,
      grade: isGrade,
      seconds: isCount,
      hints: isCount,
      mistakes: isCount,
      daily: optional(isDate),
      onTheDay: optional(isBoolean),
      variant: optional((variant) => [...VARIANTS, 'other'].includes(variant as string)),
      size: optional(isCount),
    }),
  ),
});

/** Nothing for a game that is unfinished, was begun half done, or whose solution was shown. */
export function resultOf(
  { start, layout, settings: { daily, exercise }, tally }: Game,
  grade: Grade,
): Result | undefined {
  const { begun, finished, revealed } = tally;
  if (!finished || revealed || exercise || start.placed || layout.sketchy) return undefined;
  // A game that runs past midnight still counts for the day on which it began.
  const day = daily && {
    daily,
    onTheDay: dateAt(begun ?? finished) <= daily && dateAt(finished) <= daysAfter(daily, 1),
  };
  return { finished, grade, ...kindOf(layout), ...scoreOf(tally), ...day };
}

/** In the order of finishing. A daily puzzle counts once, by its first result. */
export function mergeResults(...lists: Result[][]): Result[] {
  const seen = new Set<string>();
  // A game may have been kept once before it was known to be a daily puzzle.
  const ordered = lists
    .flat()
    .toSorted((a, b) => a.finished - b.finished || Number(!a.daily) - Number(!b.daily));
  return ordered.filter(({ finished, daily, grade, variant, size }) => {
    const names = [finished, daily].filter(Boolean).map((name) => `${name} ${grade} ${variant} ${size}`);
    const known = names.some((name) => seen.has(name));
    for (const name of names) seen.add(name);
    return !known;
  });
}

export const encodeResults = (results: Result[]): string =>
  JSON.stringify({ version: results.some(({ variant }) => variant) ? RESULTS_VERSION : 1, results });

/** Nothing if storage holds results that cannot be read, which must then be left as they are. */
export function storedResults(): Result[] | undefined {
  const json = localStorage.getItem(RESULTS_KEY);
  if (json === null) return [];
  const stored = parsed(json);
  return isResultList(stored) ? (stored as { results: Result[] }).results : undefined;
}

export function loadResults(): Result[] {
  try {
    return storedResults() ?? [];
  } catch {
    return [];
  }
}

/** False if it could not be kept. */
export function addResult(result: Result): boolean {
  try {
    const results = storedResults();
    if (results) localStorage.setItem(RESULTS_KEY, encodeResults(mergeResults(results, [result])));
    return results !== undefined;
  } catch {
    return false;
  }
}
