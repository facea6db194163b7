// Has an answer judged, plays it if it is right, and says what came of it.
import type { Answer, Judgement } from '../../wasm/types.ts';
import type { Ask } from '../engine/task.ts';
import type { Move } from '../game/moves.ts';
import type { Link } from '../game/state.ts';
import type { Action } from '../tutor/card.ts';
import { openLesson } from '../tutor/lesson.ts';
import { wayOf } from './hand.ts';
import type { Sitting } from './sitting.ts';
import { faultyLinkCard, verdictCard } from './verdicts.ts';
import { wordsOf } from './words.ts';

export const placeOf = (link: Link, links: Link[]): number =>
  links.findIndex(({ from, to }) => from === link.from && to === link.to);

/** If it is right for none of the exercise's techniques, the verdict is that for the one asked. */
async function judge({ tutor, position, exercise }: Sitting, ask: Ask, answer: Answer): Promise<Judgement> {
  const first = await ask('judge', position, exercise.technique, answer, tutor.options);
  if (first.verdict === 'right' || first.verdict === 'wrong') return first;
  for (const other of exercise.also ?? []) {
    const judgement = await ask('judge', position, other, answer, tutor.options);
    if (judgement.verdict === 'right') return judgement;
  }
  return first;
}

/** Whether the learner has written the very digit that was to be struck, or struck the one to be written. */
async function isSlipOfThePen(
  sitting: Sitting,
  ask: Ask,
  { place = [], remove = [] }: Answer,
): Promise<boolean> {
  const writes = sitting.model?.place.length !== 0;
  if (writes === place.length > 0) return false;
  return (await judge(sitting, ask, { place: remove, remove: place })).verdict === 'right';
}

function retryActions(sitting: Sitting, answer: Answer, { steps }: Judgement): Action[] {
  const { tutor, exercise } = sitting;
  const t = wordsOf(tutor);
  // With nothing drawn over them, the marked cells can be amended under the verdict.
  const amendable = answer.cells && steps.length === 0;
  return [
    amendable ? checkAction(sitting) : { label: t('again'), primary: true, run: () => tutor.dismiss() },
    { label: t('lesson'), run: () => openLesson(tutor, exercise.technique) },
  ];
}

function showVerdict(sitting: Sitting, answer: Answer, judgement: Judgement): void {
  const { tutor, hand, position, open } = sitting;
  const actions = open ? retryActions(sitting, answer, judgement) : sitting.onwardActions();
  const again = async (ask: Ask): Promise<void> =>
    showVerdict(sitting, answer, await judge(sitting, ask, answer));
  const card = {
    ...verdictCard(tutor, position, answer, judgement, actions),
    ...(open && { roomy: wayOf(hand) === 'cells' }),
    retell: () => void tutor.task.run(again),
  };
  const right = judgement.verdict === 'right';
  sitting.praise = right ? { card, removes: judgement.steps.flatMap(({ remove }) => remove) } : undefined;
  tutor.show(card);
}

/** Without a `move` of the learner's own, a right answer plays its whole step. */
export function checkAnswer(sitting: Sitting, answer: Answer, move?: Move): Promise<void> {
  const { tutor } = sitting;
  return tutor.task.run(async (ask) => {
    const judgement = await judge(sitting, ask, answer);
    if (judgement.verdict === 'wrong' && move && (await isSlipOfThePen(sitting, ask, answer))) {
      sitting.answerBy('move');
      return tutor.show({ text: wordsOf(tutor)('wrong-pen'), tone: 'caution' });
    }
    const [step] = judgement.steps;
    const result = sitting.count(judgement.verdict);
    if (step && judgement.verdict === 'right') {
      tutor.session.play(move ?? { kind: 'step', place: step.place, remove: step.remove });
      sitting.answerBy('move');
    }
    showVerdict(sitting, answer, judgement);
    return tutor.host.answered(result);
  });
}

export function checkCells(sitting: Sitting): void {
  const cells = sitting.hand.selection.list.map(sitting.tutor.game.layout.cellName);
  if (cells.length > 1) void checkAnswer(sitting, { cells });
}

export function checkAction(sitting: Sitting): Action {
  return { label: wordsOf(sitting.tutor)('check-cells'), primary: true, run: () => checkCells(sitting) };
}

/** `links` are those on the board and this one. If it does not hold, the chain goes on from where it was. */
export function checkLink(sitting: Sitting, link: Move & Link, links: Link[]): Promise<void> {
  const { tutor, hand, position } = sitting;
  return tutor.task.run(async (ask) => {
    const chain = await ask('chain', position, links, tutor.options);
    const checked = chain.links[placeOf(link, links)];
    if (checked?.holds === false) {
      hand.anchor = link.from;
      hand.strong = link.strong;
      tutor.show(faultyLinkCard(tutor, link, checked.text));
      return;
    }
    tutor.session.play(link);
    if (chain.state === 'finished') await checkAnswer(sitting, { links });
  });
}
