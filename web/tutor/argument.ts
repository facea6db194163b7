// Steps that follow one another to a conclusion, shown one at a time on the position where each is open.
import type { Step } from '../../wasm/types.ts';
import type { Ask } from '../engine/task.ts';
import type { AnyPosition } from '../game/positions.ts';
import type { Card } from './card.ts';
import { isSingle, stepCard } from './steps.ts';
import type { Tutor } from './tutor.ts';
import { pagingActions } from './walk.ts';

export interface Argument {
  from: AnyPosition;
  steps: Step[];
  /** Said before the first step, and after the last. */
  opening?: string;
  conclusion?: string;
}

/** A player who does without candidates is not shown them all for the sake of singles. */
export const needsNoCandidates = ({ game }: Tutor, steps: Step[]): boolean =>
  game.settings.marks === 'own' && steps.every(isSingle);

/** `extras` go on the card of every step, but for their tone, which is the opening's. */
export async function showArgument(
  tutor: Tutor,
  ask: Ask,
  argument: Argument,
  extras: Card,
  index = 0,
): Promise<void> {
  const { from, steps, opening, conclusion } = argument;
  const step = steps[index];
  if (!step) return;
  const position = await ask('apply', from, steps.slice(0, index));
  const count = steps.length;
  const go = (to: number): void =>
    void tutor.task.run((again) => showArgument(tutor, again, argument, extras, to));
  const series = count > 1 && {
    caption: tutor.t('count-of', { index: index + 1, count }),
    actions: [...pagingActions(tutor, index, count, go), ...(extras.actions ?? [])],
  };
  const [lead, tone] = index === 0 ? [opening, extras.tone] : [];
  const sequel = index === count - 1 ? conclusion : undefined;
  const card = stepCard(tutor, position, step, { ...extras, ...series, lead, tone, sequel, elsewhere: true });
  tutor.show({ ...card, scene: card.scene && { ...card.scene, bare: needsNoCandidates(tutor, [step]) } });
}

/** For a button on the card that is up, to which Back returns. */
export function openArgument(tutor: Tutor, argument: Argument): Promise<void> {
  const origin = tutor.card;
  const extras = origin ? { actions: [tutor.backAction(origin)], retell: origin.retell } : {};
  return tutor.task.run((ask) => showArgument(tutor, ask, argument, extras));
}
