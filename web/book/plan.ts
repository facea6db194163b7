// What a person has asked of a book, and the work of making it.
import type { BookInput, BookOptions, Generated, Grade, Options } from '../../wasm/types.ts';
import { gradesOf } from '../dialogs/kind-choice.ts';
import type { AnyEntry } from '../element/import.ts';
import type { Ask } from '../engine/task.ts';
import { type Order } from '../game/kinds.ts';
import type { AnyPosition } from '../game/positions.ts';
import { risingRequests } from './rising.ts';

export interface Plan {
  source: 'new' | 'collection';
  kind: Order;
  grades: Grade[];
  /** Of each grade. */
  count: number;
  collection: string | Uint8Array;
  /** Whether a collection is put in order of effort. */
  sorted: boolean;
  title: string;
  perPage: NonNullable<BookOptions['perPage']>;
  solutions: boolean;
  codes: boolean;
  site: string;
}

export type Report = (stage: 'making' | 'grading', done: number, total: number) => void;

export function firstPlan(): Plan {
  // A page that was opened from disk has no address that a phone could reach.
  const site = location.protocol.startsWith('http') ? location.origin + location.pathname : '';
  return {
    source: 'new',
    kind: {},
    grades: ['easy', 'medium', 'hard'],
    count: 10,
    collection: '',
    sorted: false,
    title: '',
    perPage: 4,
    solutions: true,
    codes: site !== '',
    site,
  };
}

/** Those that are ticked, and in which the kind is made. */
export const gradesIn = ({ kind, grades }: Plan): Grade[] =>
  gradesOf(kind).filter((grade) => grades.includes(grade));

/** The new puzzles found so far, by their request. They outlast a change of design, and a cancelled search. */
const found = new Map<string, Generated[]>();

export const forgetPuzzles = (): void => found.clear();

export async function newPuzzles(
  ask: Ask,
  plan: Plan,
  options: Options,
  report: Report,
): Promise<Generated[]> {
  const requests = gradesIn(plan).flatMap((grade) => risingRequests(plan.kind, grade, plan.count));
  const puzzles: Generated[] = [];
  for (const request of requests) {
    report('making', puzzles.length, requests.length);
    const key = JSON.stringify(request);
    const alike = found.get(key) ?? [];
    const unused = alike.find((puzzle) => !puzzles.includes(puzzle));
    // oxlint-disable-next-line no-await-in-loop -- there is one engine, and each puzzle is reported
    const puzzle = unused ?? (await ask('generate', { ...options, ...request }));
    if (!unused) found.set(key, [...alike, puzzle]);
    puzzles.push(puzzle);
  }
  return puzzles;
}

const withoutPlay = (position: AnyPosition): AnyPosition =>
  position.puzzle ? { version: 2, puzzle: position.puzzle } : { givens: position.givens };

/** The puzzles of the collection that can go into a book, and the lines of those that cannot. */
export async function soundPuzzles(
  ask: Ask,
  { collection }: Plan,
  report: Report,
): Promise<{ puzzles: BookInput; leftOut: number[] }> {
  const entries: AnyEntry[] = await ask('read', collection, { variants: true });
  const puzzles: AnyPosition[] = [];
  const leftOut: number[] = [];
  for (const [index, { position, error, line }] of entries.entries()) {
    report('grading', index, entries.length);
    // oxlint-disable-next-line no-await-in-loop -- as above
    if (position && !error && (await ask('solve', withoutPlay(position))).solutions === 'one')
      puzzles.push(position);
    else leftOut.push(line);
  }
  return { puzzles, leftOut };
}

export function bind(
  ask: Ask,
  puzzles: BookInput,
  plan: Plan,
  options: Options,
  report: Report,
): Promise<string> {
  const { source, sorted, title, perPage, solutions, codes, site } = plan;
  return ask('book', puzzles, {
    ...options,
    title: title.trim(),
    perPage,
    solutions,
    site: codes ? site.trim() : undefined,
    order: source === 'new' ? 'grade' : sorted ? 'effort' : 'given',
    onProgress: ({ done, total }) => report('grading', done, total),
  });
}
