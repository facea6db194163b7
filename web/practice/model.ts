// One instance of an exercise's technique. Help and the narrowed view come from it, but any instance is right.
import type { Step } from '../../wasm/types.ts';
import { EngineError } from '../engine/engine.ts';
import type { Ask } from '../engine/task.ts';
import type { Exercise } from '../game/exercise.ts';
import type { AnyPosition } from '../game/positions.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { wordsOf } from './words.ts';

/** The player's own choice of techniques has no say here. */
export async function modelStep(
  tutor: Tutor,
  ask: Ask,
  position: AnyPosition,
  exercise: Exercise,
): Promise<Step> {
  const { options } = tutor;
  for (const technique of [exercise.technique, ...(exercise.also ?? [])]) {
    // A hint is far quicker for the hardest techniques, but it gives a single if there is one.
    const [hinted] = (await ask('hint', position, { ...options, techniques: [technique] })).steps;
    if (hinted?.technique === technique) return hinted;
    const [listed] = (await ask('steps', position, { ...options, technique })).steps;
    if (listed) return listed;
  }
  const message = wordsOf(tutor)('no-instance', { name: exercise.technique });
  throw new EngineError({ code: 'no-such-step', message, cells: [] });
}
