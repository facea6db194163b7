// From the element's attributes to the position that they ask for.
import type { Grade, Problem } from '../../wasm/types.ts';
import { EngineError } from '../engine/engine.ts';
import type { Ask } from '../engine/task.ts';
import { mondayOf, today } from '../game/dates.ts';
import { type Order, VARIANTS } from '../game/kinds.ts';
import { type AnyPosition, positionIn } from '../game/positions.ts';
import type { Card } from '../tutor/card.ts';
import type { ExerciseRequest } from '../tutor/school.ts';
import type { Tutor } from '../tutor/tutor.ts';
import type { PuzzleInput, Source } from './attributes.ts';
import { playableIn } from './import.ts';
import { helpCode } from './on-demand.ts';

export const GRADES: readonly Grade[] = ['easy', 'medium', 'hard', 'expert', 'extreme'];

export interface Found {
  position: AnyPosition;
  warnings?: Problem[];
}

function refusal(code: string, message: string): EngineError {
  return new EngineError({ code, message, cells: [] });
}

/** The first puzzle of a text. One whose digits conflict is still opened, so that the conflict can be seen. */
export async function firstPuzzle({ options }: Tutor, ask: Ask, input: PuzzleInput): Promise<Found> {
  const text = typeof input === 'string' ? input : JSON.stringify(input);
  const [entry] = await ask('read', text, { ...options, limit: 1, variants: true });
  const position = entry && playableIn(entry);
  if (position) return { position, warnings: entry.warnings };
  throw entry?.error ? new EngineError(entry.error) : refusal('empty', '');
}

const followsCalendar = ({ daily, series, period }: Source): boolean =>
  typeof daily === 'string' || Boolean(series || period);

/** The date on which the puzzle of today came out. */
export const currentIssueOf = ({ period }: Source): string =>
  period === 'weekly' ? mondayOf(today()) : today();

/** What chooses the puzzle, where the attributes do not fix it. */
export function choiceLeftBy(source: Source): 'today' | 'random' | undefined {
  const { puzzle, daily, grade, seed, exercise, variant, size } = source;
  if (puzzle || exercise) return undefined;
  if (followsCalendar(source)) return daily ? undefined : 'today';
  return (grade || variant || size) && (seed ?? '') === '' ? 'random' : undefined;
}

function unfit({ t }: Tutor, source: Source, name: 'grade' | 'seed' | 'variant' | 'size'): EngineError {
  return refusal('bad-attribute', t('bad-attribute', { name, value: String(source[name]) }));
}

function seedOf(tutor: Tutor, source: Source): number | undefined {
  if ((source.seed ?? '') === '') return undefined;
  if (!/^\d{1,15}$/.test(String(source.seed))) throw unfit(tutor, source, 'seed');
  return Number(source.seed);
}

/** Which sizes a kind has is for the engine to say. */
function orderOf(tutor: Tutor, source: Source): Order {
  const variant = VARIANTS.find((known) => known === source.variant);
  if (source.variant && !variant) throw unfit(tutor, source, 'variant');
  if (source.size && !/^\d{1,2}$/.test(String(source.size))) throw unfit(tutor, source, 'size');
  return { variant, size: source.size ? Number(source.size) : undefined };
}

/** Nothing if the attributes set no exercise. */
export async function exerciseFrom(
  tutor: Tutor,
  ask: Ask,
  source: Source,
): Promise<ExerciseRequest | undefined> {
  const { exercise: technique, puzzle, narrowed } = source;
  if (!technique) return undefined;
  const position = puzzle ? (await firstPuzzle(tutor, ask, puzzle)).position : undefined;
  return { technique, position, seed: seedOf(tutor, source), narrowed };
}

/** Nothing if the attributes name no puzzle. */
export async function puzzleFrom(tutor: Tutor, ask: Ask, source: Source): Promise<Found | undefined> {
  if (source.puzzle) return firstPuzzle(tutor, ask, source.puzzle);
  const grade = source.grade || undefined;
  if (grade && !GRADES.includes(grade)) throw unfit(tutor, source, 'grade');
  const seed = seedOf(tutor, source);
  const order = orderOf(tutor, source);
  const options = { ...tutor.options, ...order, grade };
  if (followsCalendar(source)) {
    const issue = { ...options, series: source.series || undefined, period: source.period || undefined };
    return { position: positionIn(await ask('daily', source.daily || today(), issue)) };
  }
  if (!grade && !order.variant && !order.size && seed === undefined) return undefined;
  return { position: positionIn(await ask('generate', { ...options, seed })) };
}

/** `choice` is a step's number in the path, from 1, or a technique's id. */
export async function chosenStepCard(tutor: Tutor, ask: Ask, choice: string): Promise<Card> {
  const { position } = tutor.game;
  const { stillStepCard } = await helpCode();
  const numbered = /^\d+$/.test(choice);
  if (!numbered) {
    const [open] = (await ask('steps', position, { ...tutor.pathOptions(), technique: choice })).steps;
    if (open) return stillStepCard(position, open);
  }
  const { steps } = await ask(choice === '1' ? 'hint' : 'explain', position, tutor.pathOptions());
  const index = numbered ? Number(choice) - 1 : steps.findIndex(({ technique }) => technique === choice);
  const step = steps[index];
  if (!step) throw refusal('no-such-step', tutor.t('no-such-step', { step: choice }));
  return stillStepCard(await ask('apply', position, steps.slice(0, index), tutor.options), step);
}
