// A mistake: where it is, why it is one, and the ways out of it.
import type { CandidateName, CellName, Mistake } from '../../wasm/types.ts';
import type { Ask } from '../engine/task.ts';
import { bitOf } from '../game/cells.ts';
import type { AnyPosition } from '../game/positions.ts';
import { automaticCandidates, holderOf, stateOf } from '../game/state.ts';
import { showArgument } from './argument.ts';
import { type Blunder, blundersIn, type Check, lastCorrectCursor } from './blunders.ts';
import type { Action, Card } from './card.ts';
import { helpT } from './help-words.ts';
import { gameOptions } from './puzzle.ts';
import type { Tutor } from './tutor.ts';
import { faultInGivens, givensCard, wrongCells } from './typos.ts';
import { pagingActions } from './walk.ts';

const cellsOf = ({ cell, other }: Mistake): CellName[] => (other ? [cell, other] : [cell]);

function checker(tutor: Tutor, ask: Ask): Check {
  return async (position) => ask('check', position, { ...(await gameOptions(tutor, ask)), all: true });
}

/** Why a digit is wrong, where that takes no proof. */
function plainReason(tutor: Tutor, candidate: CandidateName): string {
  const { game } = tutor;
  const t = helpT(tutor);
  const { layout } = game;
  const { candidateNamed, cellName } = layout;
  const { cell, digit } = candidateNamed(candidate);
  const puzzle = stateOf(game.puzzle, layout);
  const slots = { digit, cell: cellName(cell) };
  const given = holderOf(puzzle, cell, digit, layout);
  if (given !== undefined) return t('already-seen', { ...slots, other: cellName(given) });
  if (automaticCandidates(puzzle, cell, layout) & bitOf(digit)) return t('no-reason');
  return t(layout.puzzle ? 'against-rules' : 'not-allowed', slots);
}

export function whyAction(
  tutor: Tutor,
  { kind, candidate }: Pick<Mistake, 'kind' | 'candidate'>,
  position: AnyPosition,
): Action {
  const explain = (origin: Card | undefined): Promise<void> =>
    tutor.task.run(async (ask) => {
      const reason = await ask('reason', position, { kind, candidate }, await gameOptions(tutor, ask));
      const extras = {
        actions: origin ? [tutor.backAction(origin)] : [],
        retell: () => void explain(origin),
      };
      const { candidateNamed, cellName } = tutor.game.layout;
      const { cell } = candidateNamed(candidate);
      const opening = reason?.steps[1] && helpT(tutor)('reason-opening', { cell: cellName(cell) });
      if (reason) await showArgument(tutor, ask, { ...reason, opening }, extras);
      else tutor.show({ ...extras, text: plainReason(tutor, candidate) });
    });
  return { label: helpT(tutor)('why'), run: () => void explain(tutor.card) };
}

function rewind(tutor: Tutor): Promise<void> {
  const { game, session } = tutor;
  const t = helpT(tutor);
  return tutor.task.run(async (ask) => {
    const cursor = await lastCorrectCursor(game, checker(tutor, ask));
    if (cursor === undefined) return tutor.show({ text: t('no-rewind') });
    session.goTo(cursor);
    return tutor.show({ text: t('rewound'), tone: 'success' });
  });
}

/** Shows nothing if no mistake is left. */
function showBlunder(tutor: Tutor, index: number): Promise<void> {
  return tutor.task.run(async (ask) => {
    const card = blunderCard(tutor, await blundersIn(tutor.game, checker(tutor, ask)), index);
    if (card) tutor.show(card);
  });
}

function waysOut(tutor: Tutor, blunder: Blunder, earliest: boolean): Action[] {
  const { game, session } = tutor;
  const t = helpT(tutor);
  const mend = (): void => {
    session.play(blunder.remedy);
    void showBlunder(tutor, 0);
  };
  const actions = [whyAction(tutor, blunder, blunder.position), { label: t('mend'), run: mend }];
  if (earliest && game.cursor > 0) actions.push({ label: t('rewind'), run: () => void rewind(tutor) });
  if (blunder.kind === 'struck-candidate' && game.hasOwnMarks && game.settings.complete !== false) {
    actions.push({ label: t('marks-distrust'), run: () => session.configure({ complete: false }) });
  }
  return actions;
}

function blunderCard(tutor: Tutor, blunders: Blunder[], index: number): Card | undefined {
  const blunder = blunders[index];
  if (!blunder) return undefined;
  const t = helpT(tutor);
  const { candidateNamed, cellName } = tutor.game.layout;
  const { mistake } = blunder;
  const { cell, digit } = candidateNamed(blunder.candidate);
  const count = blunders.length;
  const go = (to: number): void => tutor.show(blunderCard(tutor, blunders, to));
  const blame = t('check-wrong', { digit, cell: cellName(cell) });
  return {
    title: t('mistake'),
    caption: count > 1 ? t('count-of', { index: index + 1, count }) : undefined,
    text: mistake.kind === 'conflict' ? `${mistake.text} ${blame}` : mistake.text,
    tone: 'danger',
    scene: wrongCells(tutor, cellsOf(mistake)),
    actions: [
      ...(count > 1 ? pagingActions(tutor, index, count, go) : []),
      ...waysOut(tutor, blunder, index === 0),
    ],
    mistake,
    retell: () => void showBlunder(tutor, index),
  };
}

/** What is wrong with the game: its givens, or else the player's earliest wrong move. Nothing if all is well. */
export async function faultCard(tutor: Tutor, ask: Ask): Promise<Card | undefined> {
  const fault = await faultInGivens(tutor, ask);
  if (!fault) return blunderCard(tutor, await blundersIn(tutor.game, checker(tutor, ask)), 0);
  return {
    ...givensCard(tutor, fault),
    title: fault.mistakes.length > 0 ? helpT(tutor)('mistake') : undefined,
  };
}

/** Checks the whole grid, at the player's request. */
export function showFault(tutor: Tutor): Promise<void> {
  return tutor.task.run(async (ask) => {
    tutor.session.countHelp();
    tutor.show((await faultCard(tutor, ask)) ?? { text: helpT(tutor)('all-right'), tone: 'success' });
  });
}

/** A player who wants never to be shown a mistake is asked before `card` shows one. */
export function tactfully(tutor: Tutor, card: Card): Card {
  const { host } = tutor;
  const t = helpT(tutor);
  if (!card.mistake || host.mistakes !== 'never') return card;
  return { text: t('mistake-hidden'), actions: [{ label: t('mistake-show'), run: () => tutor.show(card) }] };
}
