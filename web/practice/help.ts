// Help with an exercise in three stages: where to look, what to look for, and the answer.
import type { Step } from '../../wasm/types.ts';
import type { AnyPosition } from '../game/positions.ts';
import type { Card } from '../tutor/card.ts';
import { whereDrawing } from '../tutor/drawings.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { proofAction } from '../tutor/walk.ts';
import { checkAnswer } from './answers.ts';
import type { Sitting } from './sitting.ts';
import { shownStep } from './verdicts.ts';
import { wordsOf } from './words.ts';

const STAGES = ['where', 'technique', 'reasoning'] as const;

function helpCard(tutor: Tutor, position: AnyPosition, step: Step, stage: number, next: () => void): Card {
  const t = wordsOf(tutor);
  const { name, where, whereHouses, lookFor } = step.words;
  const onward = (label: string): Card => ({ actions: [{ label, primary: true, run: next }], onHint: next });
  const scene = { drawing: whereDrawing(whereHouses, tutor.game.layout) };
  if (stage === 1) return { title: tutor.t('stage-where'), text: where, scene, ...onward(t('look-for')) };
  if (stage === 2)
    return { title: name, technique: step.technique, text: lookFor, scene, ...onward(t('show-answer')) };
  return {
    ...shownStep(tutor, position, step),
    actions: [
      { label: tutor.t('apply'), primary: true, run: next },
      proofAction(tutor, position, step.proof),
    ],
    onHint: next,
  };
}

/** `stage` counts from 1, and the one after the last makes the move. `ask` is how a stage is asked for. */
export async function giveHelp(sitting: Sitting, stage: number, ask: (stage: number) => void): Promise<void> {
  const { tutor, position, exercise, model: step } = sitting;
  const name = STAGES[stage - 1];
  if (!step) return;
  if (!name) return checkAnswer(sitting, { place: step.place, remove: step.remove });
  if (stage > exercise.hints) sitting.note({ hints: stage });
  tutor.show({ ...helpCard(tutor, position, step, stage, () => ask(stage + 1)), retell: () => ask(stage) });
  tutor.host.hinted({ stage: name, step });
}
