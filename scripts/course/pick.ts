// Chooses each lesson's scenes, exercises and puzzle from a pool: the clearest that will do.
import type { Step, Sudoku } from '../../wasm/types.ts';
import type { Lesson } from '../../web/course/lesson.ts';
import type { Material, StoredExercise, StoredPosition, StoredScene } from '../../web/course/material.ts';
import { ALL_LESSONS, LESSONS, lessonWithId } from '../../web/course/syllabus.ts';
import { answersTo } from './answers.ts';
import { fewOptions } from './few-options.ts';
import { oneDigit } from './one-digit.ts';
import { type Chance, type Pool, poolOf } from './pool.ts';
import { instancesOf, movesOf, pathNeeding, placesADigit } from './reach.ts';
import { sets } from './sets.ts';
import { singles } from './singles.ts';
import { pickVariantMaterial } from './variants.ts';

const STAGERS = { ...singles, ...sets, ...oneDigit, ...fewOptions };
/** The most needs in a step that an exercise is set for. */
const LARGEST_STEP = 4;
/** The most candidates that an example strikes, so that a sentence can list them. */
const MOST_STRIKES = 4;
const FULLER_BLANKS = 26;
/** How many empty cells the puzzles of the first lessons have at least. */
const PUZZLE_BLANKS = [15, 36, 42, 42, 48];

function stored({ grid: { position }, struck, lesson }: Chance): StoredPosition {
  const { givens, placed = '' } = position;
  // A beginner has not yet seen why digits have two colours.
  if (placesADigit(lesson)) return { givens: givens.replaceAll('.', (blank, at) => placed[at] ?? blank) };
  return { givens, placed: /\d/.test(placed) ? placed : undefined, struck: struck.join(' ') || undefined };
}

/** Somebody who reads "r4c9 must be 4", or "row 4 has room for 4", may take one 4 for the other. */
const readsBadly = (words: string): boolean => /^(\d)r.*\1|^(?:wants|blocks|places) (\d) [rcb]\2/.test(words);

/** A full house is proved by its cell, but seen by its house. */
const needsOf = ({ technique, proof, place, words }: Step): string[] =>
  technique === 'full-house'
    ? [`${place[0]?.[0]}${words.whereHouses[0]}`]
    : proof.flatMap((node) => ('needs' in node ? node.needs : 'only' in node ? node.only : []));

/** No lesson teaches the chain that closes on itself. */
const isLoop = ({ proof }: Step): boolean =>
  proof.some((node) => 'needs' in node && node.needs.length === node.slots.length);

class Picker {
  readonly #sudoku: Sudoku;
  readonly #pool: Pool;
  readonly #lesson: Lesson;
  /** No puzzle is met twice in the course. */
  readonly #usedSeeds: Set<number>;

  constructor(sudoku: Sudoku, pool: Pool, lesson: Lesson, usedSeeds: Set<number>) {
    this.#sudoku = sudoku;
    this.#pool = pool;
    this.#lesson = lesson;
    this.#usedSeeds = usedSeeds;
  }

  material(): Material {
    // The rarest first.
    const puzzle = this.#puzzle();
    const third = this.#exercise('varied');
    const example = this.#scene('move');
    const exercises = [this.#exercise('first'), this.#exercise('fuller'), third, this.#exercise('fuller')];
    return { example, trap: this.#scene('lure'), exercises, puzzle };
  }

  #first<Item extends { seed: number }, Found>(
    what: string,
    items: Item[],
    take: (item: Item) => Found | undefined,
  ): Found {
    for (const item of items) {
      const found = this.#usedSeeds.has(item.seed) ? undefined : take(item);
      if (!found) continue;
      this.#usedSeeds.add(item.seed);
      return found;
    }
    throw new Error(`No ${what} was found for the lesson "${this.#lesson.id}". Try more seeds.`);
  }

  /** Where the lesson is the simplest thing to do, and then where it is at least not the hardest. */
  #chances(): Chance[] {
    const lesson = this.#lesson;
    const { chances } = this.#pool;
    if (lesson.id === 'pencil-marks')
      return chances.filter((it) => it.lesson.id === 'scanning-lines' && it.grid.withOptions(1).length === 0);
    const own = chances.filter((it) => it.lesson === lesson);
    return [
      ...own,
      ...chances.filter((it) => it.lesson !== lesson && placesADigit(it.lesson) === placesADigit(lesson)),
    ];
  }

