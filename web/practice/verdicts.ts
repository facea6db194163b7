// What is said of an answer, and drawn for it.
import type { Answer, Judgement, Step } from '../../wasm/types.ts';
import { drawingOf, ringed } from '../board/drawing.ts';
import type { AnyPosition } from '../game/positions.ts';
import type { Link } from '../game/state.ts';
import { openArgument } from '../tutor/argument.ts';
import type { Action, Card } from '../tutor/card.ts';
import { moveDrawing } from '../tutor/drawings.ts';
import { stillStepCard } from '../tutor/steps.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { wordsOf } from './words.ts';

/** On a board without candidates, only those that the step uses are added. A digit that is found stays in view. */
export function shownStep({ game }: Tutor, position: AnyPosition, step: Step): Card {
  const card = stillStepCard(position, step);
  return game.showsCandidates && step.place.length === 0
    ? card
    : { ...card, scene: card.scene && { ...card.scene, position: undefined } };
}

/** One step is drawn at once, and told too if that takes a sentence. Anything longer is a button away. */
export function verdictCard(
  tutor: Tutor,
  position: AnyPosition,
  answer: Answer,
  judgement: Judgement,
  actions: Action[],
): Card {
  const t = wordsOf(tutor);
  const { verdict, reason: text, steps, move } = judgement;
  const { layout } = tutor.game;
  const [step] = steps;
  const why = { label: t('show-why'), run: () => void openArgument(tutor, { from: position, steps }) };
  if (step && verdict === 'right') {
    // Without its sentences, a chain has no numbers on its arrows.
    const shown = answer.links ? { ...step, words: { ...step.words, sentences: undefined } } : step;
    const card: Card = {
      ...shownStep(tutor, position, shown),
      title: t('right-name', { name: step.words.name }),
      tone: 'success',
    };
    // Whoever has drawn the chain link by link needs only to hear what it comes to.
    if (answer.links) {
      return { ...card, text, sentences: undefined, roomy: true, actions: [...actions, why] };
    }
    return { ...card, actions, roomy: step.pattern.links.length > 0 };
  }
  const own = move
    ? moveDrawing(move, verdict === 'wrong' ? 'wrong' : 'where', position, layout)
    : drawingOf();
  const only = steps.length === 1 ? step : undefined;
  const scene = (only && stillStepCard(position, only).scene) ?? { drawing: drawingOf() };
  const { areas, marks } = scene.drawing;
  const drawing = {
    ...scene.drawing,
    areas: [...areas, ...own.areas],
    marks: new Map([...own.marks, ...marks]),
  };
  const sequel = only?.words.sentences ? undefined : only?.words.text;
  return {
    title: t(verdict),
    tone: verdict === 'wrong' ? 'danger' : 'caution',
    text,
    sequel,
    scene: { ...scene, drawing, position, bare: !tutor.game.showsCandidates },
    actions: step && !sequel ? [...actions, why] : actions,
  };
}

export function faultyLinkCard(tutor: Tutor, { from, to, strong }: Link, text: string): Card {
  const cells = [...new Set([from, to].map((name) => tutor.game.layout.candidateNamed(name).cell))];
  const drawing = drawingOf({ areas: ringed(cells, 'wrong'), arrows: [{ from: [from], to: [to], strong }] });
  return {
    title: wordsOf(tutor)('link-fails'),
    text,
    tone: 'danger',
    scene: { drawing },
  };
}
