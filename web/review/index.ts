// A game's review: a summary, then its moments one by one on the board, and last the technique to learn next.
import type { Remark, Review } from '../../wasm/types.ts';
import { Engine } from '../engine/engine.ts';
import type { Grid } from '../game/cells.ts';
import { needsNoCandidates, openArgument } from '../tutor/argument.ts';
import type { Action, Card, Scene } from '../tutor/card.ts';
import { moveDrawing } from '../tutor/drawings.ts';
import { openLesson } from '../tutor/lesson.ts';
import { stillStepCard } from '../tutor/steps.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { pagingActions } from '../tutor/walk.ts';
import { type Translate, translator } from '../words/language.ts';
import { reviewPhrases } from '../words/review-phrases.ts';
import { tutorPhrases } from '../words/tutor-phrases.ts';
import { playedIn } from './played.ts';

const TONES: Partial<Record<Remark['kind'], Card['tone']>> = { best: 'success', mistake: 'danger' };

const wordsOf = ({ language }: Tutor): Translate<typeof reviewPhrases & typeof tutorPhrases> =>
  translator({ ...tutorPhrases, ...reviewPhrases }, language);

/** A longer argument is left for Show why, since its first step alone would seem beside the point. */
function sceneOf({ kind, move, position, steps }: Remark, grid: Grid): Scene | undefined {
  const [step] = steps;
  if (step && (steps.length === 1 || !move)) return stillStepCard(position, step).scene;
  if (!move) return undefined;
  return { position, drawing: moveDrawing(move, kind === 'mistake' ? 'wrong' : 'where', position, grid) };
}

function momentCard(tutor: Tutor, remark: Remark): Card {
  const { kind, reason: text, position: from, steps } = remark;
  const t = wordsOf(tutor);
  const scene = sceneOf(remark, tutor.game.layout);
  const why: Action = { label: t('show-why'), run: () => void openArgument(tutor, { from, steps }) };
  return {
    title: t(kind),
    text,
    tone: TONES[kind],
    scene: scene && { ...scene, bare: needsNoCandidates(tutor, steps) },
    actions: steps.length > 0 ? [why] : [],
  };
}

function pagesOf(tutor: Tutor, { text, remarks, next }: Review): Card[] {
  const t = wordsOf(tutor);
  const lesson = { label: t('lesson'), primary: true, run: () => openLesson(tutor, next.technique) };
  return [
    { title: t('review'), text },
    ...remarks.map((remark) => momentCard(tutor, remark)),
    { title: t('learn-next'), text: next.text, teaches: true, actions: [lesson] },
  ];
}

function showPage(tutor: Tutor, pages: Card[], index: number): void {
  const page = pages[index];
  const count = pages.length;
  const paging = pagingActions(tutor, index, count, (to) => showPage(tutor, pages, to));
  tutor.show({
    ...page,
    caption: tutor.t('count-of', { index: index + 1, count }),
    actions: [...paging, ...(page?.actions ?? [])],
    elsewhere: true,
    retell: () => void startReview(tutor, index),
  });
}

/** It has a worker to itself, so that other boards of the page need not wait for it. */
async function startReview(tutor: Tutor, page: number): Promise<void> {
  const { game, session, task } = tutor;
  const { start, moves } = playedIn(game);
  const engine = new Engine();
  await task.run(async (ask) => {
    const review = await ask('review', start, moves, {
      ...tutor.options,
      candidatesShown: game.settings.marks === 'auto',
      onProgress: (done) => task.report(wordsOf(tutor)('progress', { ...done, count: moves.length })),
    });
    session.countHelp();
    showPage(tutor, pagesOf(tutor, review), page);
  }, engine);
  engine.close();
}

export async function reviewGame(tutor: Tutor): Promise<void> {
  if (tutor.game.solved) return startReview(tutor, 0);
  const t = wordsOf(tutor);
  tutor.show({
    title: t('unfinished'),
    text: t('unfinished-warning'),
    actions: [
      { label: t('keep-playing'), primary: true, run: () => tutor.dismiss() },
      { label: t('anyway'), run: () => void startReview(tutor, 0) },
    ],
    retell: () => void reviewGame(tutor),
  });
}
