// Figures from the results.
import type { Grade } from '../../wasm/types.ts';
import { daysAfter } from '../game/dates.ts';
import { type Kind, sameKind } from '../game/kinds.ts';
import type { Result } from './results.ts';

export interface Streaks {
  /** Today's puzzle lengthens it, and not having played it yet does not end it. */
  current: number;
  longest: number;
}

/** A streak is of days in a row on which a daily puzzle of that day was solved, at any grade. */
export function streaksOf(results: Result[], today: string): Streaks {
  const days = new Set(results.flatMap(({ daily, onTheDay }) => (daily && onTheDay ? daily : [])));
  const endingOn = new Map<string, number>();
  for (const day of [...days].toSorted()) endingOn.set(day, (endingOn.get(daysAfter(day, -1)) ?? 0) + 1);
  return {
    current: endingOn.get(today) ?? endingOn.get(daysAfter(today, -1)) ?? 0,
    longest: Math.max(0, ...endingOn.values()),
  };
}

export interface GradeFigures {
  solved: number;
  /** With no hint and no mistake. */
  clean: number;
  /** In seconds. The best is among the games without hints. */
  best?: number;
  mean?: number;
}

export function figuresOf(results: Result[], grade: Grade, kind: Kind = {}): GradeFigures {
  const own = results.filter((result) => result.grade === grade && sameKind(result, kind));
  const unaided = own.filter(({ hints }) => hints === 0);
  return {
    solved: own.length,
    clean: unaided.filter(({ mistakes }) => mistakes === 0).length,
    best: unaided.length > 0 ? Math.min(...unaided.map(({ seconds }) => seconds)) : undefined,
    mean: own.length > 0 ? own.reduce((sum, { seconds }) => sum + seconds, 0) / own.length : undefined,
  };
}
