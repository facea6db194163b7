// A step in full: its name, its sentence, its drawing, and the way into its proof.
import type { Position, Step } from '../../wasm/types.ts';
import type { Action, Card } from './card.ts';
import { isDrawnAsCount, stepDrawing } from './drawings.ts';
import type { Tutor } from './tutor.ts';
import { walkProof } from './walk.ts';

/** Anything longer is a case analysis, which reads better as a proof. */
const LONGEST_NOTATION = 220;

export function stillStepCard(position: Position, step: Step): Card {
  const { name: title, text, notation } = step.words;
  const scene = { position, drawing: stepDrawing(step, position), counted: isDrawnAsCount(step) };
  return {
    title,
    text,
    notation: notation.length <= LONGEST_NOTATION ? notation : undefined,
    scene,
    roomy: true,
  };
}

export function stepCard(tutor: Tutor, position: Position, step: Step, extras: Card = {}): Card {
  const card = { ...stillStepCard(position, step), ...extras };
  const proof = { label: tutor.t('proof'), run: () => void walkProof(tutor, position, step.proof, card) };
  card.actions = [...(extras.actions ?? []), proof];
  return card;
}

export function applyAction(tutor: Tutor, { place, remove }: Step): Action {
  return {
    label: tutor.t('apply'),
    primary: true,
    run: () => tutor.session.play({ kind: 'step', place, remove }),
  };
}
