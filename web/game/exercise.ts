// An exercise as a saved game keeps it, in `settings.exercise`. The format is described in docs/practice.md.
import type { CellName } from '../../wasm/types.ts';

/** What a narrowed view keeps. Other cells are dimmed, and other candidates hidden. */
export interface Narrowing {
  cells?: CellName[];
  digits?: number[];
}

export interface Exercise {
  /** The id of the technique that is asked for. */
  technique: string;
  /** Other ids that count as right. */
  also?: string[];
  /** Whether all but what matters is dimmed. */
  narrowed?: boolean;
  /** What matters. By default it is worked out from one instance of the technique. */
  narrowing?: Narrowing;
  /** Words that set the task, in place of the usual ones. */
  prompt?: string;
  /** Whether the board shows no candidates. By default it shows none for singles. */
  bare?: boolean;
  /** A question of a test, with one try and no help. */
  test?: boolean;
  /** Its place in a series, from 1. */
  place?: [index: number, count: number];
  /** A name for it that only whoever set it understands. */
  tag?: string;
}

export interface ExerciseState extends Exercise {
  /** How many answers have been judged. */
  tries: number;
  /** The last stage of help that was given, from 0 for none to 3 for the answer. */
  hints: number;
  /** Whether it has ever been finished. Undo does not change that. */
  done: boolean;
}

const isString = (value: unknown): boolean => typeof value === 'string';
const isBoolean = (value: unknown): boolean => typeof value === 'boolean';
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
const isCell = (value: unknown): boolean =>
  isString(value) && /^r([1-9]|1[0-6])c([1-9]|1[0-6])$/.test(String(value));
const isListOf = (list: unknown, fits: (item: unknown) => boolean): boolean =>
  Array.isArray(list) && list.every(fits);

const FIELDS: Record<keyof Exercise, (value: unknown) => boolean> = {
  technique: isString,
  also: (ids) => isListOf(ids, isString),
  narrowed: isBoolean,
  narrowing: (value) => {
    const { cells = [], digits = [] } = Object(value);
    return isListOf(cells, isCell) && isListOf(digits, isCount);
  },
  prompt: isString,
  bare: isBoolean,
  test: isBoolean,
  place: (place) => isListOf(place, isCount) && Object(place).length === 2,
  tag: isString,
};

/** The name of the first field that an exercise cannot have as it is. */
export function unfitField(exercise: Record<string, unknown>): string | undefined {
  if (exercise.technique === undefined) return 'technique';
  return Object.entries(FIELDS).find(
    ([name, fits]) => exercise[name] !== undefined && !fits(exercise[name]),
  )?.[0];
}

export function isExerciseState(value: unknown): boolean {
  const state = Object(value);
  return !unfitField(state) && isCount(state.tries) && isCount(state.hints) && isBoolean(state.done);
}
