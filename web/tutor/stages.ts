// The cards of a hint. A step and the single that it leaves are told together; a longer story, a step at a time.
import type { CandidateName, Step } from '../../wasm/types.ts';
import { drawingOf } from '../board/drawing.ts';
import { bitOf } from '../game/cells.ts';
import type { Game } from '../game/game.ts';
import { squareAt } from '../game/state.ts';
import type { Card } from './card.ts';
import { lookForDrawing, membersOf, needsOf, whereDrawing } from './drawings.ts';
import { helpT } from './help-words.ts';
import { isSingle, stillStepCard } from './steps.ts';
import type { Story } from './story.ts';
import type { Tutor } from './tutor.ts';
import { proofAction } from './walk.ts';

/** Begins the next part of a long story, once so many of its steps have been made. */
type GoOn = (made: number) => void;

/** With more than these to go, a variant's story can be skipped to its end. */
const FEW_STEPS = 2;

/** The single that the first step leaves, if that is all the rest of the story. */
function sequelIn({ steps: [, second] }: Story): Step | undefined {
  return second && isSingle(second) ? second : undefined;
}

/** How many more parts follow the one that is being told. */
function partsAhead({ steps: [, ...later] }: Story): number {
  return later.filter((step) => !isSingle(step)).length;
}

function headingOf(tutor: Tutor, story: Story): Pick<Card, 'title' | 'caption' | 'technique'> {
  const t = helpT(tutor);
  const [{ words, technique }] = story.steps;
  const sequel = sequelIn(story);
  const index = story.made + 1;
  const count = index + partsAhead(story);
  return {
    technique,
    title: sequel ? t('story-names', { first: words.name, then: sequel.words.name }) : words.name,
    caption: count > 1 && !isSingle(story.steps[0]) ? t('count-of', { index, count }) : undefined,
  };
}

function whereCard(tutor: Tutor, story: Story): Card {
  const { game } = tutor;
  const t = helpT(tutor);
  const { steps, made } = story;
  const opening = made === 0 && steps.length > 1;
  const { where, whereHouses } = ((opening && steps.at(-1)) || steps[0]).words;
  const count = partsAhead(story) + 1;
  return {
    title: t('stage-where'),
    text: opening ? t(count > 1 ? 'story-long' : 'story-short', { where, count }) : where,
    scene: { drawing: whereDrawing(whereHouses, game.layout) },
  };
}

export function nudgeCard(tutor: Tutor, story: Story, stage: 'where' | 'technique', next: () => void): Card {
  const [step] = story.steps;
  const { game } = tutor;
  const named = stage === 'technique';
  const card = named
    ? {
        ...headingOf(tutor, story),
        text: step.words.lookFor,
        scene: { drawing: lookForDrawing(step, game.layout) },
      }
    : whereCard(tutor, story);
  const label = helpT(tutor)(named ? 'ask-reasoning' : 'ask-technique');
  return { ...card, actions: [{ label, primary: true, run: next }], onHint: next };
}

/** Follows a step that placed nothing, which on a board without candidates would seem to have done nothing. */
function madeCard(tutor: Tutor, story: Story, goOn: GoOn): Card {
  const { game, session } = tutor;
  const t = helpT(tutor);
  const { steps } = story;
  const ahead = partsAhead(story);
  const marks = new Map(game.showsCandidates ? [] : steps[0].remove.map((name) => [name, 'remove' as const]));
  const scene = { drawing: drawingOf({ marks }) };
  if (ahead === 0) return { text: t('story-noted'), scene };
  const next = (): void => goOn(1);
  const skip = (): void => {
    session.play({ kind: 'step', place: [], remove: steps.slice(1, ahead).flatMap(({ remove }) => remove) });
    goOn(ahead);
  };
  const skips = story.position.puzzle && ahead > FEW_STEPS;
  return {
    text: t('story-goes-on', { count: ahead }),
    scene,
    actions: [
      { label: t('story-next'), primary: true, run: next },
      ...(skips ? [{ label: t('story-skip'), run: skip }] : []),
    ],
    onHint: next,
  };
}

/** Earlier removals that the step relies on. A board without candidates has no other sign of them. */
function removalsBehind(game: Game, { proof }: Step): CandidateName[] {
  return needsOf(proof)
    .flatMap((set) => membersOf(set, game.layout))
    .filter((name) => {
      const { cell, digit } = game.layout.candidateNamed(name);
      return (
        !squareAt(game.state, cell).digit && game.possibleDigits(cell) & bitOf(digit) && !game.isOpen(name)
      );
    });
}

export function reasoningCard(tutor: Tutor, story: Story, goOn: GoOn): Card {
  const { game, session } = tutor;
  const t = helpT(tutor);
  const {
    position,
    steps: [step],
  } = story;
  const sequel = sequelIn(story);
  const place = sequel?.place ?? step.place;
  const ahead = partsAhead(story);
  const apply = (): void => {
    session.play({ kind: 'step', place, remove: step.remove });
    if (place.length === 0 && (ahead > 0 || !game.showsCandidates)) tutor.show(madeCard(tutor, story, goOn));
  };
  const card = stillStepCard(position, step);
  // The scene is drawn on the player's own board, so it adds only the candidates that the argument uses.
  const scene = card.scene && { ...card.scene, position: undefined };
  for (const name of game.showsCandidates ? [] : removalsBehind(game, step))
    scene?.drawing.marks.set(name, 'remove');
  for (const name of place) scene?.drawing.marks.set(name, 'place');
  return {
    ...card,
    ...headingOf(tutor, story),
    sequel: sequel && t('story-then', { text: sequel.words.text }),
    scene,
    actions: [
      { label: t('apply'), primary: true, run: apply },
      proofAction(tutor, position, [...step.proof, ...(sequel?.proof ?? [])]),
    ],
    onHint: apply,
  };
}
