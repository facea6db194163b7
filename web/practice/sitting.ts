// A learner at one exercise, and how it stands. That is kept in the game's settings, and so is saved with them.
import type { CandidateName, Step } from '../../wasm/types.ts';
import type { ExerciseState } from '../game/exercise.ts';
import { type AnyPosition, samePosition } from '../game/positions.ts';
import type { Action, Card } from '../tutor/card.ts';
import type { ExerciseResult } from '../tutor/school.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { type Hand, takeUp, type Way } from './hand.ts';
import { startExercise } from './start.ts';
import { wordsOf } from './words.ts';

export class Sitting {
  readonly tutor: Tutor;
  readonly hand: Hand;
  /** Where the technique is to be found. */
  readonly position: AnyPosition;
  exercise: ExerciseState;
  /** One instance of the technique, once the engine has given it. */
  model: Step | undefined;
  /** The card of a right answer, and all that its pattern removes. */
  praise: { card: Card; removes: CandidateName[] } | undefined;

  constructor(tutor: Tutor, hand: Hand, exercise: ExerciseState) {
    this.tutor = tutor;
    this.hand = hand;
    this.position = tutor.game.positionAt(0);
    this.exercise = exercise;
  }

  /** Whether an answer is awaited. Only a right one changes the board, so Undo and Start again ask once more. */
  get open(): boolean {
    const { game } = this.tutor;
    const { test, done } = this.exercise;
    return !(test && done) && samePosition(game.position, this.position);
  }

  answerBy(way: Way): void {
    if (this.model) takeUp(this.hand, way, this.model);
  }

  /** Like any change to the game, this takes down the card that is up. */
  note(changes: Partial<ExerciseState>): void {
    this.exercise = { ...this.exercise, ...changes };
    this.tutor.session.configure({ exercise: this.exercise });
  }

  /** Counts an answer, and gives what is to be reported of it. */
  count(verdict: ExerciseResult['verdict']): ExerciseResult {
    const { technique, tag, test = false, hints, done: before } = this.exercise;
    const tries = this.exercise.tries + 1;
    const ends = verdict === 'right' || (test && verdict !== 'other-reason');
    this.note({ tries, done: before || ends });
    return { technique, ...(tag !== undefined && { tag }), verdict, tries, hints, done: ends && !before };
  }

  /** The ways out of the exercise: on with the course once it is done, or to another position. */
  onwardActions(): Action[] {
    const { tutor } = this;
    const t = wordsOf(tutor);
    const { exercise } = this;
    const next = exercise.done && exercise.tag !== undefined && tutor.school?.next;
    // Words and cells that were chosen for this position would not fit the next.
    const again = { ...exercise, narrowing: undefined, prompt: undefined };
    const another = {
      label: t('another'),
      primary: exercise.done && !next,
      run: () => void startExercise(tutor, again),
    };
    return [
      ...(next ? [{ label: t('continue'), primary: true, run: () => tutor.school?.next?.(exercise) }] : []),
      // The engine makes positions to practise on only for the classic.
      ...(exercise.test || this.position.puzzle ? [] : [another]),
    ];
  }
}
