// Help with one cell that spoils no other, and the choices that concern the whole game.
import { drawingOf, ringed } from '../board/drawing.ts';
import { bitOf, type DigitSet, digitsIn } from '../game/cells.ts';
import { clearingDrawings, filling } from '../game/edits.ts';
import type { Game } from '../game/game.ts';
import type { Move } from '../game/moves.ts';
import { digitAt } from '../game/positions.ts';
import { holderOf, squareAt } from '../game/state.ts';
import type { Action, Card } from './card.ts';
import { helpT } from './help-words.ts';
import { onceMarksAreSettled } from './hints.ts';
import { faultCard, showFault, tactfully, whyAction } from './mistakes.ts';
import { solutionOf } from './puzzle.ts';
import { reviewActions } from './review-offer.ts';
import type { Tutor } from './tutor.ts';
import { editActions, wrongCells } from './typos.ts';
import { judgeActions, whyNot } from './why.ts';

/** The player's marks if the cell has any in view, or else all that are open. */
function candidatesInQuestion(game: Game, cell: number): DigitSet {
  return (game.settings.marks === 'own' && squareAt(game.state, cell).marks) || game.openCandidates(cell);
}

function withTrueDigit(tutor: Tutor, cell: number, use: (digit: number) => void): Promise<void> {
  return tutor.task.run(async (ask) => {
    const found = await solutionOf(tutor.game, ask);
    tutor.session.countHelp();
    if (found.solutions === 'one') use(digitAt(found.solution, cell));
    else tutor.show({ text: helpT(tutor)('not-unique') });
  });
}

function checkedCard(tutor: Tutor, cell: number, truth: number): Card {
  const { game } = tutor;
  const t = helpT(tutor);
  const { candidateName, cellName } = game.layout;
  const { digit } = squareAt(game.state, cell);
  const slots = { digit, cell: cellName(cell) };
  const right = digit ? digit === truth : candidatesInQuestion(game, cell) & bitOf(truth);
  if (right) return { text: t(digit ? 'check-right' : 'check-listed', slots), tone: 'success' };
  return {
    text: t(digit ? 'check-wrong' : 'check-missing', slots),
    tone: 'danger',
    scene: wrongCells(tutor, [slots.cell]),
    actions: digit
      ? [whyAction(tutor, { kind: 'wrong-digit', candidate: candidateName(cell, digit) }, game.position)]
      : [],
  };
}

function whyFalse(tutor: Tutor, cell: number, digit: number): Promise<void> {
  const { position, state, layout } = tutor.game;
  const { candidateName, cellName } = layout;
  const slots = { digit, cell: cellName(cell) };
  return tutor.task.run(async (ask) => {
    const mistake = await faultCard(tutor, ask);
    const holder = holderOf(state, cell, digit, layout);
    tutor.session.countHelp();
    if (mistake) {
      tutor.show(tactfully(tutor, mistake));
    } else if (holder === undefined) {
      await whyNot(tutor, ask, position, candidateName(cell, digit));
    } else {
      const scene = { drawing: drawingOf({ areas: ringed([cell, holder], 'key') }) };
      tutor.show({ text: helpT(tutor)('already-seen', { ...slots, other: cellName(holder) }), scene });
    }
  });
}

function cellActions(tutor: Tutor, cell: number): Action[] {
  const { game, host, session } = tutor;
  const t = helpT(tutor);
  const check = (truth: number): void => tutor.show(checkedCard(tutor, cell, truth));
  const reveal = (truth: number): void =>
    session.play({ kind: 'step', place: [game.layout.candidateName(cell, truth)], remove: [] });
  const actions: Action[] = [];
  if (host.allows('hints') && host.mistakes !== 'never')
    actions.push({ label: t('check'), run: () => void withTrueDigit(tutor, cell, check) });
  if (host.allows('solving'))
    actions.push({ label: t('reveal'), run: () => void withTrueDigit(tutor, cell, reveal) });
  if (!host.allows('hints') || squareAt(game.state, cell).digit) return actions;
  const questions = digitsIn(candidatesInQuestion(game, cell)).map((digit) => ({
    label: t('why-not', { digit }),
    run: () => void onceMarksAreSettled(tutor, () => whyFalse(tutor, cell, digit)),
  }));
  return [...actions, ...questions];
}

function markActions(tutor: Tutor): Action[] {
  const { game, host, session } = tutor;
  const t = helpT(tutor);
  const marks = game.settings.marks === 'auto' ? 'own' : 'auto';
  const switchMarks = (): void => {
    session.configure({ marks, complete: undefined });
    host.chose({ marks });
  };
  const [fill, clear] = [game.settings.marks === 'own' && filling(game), clearingDrawings(game)];
  const fillIn = (move: Move): void => {
    // Marks that were called mere notes are about to be complete.
    if (game.settings.complete === false) game.configure({ complete: undefined });
    session.play(move);
  };
  return [
    ...(fill ? [{ label: t('fill'), run: () => fillIn(fill) }] : []),
    { label: t(`marks-${marks}`), run: switchMarks },
    ...(clear ? [{ label: t('clear-drawings'), run: () => session.play(clear) }] : []),
  ];
}

function gameActions(tutor: Tutor): Action[] {
  const { game, host, session } = tutor;
  const t = helpT(tutor);
  const playing = !game.settings.editing;
  const checks = playing && game.cursor > 0 && host.allows('hints') && host.mistakes !== 'never';
  return [
    ...(checks ? [{ label: t('check-all'), run: () => void showFault(tutor) }] : []),
    ...reviewActions(tutor, 'review-game'),
    ...(playing ? [...markActions(tutor), host.entryAction()] : []),
    ...editActions(tutor),
    ...host.pictureActions(),
    { label: t('restart'), run: () => session.play({ kind: 'restart' }) },
  ];
}

/** An exercise has its own help, and its marks are part of the question. */
function showExerciseChoices(tutor: Tutor): void {
  const { host, session } = tutor;
  const t = helpT(tutor);
  tutor.show({
    title: t('this-game'),
    actions: [host.entryAction(), { label: t('restart'), run: () => session.play({ kind: 'restart' }) }],
    retell: () => showExerciseChoices(tutor),
  });
}

export function showMore(tutor: Tutor, selected: number | undefined): void {
  const { game, host } = tutor;
  const t = helpT(tutor);
  if (game.settings.exercise?.done === false) return showExerciseChoices(tutor);
  const helps = host.allows('hints') || host.allows('solving');
  const cell =
    helps && selected !== undefined && !squareAt(game.state, selected).given ? selected : undefined;
  const words =
    cell === undefined
      ? { title: t('this-game'), text: helps ? t('pick-cell') : undefined }
      : {
          title: t('cell-title', {
            row: game.layout.rowOf(cell) + 1,
            column: game.layout.columnOf(cell) + 1,
          }),
        };
  const near = [...judgeActions(tutor, selected), ...(cell === undefined ? [] : cellActions(tutor, cell))];
  tutor.show({
    ...words,
    actions: [
      ...near,
      ...gameActions(tutor).map((action, at) => ({ ...action, apart: at === 0 && near.length > 0 })),
    ],
    roomy: true,
    retell: () => showMore(tutor, selected),
    onSelect: (other) => showMore(tutor, other),
  });
}
