// Gives each exercise that comes on the board a coach, whose code may have to be loaded first.
import type { Game } from '../game/game.ts';
import type { Move } from '../game/moves.ts';
import type { Coach, Hand } from '../practice/index.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { loaded } from './loaded.ts';
import { practiceCode } from './on-demand.ts';

export class Coaching {
  coach: Coach | undefined;
  /** Resolves once the exercise on the board, if there is one, can be answered. */
  ready = Promise.resolve();
  readonly #tutor: Tutor;
  readonly #hand: Hand;
  #game: Game | undefined;

  constructor(tutor: Tutor, hand: Hand) {
    this.#tutor = tutor;
    this.#hand = hand;
  }

  /** Keeps up with the game and the language. */
  follow(): void {
    const { game } = this.#tutor;
    if (game === this.#game) return void this.coach?.refresh();
    this.stop();
    this.#game = game.layout.sketchy ? undefined : game;
    this.coach = undefined;
    if (this.#game) this.ready = this.#appoint(game);
  }

  stop(): void {
    this.coach?.stop();
  }

  /** A move that comes before the coach is dropped, since nothing could judge it. */
  takes(move: Move): boolean {
    return this.coach ? this.coach.takes(move) : this.#tutor.game.settings.exercise !== undefined;
  }

  /** While an exercise awaits its answer, Hint keeps to it. Otherwise this gives nothing. */
  hint(): Promise<void> | undefined {
    return this.coach?.open && !this.#tutor.card?.onHint ? this.coach.hint() : undefined;
  }

  async #appoint(game: Game): Promise<void> {
    const { exercise } = game.settings;
    const code = exercise && (await loaded(this.#tutor, practiceCode()));
    if (!code || game !== this.#game) return;
    this.coach = new code.Coach(this.#tutor, this.#hand, exercise);
    await this.coach.refresh();
  }
}
