// Puts an exercise on the board.
import { EngineError } from '../engine/engine.ts';
import type { Ask } from '../engine/task.ts';
import { unfitField } from '../game/exercise.ts';
import type { AnyPosition } from '../game/positions.ts';
import { automaticCandidates, positionOf, stateOf } from '../game/state.ts';
import type { ExerciseRequest } from '../tutor/school.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { modelStep } from './model.ts';
import { wordsOf } from './words.ts';

const SINGLES = ['full-house', 'hidden-single', 'naked-single'];

/** Without its candidates, if the digits on the board say as much. */
function plainest(position: AnyPosition): AnyPosition {
  if (position.puzzle) return position;
  const state = stateOf(position);
  return positionOf(state, (cell) => automaticCandidates(state, cell));
}

/** Throws if the request cannot be met, and then the game on the board stays. */
export async function openExercise(tutor: Tutor, ask: Ask, request: ExerciseRequest): Promise<void> {
  const { position: chosen, seed, ...asked } = request;
  const unfit = unfitField(asked);
  if (unfit) {
    const slots = { name: `exercise.${unfit}`, value: String(JSON.stringify(Reflect.get(asked, unfit))) };
    throw new EngineError({ code: 'bad-attribute', message: tutor.t('bad-attribute', slots), cells: [] });
  }
  const found = chosen ?? (await ask('practice', asked.technique, { ...tutor.options, seed })).position;
  const { words } = await modelStep(tutor, ask, found, asked);
  const position = plainest(found);
  // Candidates that have been struck cannot be seen on a bare board.
  const bare =
    (asked.bare ?? SINGLES.includes(asked.technique)) &&
    !(position.puzzle ? position.struck?.length : position.candidates);
  tutor.session.begin(position, {
    marks: bare ? 'own' : 'auto',
    complete: bare ? false : undefined,
    title: wordsOf(tutor)('title', { name: words.name }),
    // A copy, since the host may change its object, or have wrapped it in a proxy.
    exercise: { ...JSON.parse(JSON.stringify(asked)), tries: 0, hints: 0, done: false },
  });
  tutor.session.keep();
}

/** Never rejects: a failure is shown in the panel. */
export function startExercise(tutor: Tutor, request: ExerciseRequest): Promise<void> {
  return tutor.task.run((ask) => openExercise(tutor, ask, request));
}
