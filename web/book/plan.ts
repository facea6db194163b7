// What a person has asked of a book, and the work of making it.
import type { BookInput, BookOptions, Grade, Options } from '../../wasm/types.ts';
import { GRADES } from '../element/source.ts';
import type { Ask } from '../engine/task.ts';
import { risingRequests } from './rising.ts';

export interface Plan {
  source: 'new' | 'collection';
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

async function newPuzzles(ask: Ask, plan: Plan, options: Options, report: Report): Promise<BookInput> {
  const grades = GRADES.filter((grade) => plan.grades.includes(grade));
  const requests = grades.flatMap((grade) => risingRequests(grade, plan.count));
  const puzzles: string[] = [];
  for (const request of requests) {
    report('making', puzzles.length, requests.length);
    // oxlint-disable-next-line no-await-in-loop -- there is one engine, and each puzzle is reported
    puzzles.push((await ask('generate', { ...options, ...request })).givens);
  }
  return puzzles;
}

export async function makeBook(ask: Ask, plan: Plan, options: Options, report: Report): Promise<string> {
  const { source, sorted, title, perPage, solutions, codes, site } = plan;
  const puzzles = source === 'new' ? await newPuzzles(ask, plan, options, report) : plan.collection;
  return ask('book', puzzles, {
    ...options,
    title: title.trim(),
    perPage,
    solutions,
    site: codes ? site.trim() : undefined,
    order: source === 'new' || sorted ? 'effort' : 'given',
    onProgress: ({ done, total }) => report('grading', done, total),
  });
}
