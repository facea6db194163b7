// A hint in stages, each giving away more than the last: where a digit can be found, what it takes, the
// reasoning, and the move.
import type { HintOptions, Path } from '../../wasm/types.ts';
import type { Ask } from '../engine/task.ts';
import type { AnyPosition } from '../game/positions.ts';
import type { Card } from './card.ts';
import { helpT } from './help-words.ts';
import { faultCard, tactfully } from './mistakes.ts';
import { gameOptions } from './puzzle.ts';
import { nudgeCard, reasoningCard } from './stages.ts';
import { type Story, storyAfter, storyFrom } from './story.ts';
import type { HintStage, Tutor } from './tutor.ts';
import { proofAction } from './walk.ts';

type StepStage = Exclude<HintStage, 'mistake'>;

interface Search {
  /** Present while it goes on. */
  signal?: AbortSignal;
  done?: Promise<void>;
}

/** Each board's last search for a hint. */
const searches = new WeakMap<Tutor, Search>();

function search(tutor: Tutor, work: (ask: Ask) => Promise<void>): Promise<void> {
  const sought: Search = {};
  searches.set(tutor, sought);
  sought.done = tutor.task.run((ask, signal) => {
    sought.signal = signal;
    return work(ask).finally(() => (sought.signal = undefined));
  });
  return sought.done;
}

/** Runs `proceed` once it is known whether the player's own marks can be reasoned from. */
export async function onceMarksAreSettled(tutor: Tutor, proceed: () => Promise<void>): Promise<void> {
  const { game, session } = tutor;
  const t = helpT(tutor);
  if (!game.marksAreInDoubt) return proceed();
  const answer = (complete: boolean) => (): void => {
    session.configure({ complete });
    void proceed();
  };
  tutor.show({
    title: t('marks-question'),
    text: t('marks-explanation'),
    actions: [
      { label: t('marks-partial'), run: answer(false) },
      { label: t('marks-complete'), run: answer(true) },
    ],
    retell: () => void onceMarksAreSettled(tutor, proceed),
  });
}

/** Says why a path has no step to offer. */
export async function endingCard(tutor: Tutor, ask: Ask, position: AnyPosition, path: Path): Promise<Card> {
  const { mistakes, clash, refutation, steps, text } = path;
  const card = (mistakes.length > 0 || clash ? await faultCard(tutor, ask) : undefined) ?? { text };
  if (refutation?.length && steps.length === 0) {
    card.actions = [...(card.actions ?? []), proofAction(tutor, position, refutation)];
  }
  return card;
}

async function hintOptions(tutor: Tutor, ask: Ask): Promise<HintOptions> {
  const { game, host } = tutor;
  const options = await gameOptions(tutor, ask);
  const { without } = game.settings;
  // A practice position is hinted with the technique that it was made for, whatever the player's choices.
  if (game.cursor === 0 && without) return { ...options, without, unique: true, shortest: false };
  const near = host.selected === undefined ? undefined : game.layout.cellName(host.selected);
  return { ...options, aim: 'digit', candidatesShown: game.showsCandidates, near };
}

function showStage(tutor: Tutor, story: Story, stage: StepStage): void {
  const next = (): void => showStage(tutor, story, stage === 'where' ? 'technique' : 'reasoning');
  // A variant's search can take seconds, and its story dozens of steps, so it is not made again for each.
  const goOn = (made: number): void =>
    void (story.position.puzzle
      ? search(tutor, async (ask) => showStage(tutor, await storyAfter(story, made, ask), 'where'))
      : findHint(tutor, 'where'));
  const card =
    stage === 'reasoning' ? reasoningCard(tutor, story, goOn) : nudgeCard(tutor, story, stage, next);
  tutor.show({ ...card, retell: () => void findHint(tutor, stage) });
  const { steps } = story;
  tutor.host.hinted({ stage, step: steps[0], ...(steps.length > 1 && { steps }) });
}

function findHint(tutor: Tutor, stage: StepStage): Promise<void> {
  const { game } = tutor;
  return search(tutor, async (ask) => {
    const options = await hintOptions(tutor, ask);
    const { position } = game;
    const path = await ask('hint', position, options);
    if (path.steps.length > 0) {
      showStage(tutor, await storyFrom(game, path, options, ask), stage);
      return;
    }
    const card = await endingCard(tutor, ask, position, path);
    tutor.show({ ...tactfully(tutor, card), retell: () => void findHint(tutor, stage) });
    if (card.mistake) tutor.host.hinted({ stage: 'mistake', mistake: card.mistake });
  });
}

/** What the Hint button does: the next stage of the hint that is up, or the first of a new one. */
export async function advanceHint(tutor: Tutor): Promise<void> {
  // An impatient press must not begin the search again.
  if (searches.get(tutor)?.signal?.aborted !== false) {
    if (tutor.card?.onHint) tutor.card.onHint();
    else await onceMarksAreSettled(tutor, () => findHint(tutor, 'where'));
  }
  await searches.get(tutor)?.done;
}
