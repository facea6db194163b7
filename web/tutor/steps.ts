// A step in full: its name, its sentence, its drawing, and the way into its proof.
import type { Step } from '../../wasm/types.ts';
import type { AnyPosition } from '../game/positions.ts';
import type { Action, Card } from './card.ts';
import { isDrawnAsCount, stepDrawing } from './drawings.ts';
import type { Telling } from './tellings.ts';
import type { Tutor } from './tutor.ts';
import { proofAction } from './walk.ts';

/** Anything longer is a case analysis, which reads better as a proof. */
const LONGEST_NOTATION = 220;

export const isSingle = ({ size, place }: Step): boolean => size === 1 && place.length > 0;

export function stillStepCard(position: AnyPosition, step: Step): Card {
  const { name: title, text, sentences, notation } = step.words;
  const scene = {
    position,
    drawing: stepDrawing(step, position),
    counted: isDrawnAsCount(step),
    legend: true,
  };
  return {
    title,
    technique: step.technique,
    text,
    sentences,
    notation: notation.length <= LONGEST_NOTATION ? notation : undefined,
    scene,
  };
}

export function stepCard(tutor: Tutor, position: AnyPosition, step: Step | Telling, extras: Card = {}): Card {
  const proof = proofAction(tutor, position, step.proof, 'steps' in step ? step.steps : []);
  const actions = [...(extras.actions ?? []), proof];
  return { ...stillStepCard(position, step), ...extras, actions };
}

export function applyAction(tutor: Tutor, { place, remove }: Step): Action {
  return {
    label: tutor.t('apply'),
    primary: true,
    run: () => tutor.session.play({ kind: 'step', place, remove }),
  };
}
