// The saved-game format, described in docs/storage.md. Whatever comes back from storage is checked in full.
import { COLOURS } from './annotations.ts';
import { isExerciseState } from './exercise.ts';
import type { GameRecord } from './game.ts';
import { movesIn, movesText } from './move-text.ts';
import { type AnyPosition, lineOf } from './positions.ts';
import {
  type Check,
  isBoolean,
  isCount,
  isDate,
  isGrade,
  isNewerThan,
  isString,
  isTime,
  listOf,
  optional,
  parsed,
  shape,
  text,
} from './shapes.ts';

/** Version 1 has its moves as objects, and lacks only fields that are optional now. */
const CLASSIC_VERSION = 2;
/** Only a variant is saved as this, so that a page that knows no variants leaves it alone and still reads the rest. */
const VARIANT_VERSION = 3;

export interface SavedGame extends GameRecord {
  /** Milliseconds since 1970. */
  updated: number;
}

const oneOf =
  (values: unknown[]): Check =>
  (value) =>
    values.includes(value);

const isGrid = text(/^[1-9.]{81}$/);
const isAbsent = oneOf([undefined]);

/** The checks on what is named in a grid of this size. */
function namesIn(size: number): Record<'isDigit' | 'isCell' | 'isCandidate' | 'isSolution', Check> {
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  const number = `(${digits.join('|')})`;
  return {
    isDigit: oneOf(digits),
    isCell: text(new RegExp(`^r${number}c${number}$`)),
    isCandidate: text(new RegExp(`^${number}r${number}c${number}$`)),
    isSolution: text(new RegExp(`^[${lineOf(digits)}]{${size * size}}$`)),
  };
}

/** `ownMove` is the kind of move that only this kind of game has. */
function gameShape(size: number, ownMove: Check): Check {
  const { isDigit, isCell, isCandidate, isSolution } = namesIn(size);
  const moveShapes = [
    shape({ kind: text(/^(digit|mark|corner|strike|restore)$/), candidate: isCandidate }),
    shape({ kind: text(/^erase$/), cell: isCell }),
    shape({ kind: text(/^fill$/), marks: listOf(isCandidate) }),
    shape({ kind: text(/^colour$/), cell: isCell, colour: oneOf(COLOURS) }),
    shape({ kind: text(/^tint$/), candidate: isCandidate, colour: oneOf(COLOURS) }),
    shape({ kind: text(/^link$/), from: isCandidate, to: isCandidate, strong: isBoolean }),
    shape({ kind: text(/^step$/), place: listOf(isCandidate), remove: listOf(isCandidate) }),
    shape({ kind: text(/^solve$/), solution: isSolution }),
    shape({ kind: text(/^restart$/) }),
    ownMove,
  ];
  const hasFitReturns = shape({ returns: optional(listOf(isCandidate)) });
  const hasFitTime = shape({ at: optional(isCount), helped: optional(oneOf([true])) });
  const isSingleMove: Check = (move) => moveShapes.some((fits) => fits(move)) && hasFitReturns(move);
  const isSeveral = shape({ kind: text(/^several$/), moves: listOf(isSingleMove) });
  return shape({
    updated: isTime,
    moves: listOf((move) => (isSingleMove(move) || isSeveral(move)) && hasFitTime(move)),
    cursor: isCount,
    settings: shape({
      marks: oneOf(['auto', 'own']),
      byGrade: optional(isBoolean),
      centred: optional(isBoolean),
      filter: optional(shape({ digit: optional(isDigit), pairs: optional(isBoolean) })),
      complete: optional(isBoolean),
      editing: isBoolean,
      playingAt: optional(isCount),
      repair: optional(shape({ before: isGrid, after: isGrid })),
      title: optional(isString),
      daily: optional(isDate),
      grade: optional(isGrade),
      without: optional(listOf(isString)),
      exercise: optional(isExerciseState),
    }),
    tally: optional(
      shape({
        seconds: isCount,
        hints: isCount,
        wrong: listOf(isCandidate),
        begun: optional(isTime),
        revealed: optional(isBoolean),
        finished: optional(isTime),
      }),
    ),
  });
}

const hasClassicMoves = gameShape(9, shape({ kind: text(/^given$/), candidate: namesIn(9).isCandidate }));
const hasClassicStart = shape({
  version: oneOf([1, CLASSIC_VERSION]),
  start: shape({
    givens: isGrid,
    placed: optional(isGrid),
    candidates: optional(text(/^[1-9.]{729}$/)),
    puzzle: isAbsent,
  }),
  givens: optional(isGrid),
});

/** The rules themselves are the engine's to check. */
function isVariantGame(game: unknown): boolean {
  const size: unknown = Object(game).start?.puzzle?.size;
  if (typeof size !== 'number' || !isCount(size) || size < 4 || size > 16) return false;
  const { isDigit, isCell, isCandidate } = namesIn(size);
  const sideOf =
    (check: Check): Check =>
    (list) =>
      listOf(check)(list) && Object(list).length === size;
  const hasStart = shape({
    version: oneOf([VARIANT_VERSION]),
    start: shape({
      version: oneOf([2]),
      puzzle: shape({ grid: sideOf(sideOf(shape({}))) }),
      placed: optional(listOf(isCandidate)),
      struck: optional(listOf(isCandidate)),
      givens: isAbsent,
      candidates: isAbsent,
    }),
    settings: shape({ editing: oneOf([false]) }),
  });
  const isCrossing = shape({
    kind: text(/^combination$/),
    cell: isCell,
    cage: isCount,
    digits: listOf(isDigit),
  });
  return hasStart(game) && gameShape(size, isCrossing)(game);
}

const isReadable: Check = (game) => (hasClassicStart(game) ? hasClassicMoves(game) : isVariantGame(game));

export function encodeGame({ updated, start, givens, moves, cursor, settings, tally }: SavedGame): string {
  const counted = tally && { ...tally, seconds: Math.floor(tally.seconds) };
  return JSON.stringify({
    version: start.puzzle ? VARIANT_VERSION : CLASSIC_VERSION,
    updated,
    start,
    givens,
    cursor,
    settings,
    tally: counted,
    moves: movesText(moves),
  });
}

export function decodeGame(json: string): SavedGame | 'newer' | 'damaged' {
  const stored = parsed(json) as { moves?: unknown } | undefined;
  if (isNewerThan(VARIANT_VERSION)(stored)) return 'newer';
  const game = typeof stored?.moves === 'string' ? { ...stored, moves: movesIn(stored.moves) } : stored;
  return isReadable(game) ? (game as SavedGame) : 'damaged';
}

/** What can be told of a saved game without decoding it, which would make a year of games slow to look through. */
export const glance = {
  updated: (json: string): number => Number(/"updated":\s*(\d+)/.exec(json)?.[1] ?? Infinity),
  mayBeUnplayed: (json: string): boolean => /"moves":\s*(""|\[\s*\])/.test(json),
  /** In version 1, givens that were typed are found only among the moves. */
  mayBeOf: (json: string, { givens, puzzle }: AnyPosition): boolean =>
    puzzle ? json.includes('"puzzle"') : json.includes(givens) || /"kind":\s*"given"/.test(json),
};
