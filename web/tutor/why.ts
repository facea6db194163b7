// Whether a move is right, and the simplest argument for or against it.
import type { CandidateName, MoveName, Why } from '../../wasm/types.ts';
import type { Ask } from '../engine/task.ts';
import type { Game } from '../game/game.ts';
import type { Move } from '../game/moves.ts';
import { type AnyPosition, positionIn } from '../game/positions.ts';
import { squareAt } from '../game/state.ts';
import { translator } from '../words/language.ts';
import { tutorPhrases } from '../words/tutor-phrases.ts';
import { showArgument } from './argument.ts';
import type { Action, Card } from './card.ts';
import { deductionAt, startOfAttempt } from './deductions.ts';
import { moveDrawing } from './drawings.ts';
import { helpT } from './help-words.ts';
import { gameOptions } from './puzzle.ts';
import { stepCard } from './steps.ts';
import type { Tutor } from './tutor.ts';

interface MadeMove {
  move: MoveName;
  /** How many moves came before it. */
  index: number;
}

async function showWhy(tutor: Tutor, ask: Ask, why: Why, extras: Card): Promise<void> {
  const { move, steps, text } = why;
  const from = positionIn(why);
  const { layout } = tutor.game;
  if (steps.length > 0) return showArgument(tutor, ask, { from, steps, opening: text }, extras);
  const drawing =
    why.right === false
      ? moveDrawing(move, 'wrong', from, layout)
      : moveDrawing(move, 'where', undefined, layout);
  return tutor.show({ ...extras, text, scene: { drawing } });
}

/**
 * In a hard puzzle of pencil marks, the simplest argument can take seconds to find, and one nested step comes
 * much sooner. Gives its card, if it showed one.
 */
async function showFirstProof(
  tutor: Tutor,
  ask: Ask,
  position: AnyPosition,
  candidate: CandidateName,
): Promise<Card | undefined> {
  if (position.puzzle || !tutor.game.puzzle.candidates) return undefined;
  // A board with a mistake would prove anything.
  if ((await ask('count', position, { limit: 1 })) === 0) return undefined;
  // It refuses a candidate that is not open, which `why` can answer.
  const step = await ask('whyFalse', position, candidate, tutor.pathOptions()).catch(() => null);
  if (step?.technique !== 'nested') return undefined;
  const card = stepCard(tutor, position, step, {
    lead: translator(tutorPhrases, tutor.language)('first-proof'),
    interim: true,
  });
  tutor.show(card);
  return card;
}

/** Where the candidate is true it says only that, since the argument would give away more than was asked. */
export async function whyNot(
  tutor: Tutor,
  ask: Ask,
  position: AnyPosition,
  candidate: CandidateName,
): Promise<void> {
  const { game, session, task } = tutor;
  const t = helpT(tutor);
  const { candidateNamed, cellName } = game.layout;
  const first = await showFirstProof(tutor, ask, position, candidate);
  const why = await ask('why', position, `-${candidate}`, await gameOptions(tutor, ask));
  if (first && tutor.card !== first) return undefined;
  const { cell, digit } = candidateNamed(candidate);
  const slots = { digit, cell: cellName(cell), count: why.steps.length };
  if (!why.right) return tutor.show({ text: t('not-false', slots) });
  const opening = slots.count > 1 ? translator(tutorPhrases, tutor.language)('why-not-steps', slots) : '';
  const apply = (): void => session.play({ kind: 'step', place: [], remove: [candidate] });
  return showWhy(
    tutor,
    ask,
    { ...why, text: slots.count > 0 ? opening : why.text },
    {
      actions: [{ label: t('apply'), primary: slots.count < 2, run: apply }],
      retell: () => void task.run((again) => whyNot(tutor, again, position, candidate)),
    },
  );
}

/** It is judged in the position where it was made. */
function judgeMove(tutor: Tutor, { move, index }: MadeMove): Promise<void> {
  const { game, session, task } = tutor;
  const t = helpT(tutor);
  const { candidateNamed, cellName } = game.layout;
  const candidate = move.replace('-', '');
  const remedy: Move =
    move === candidate
      ? { kind: 'erase', cell: cellName(candidateNamed(candidate).cell) }
      : { kind: 'restore', candidate };
  return task.run(async (ask) => {
    const why = await ask('why', game.positionAt(index), move, await gameOptions(tutor, ask));
    const back = {
      label: translator(tutorPhrases, tutor.language)('keep-playing'),
      run: () => tutor.dismiss(),
    };
    session.countHelp();
    await showWhy(tutor, ask, why, {
      tone: why.right === null ? undefined : why.right ? 'success' : 'danger',
      actions: why.right === false ? [{ label: t('mend'), run: () => session.play(remedy) }] : [back],
      retell: () => void judgeMove(tutor, { move, index }),
    });
  });
}

function stands(game: Game, move: MoveName): boolean {
  const { cell, digit } = game.layout.candidateNamed(move.replace('-', ''));
  const written = squareAt(game.state, cell).digit;
  return move.startsWith('-') ? !written && !game.isOpen(move.slice(1)) : written === digit;
}

/** The latest move that still stands in the selected cell, or else anywhere. */
function latestMove(game: Game, selected: number | undefined): MadeMove | undefined {
  let latest: MadeMove | undefined;
  if (game.settings.editing || game.revealed) return undefined;
  for (let index = game.cursor - 1, first = startOfAttempt(game); index >= first; index--) {
    const { place, remove } = deductionAt(game, index);
    for (const move of [...place, ...remove.map((name) => `-${name}`)].filter((it) => stands(game, it))) {
      if (selected === undefined || move.endsWith(game.layout.cellName(selected))) return { move, index };
      latest ??= { move, index };
    }
  }
  return latest;
}

/** The question about the move just made, if one has been. */
export function judgeActions(tutor: Tutor, selected: number | undefined): Action[] {
  const made = tutor.host.allows('hints') && latestMove(tutor.game, selected);
  if (!made) return [];
  const { candidateNamed, cellName } = tutor.game.layout;
  const { cell, digit } = candidateNamed(made.move.replace('-', ''));
  const phrase = made.move.startsWith('-') ? 'judge-strike' : 'judge-digit';
  const label = translator(tutorPhrases, tutor.language)(phrase, { digit, cell: cellName(cell) });
  return [{ label, run: () => void judgeMove(tutor, made) }];
}
