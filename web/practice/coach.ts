// Stands by one exercise. It sees each move before the game does, and lets only a right answer stand.
import type { CandidateName, ChainVerdict } from '../../wasm/types.ts';
import { sharedEngine } from '../engine/shared.ts';
import { Task } from '../engine/task.ts';
import { linksOf } from '../game/annotations.ts';
import type { ExerciseState, Narrowing } from '../game/exercise.ts';
import type { Move } from '../game/moves.ts';
import type { Card } from '../tutor/card.ts';
import { deductionAt } from '../tutor/deductions.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { checkAnswer, checkCells, checkLink } from './answers.ts';
import { type Hand, wayOf } from './hand.ts';
import { giveHelp } from './help.ts';
import { modelStep } from './model.ts';
import { narrowingOf } from './narrowing.ts';
import { Sitting } from './sitting.ts';
import { taskCard } from './task-card.ts';

export class Coach {
  readonly #sitting: Sitting;
  /** For what the task card says, which goes on while other cards come and go. */
  readonly #task: Task;
  /** One object throughout, so that the meaning of a term stays open when the card is drawn again. */
  readonly #card: Card = {};
  #chain: ChainVerdict | undefined;
  #modelLanguage: string | undefined;
  /** The language and the links that were last asked about. */
  #subject = '';
  #refreshed = Promise.resolve();

  constructor(tutor: Tutor, hand: Hand, exercise: ExerciseState) {
    this.#sitting = new Sitting(tutor, hand, exercise);
    this.#task = new Task(sharedEngine, {
      changed: () => tutor.host.changed(),
      failed: (error) => tutor.fail(error),
    });
  }

  /** Whether an answer is awaited. */
  get open(): boolean {
    return this.#sitting.open;
  }

  get narrowing(): Narrowing | undefined {
    const { exercise, model, tutor } = this.#sitting;
    if (!exercise.narrowed || !this.open) return undefined;
    return exercise.narrowing ?? (model && narrowingOf(model, tutor.game.layout));
  }

  get card(): Card | undefined {
    const { model } = this.#sitting;
    return model && Object.assign(this.#card, taskCard(this.#sitting, model, this.#chain));
  }

  /** Keeps up with the game and the language. */
  refresh(): Promise<void> {
    const sitting = this.#sitting;
    const { tutor, position, exercise } = sitting;
    const links = this.open ? linksOf(tutor.game.state) : [];
    const subject = JSON.stringify([tutor.language, links]);
    if (subject === this.#subject) return this.#refreshed;
    this.#subject = subject;
    this.#refreshed = this.#task.run(async (ask) => {
      const first = !sitting.model;
      if (this.#modelLanguage !== tutor.language) {
        sitting.model = await modelStep(tutor, ask, position, exercise);
        this.#modelLanguage = tutor.language;
        this.#card.term = undefined;
      }
      if (first) sitting.answerBy(links.length > 0 ? 'chain' : 'move');
      this.#chain = links.length > 0 ? await ask('chain', position, links, tutor.options) : undefined;
    });
    return this.#refreshed;
  }

  stop(): void {
    this.#task.cancel();
    this.#subject = '';
  }

  /** Whether the move is an answer, or a link of one. If so, it is for the coach to play. */
  takes(move: Move): boolean {
    const sitting = this.#sitting;
    const { game } = sitting.tutor;
    const trial = game.copy();
    trial.play(move);
    const { place, remove } = deductionAt(trial, game.cursor);
    if (!this.open) return this.#strikesTheRest(move, remove);
    const links = linksOf(trial.state);
    const draws = move.kind === 'link' && links.length >= linksOf(game.state).length;
    const claims = place.length + remove.length > 0;
    if (draws) void checkLink(sitting, move, links);
    else if (claims && wayOf(sitting.hand) === 'cells') checkCells(sitting);
    else if (claims) void checkAnswer(sitting, { place, remove }, move);
    return draws || claims;
  }

  /** Takes up the help where it had got to, so that Hint after a wrong try gives away nothing new. */
  async hint(stage = Math.max(1, this.#sitting.exercise.hints)): Promise<void> {
    await this.#refreshed;
    await giveHelp(this.#sitting, stage, (other) => void this.hint(other));
  }

  /** A right answer's card stays up while the learner strikes the rest of what its step removes. */
  #strikesTheRest(move: Move, struck: CandidateName[]): boolean {
    const { tutor, praise } = this.#sitting;
    if (!praise || struck.length === 0 || !struck.every((name) => praise.removes.includes(name)))
      return false;
    tutor.session.play(move);
    tutor.showAgain(praise.card);
    return true;
  }
}