  #scene(ending: 'move' | 'lure'): StoredScene {
    const lesson = this.#lesson;
    const anyWillDo = ending === 'lure' && !placesADigit(lesson);
    const chances = anyWillDo ? this.#pool.chances.filter((it) => !placesADigit(it.lesson)) : this.#chances();
    return this.#first(`scene with a ${ending}`, chances, (chance) => {
      for (const facts of STAGERS[lesson.id]?.(chance.grid) ?? []) {
        const moves = facts[ending]?.split(' ').slice(1);
        if (!moves || moves.length > MOST_STRIKES || [...moves, ...Object.values(facts)].some(readsBadly))
          continue;
        const instances =
          ending === 'move' ? instancesOf(this.#sudoku, chance.grid.position, lesson) : undefined;
        if (!instances || moves.every((move) => instances.flatMap(movesOf).includes(move)))
          return { ...stored(chance), facts };
      }
      return undefined;
    });
  }

  /** A `first` fish lies as the example's does. A `varied` position has an answer for each verdict, for the tests. */
  #exercise(kind: 'first' | 'fuller' | 'varied'): StoredExercise {
    const lesson = this.#lesson;
    const isTaught = (step: Step): boolean =>
      /bug|rectangle/.test(lesson.technique) ||
      (step.size <= LARGEST_STEP &&
        (lesson.technique !== 'count' || needsOf(step).every((set) => set.startsWith('r'))));
    return this.#first('exercise', this.#chances(), (chance) => {
      const { position, blanks } = chance.grid;
      if (kind === 'fuller' && blanks.length < FULLER_BLANKS && lesson.technique !== 'bug-plus-one')
        return undefined;
      const instances = instancesOf(this.#sudoku, position, lesson);
      const [step] = instances.filter(isTaught).toSorted((a, b) => a.size - b.size);
      if (!step || (kind === 'varied' && !answersTo(this.#sudoku, position, lesson, movesOf(step))))
        return undefined;
      if (/chain|aic/.test(lesson.technique) && instances.some((it) => it.size <= step.size && isLoop(it)))
        return undefined;
      if (kind === 'first' && /x-wing|fish/.test(lesson.technique) && needsOf(step)[0]?.[1] !== 'r')
        return undefined;
      return {
        ...stored(chance),
        intended: movesOf(step).join(' '),
        needs: placesADigit(lesson) || lesson.technique === 'count' ? needsOf(step).join(' ') : undefined,
      };
    });
  }

  #puzzle(): string {
    const lesson = this.#lesson;
    const { puzzles } = this.#pool;
    const leastBlanks = PUZZLE_BLANKS[LESSONS.indexOf(lesson)];
    const blanksIn = (givens: string): number => givens.replaceAll(/\d/g, '').length;
    const isOwn = ({ technique }: Pick<Step, 'technique'>): boolean => technique === lesson.technique;
    const likely = leastBlanks
      ? puzzles
          .filter(({ givens, hardSteps }) => hardSteps.length === 0 && blanksIn(givens) >= leastBlanks)
          .toSorted((a, b) => blanksIn(a.givens) - blanksIn(b.givens))
      : puzzles
          .filter(({ hardSteps }) => hardSteps.some(isOwn) && hardSteps.every(({ size }) => size <= 6))
          .toSorted((a, b) => a.hardSteps.length - b.hardSteps.length);
    return this.#first('puzzle', likely, ({ givens }) =>
      pathNeeding(this.#sudoku, givens, lesson) ? givens : undefined,
    );
  }
}

export function pickFrom(sudoku: Sudoku, pool: Pool, lessons: readonly Lesson[]): Record<string, Material> {
  const usedSeeds = new Set<number>();
  return Object.fromEntries(
    lessons.map((lesson) => [lesson.id, new Picker(sudoku, pool, lesson, usedSeeds).material()]),
  );
}

/** Without ids, for every lesson. */
export function pickMaterial(sudoku: Sudoku, seeds: number, ids: string[]): Record<string, Material> {
  const lessons = ids.map((id) => {
    const lesson = lessonWithId(id);
    if (!lesson) throw new Error(`There is no lesson "${id}"`);
    return lesson;
  });
  const wanted = ids.length > 0 ? lessons : ALL_LESSONS;
  const classic = wanted.filter(({ variant }) => !variant);
  const variants = wanted.filter(({ variant }) => variant);
  return {
    ...(classic.length > 0 && pickFrom(sudoku, poolOf(sudoku, seeds), classic)),
    ...Object.fromEntries(variants.map((lesson) => [lesson.id, pickVariantMaterial(sudoku, lesson)])),
  };
}
