// What a person has asked of a book, and the work of making it.
import type { BookInput, BookOptions, Generated, Grade, Options } from '../../wasm/types.ts';
import { gradesOf } from '../dialogs/kind-choice.ts';
import type { Ask } from '../engine/task.ts';
import { type Order } from '../game/kinds.ts';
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

async function newPuzzles(ask: Ask, plan: Plan, options: Options, report: Report): Promise<BookInput> {
  const requests = gradesIn(plan).flatMap((grade) => risingRequests(plan.kind, grade, plan.count));
  const puzzles: Generated[] = [];
  for (const request of requests) {
    report('making', puzzles.length, requests.length);
    // oxlint-disable-next-line no-await-in-loop -- there is one engine, and each puzzle is reported
    puzzles.push(await ask('generate', { ...options, ...request }));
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
    order: source === 'new' ? 'grade' : sorted ? 'effort' : 'given',
    onProgress: ({ done, total }) => report('grading', done, total),
  });
}
