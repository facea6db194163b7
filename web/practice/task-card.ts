// The card that sets the task, and stays up whenever the tutor has nothing else to say.
import type { ChainVerdict, Step } from '../../wasm/types.ts';
import { linksOf } from '../game/annotations.ts';
import type { Action, Card } from '../tutor/card.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { checkAction, placeOf } from './answers.ts';
import { otherWayFor, wayOf } from './hand.ts';
import { narrowingOf } from './narrowing.ts';
import type { Sitting } from './sitting.ts';
import { wordsOf } from './words.ts';

const SHORTEST_CHAIN = 3;

/** Why the latest link holds, or once the links could be a chain, how that stands. There is no room for both. */
function chainWords(tutor: Tutor, chain: ChainVerdict): string {
  const { lastMove, state } = tutor.game;
  const last = lastMove?.kind === 'link' ? lastMove : undefined;
  const links = linksOf(state);
  const why = last && chain.links[placeOf(last, links)]?.text;
  const growing = links.length < SHORTEST_CHAIN || (chain.state === 'idle' && !last?.strong);
  return why && growing ? wordsOf(tutor)('link-holds', { why }) : chain.text;
}

function clearAction(sitting: Sitting): Action {
  const { tutor } = sitting;
  const moves = linksOf(tutor.game.state).map((link) => ({ kind: 'link' as const, ...link }));
  const run = (): void => {
    tutor.session.play({ kind: 'several', moves });
    sitting.answerBy('chain');
  };
  return { label: wordsOf(tutor)('clear-chain'), disabled: moves.length === 0, run };
}

/** A test offers a way to pass, where practice offers a narrower view. */
function aidAction(sitting: Sitting): Action {
  const { tutor, exercise } = sitting;
  const { narrowed, test, tag } = exercise;
  const t = wordsOf(tutor);
  if (!test)
    return { label: t(narrowed ? 'widen' : 'narrow'), run: () => sitting.note({ narrowed: !narrowed }) };
  const skip = (): void => {
    tutor.host.answered(sitting.count('skipped'));
    if (tag !== undefined) tutor.school?.next?.(exercise);
  };
  return { label: t('skip'), run: skip };
}

/** What might otherwise mislead: a pen that does not answer, or candidates that are hidden. */
function remarkOn({ tutor, hand, exercise }: Sitting, model: Step): string | undefined {
  const t = wordsOf(tutor);
  const writes = model.place.length > 0;
  if (hand.pen === (writes ? 'centre' : 'digit')) return t(writes ? 'notes-are-on' : 'notes-are-off');
  if (!exercise.narrowed || !tutor.game.showsCandidates) return undefined;
  const { digits } = exercise.narrowing ?? narrowingOf(model);
  return digits && t('only-digits', { digits: digits.join(' ') });
}

function question(sitting: Sitting, model: Step, chain: ChainVerdict | undefined): Card {
  const { tutor, hand, exercise } = sitting;
  const t = wordsOf(tutor);
  const way = wayOf(hand);
  const marked = hand.selection.list.length > 1;
  const check = { ...checkAction(sitting), disabled: !marked };
  const rest = [
    { label: t(way === 'chain' ? 'stop-chain' : 'stop-cells'), run: () => sitting.answerBy('move') },
    aidAction(sitting),
  ];
  if (way === 'cells') return { text: t('task-cells'), actions: [check, ...rest] };
  if (way === 'chain') {
    return {
      text: chain ? chainWords(tutor, chain) : t('task-chain'),
      actions: [clearAction(sitting), ...rest],
    };
  }
  const other = otherWayFor(model);
  const offers = other
    ? [marked ? check : { label: t(`by-${other}`), run: () => sitting.answerBy(other) }]
    : [];
  return {
    text: exercise.prompt ?? t(model.place.length > 0 ? 'task-place' : 'task-strike'),
    sequel: remarkOn(sitting, model),
    actions: [...offers, aidAction(sitting), ...sitting.onwardActions()],
  };
}

function afterwards(sitting: Sitting): Card {
  const { tutor, exercise } = sitting;
  const t = wordsOf(tutor);
  const actions = sitting.onwardActions();
  if (tutor.game.solved) return { text: tutor.t('solved-text'), actions };
  if (exercise.done) return { text: t(exercise.test ? 'answered' : 'done'), actions };
  const restart = { label: tutor.t('restart'), run: () => tutor.session.play({ kind: 'restart' }) };
  return { text: t('moved-on'), actions: [restart, ...actions] };
}

/** `chain` is what the engine says of the links on the board. */
export function taskCard(sitting: Sitting, model: Step, chain: ChainVerdict | undefined): Card {
  const { tutor, hand, open } = sitting;
  const { place, test } = sitting.exercise;
  return {
    title: model.words.name,
    technique: test ? undefined : model.technique,
    caption: place && tutor.t('count-of', { index: place[0], count: place[1] }),
    sequel: undefined,
    roomy: open && wayOf(hand) === 'cells',
    ...(open ? question(sitting, model, chain) : afterwards(sitting)),
  };
}
