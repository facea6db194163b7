// Keeps up with a variant: the engine lays it out, and says after each digit what conflicts and whether it is solved.
import type { VariantLayout } from '../../wasm/types.ts';
import { sharedEngine } from '../engine/shared.ts';
import { type Ask, Task } from '../engine/task.ts';
import { gridOf } from '../game/cells.ts';
import type { Game } from '../game/game.ts';
import type { Card } from '../tutor/card.ts';
import type { Tutor } from '../tutor/tutor.ts';
import type * as Variant from '../variant/index.ts';
import { loaded } from './loaded.ts';
import { variantCode } from './on-demand.ts';

export interface UmpireOwner {
  /** The game can now be played. */
  laidOut(): void;
  ruled(): void;
}

export class Umpire {
  /** The rules in words, once the engine has given them. */
  words: Pick<VariantLayout, 'sentences' | 'parts'> | undefined;
  /** What stands beside the board, once its code is here. */
  sidekick: Variant.Sidekick | undefined;
  /** Resolves once the engine has answered for the game as it stands, or has failed to. */
  settled = Promise.resolve();
  readonly #tutor: Tutor;
  readonly #owner: UmpireOwner;
  readonly #task: Task;
  #game: Game | undefined;
  #language: string | undefined;
  #failure: unknown;
  /** Set the moment that the last answer is in, which is before the task is seen to end. */
  #caughtUp = false;

  constructor(tutor: Tutor, owner: UmpireOwner) {
    this.#tutor = tutor;
    this.#owner = owner;
    this.#task = new Task(sharedEngine, {
      changed: () => tutor.host.changed(),
      failed: (error) => {
        this.#failure = error;
        tutor.host.failed(tutor.problemOf(error));
      },
    });
  }

  /** Says why the game has to wait. It stays as it is meanwhile, on the board and in storage. */
  get card(): Card | undefined {
    const tutor = this.#tutor;
    const { game, t } = tutor;
    if (!this.#failure) return game.layout.sketchy && this.#task.slow ? { title: t('working') } : undefined;
    const again = { label: t('try-again'), primary: true, run: () => this.follow() };
    return { text: tutor.problemOf(this.#failure).message, tone: 'danger', actions: [again] };
  }

  /** Asks the engine only if the game, its digits or the language have changed. */
  follow(): void {
    const { game } = this.#tutor;
    if (game !== this.#game) {
      this.stop();
      this.#game = game;
      this.words = this.#language = undefined;
    }
    this.#failure = undefined;
    if (!game.layout.puzzle || (this.#task.running && !this.#caughtUp)) return;
    this.#caughtUp = false;
    const asking = this.#task.run((ask) => this.#catchUp(game, ask));
    this.settled = Promise.all([asking, this.#fetchSidekick()]).then(() => {});
  }

  stop(): void {
    if (this.#task.running) this.#task.cancel();
    this.sidekick?.stop();
  }

  async #fetchSidekick(): Promise<void> {
    const code = !this.sidekick && (await loaded(this.#tutor, variantCode()));
    if (!code) return;
    this.sidekick ??= new code.Sidekick(this.#tutor);
    this.#tutor.host.changed();
  }

  /** An answer about digits that have since changed is dropped, and the question is asked again. */
  async #catchUp(game: Game, ask: Ask): Promise<void> {
    const tutor = this.#tutor;
    while (game === tutor.game && (game.awaitsRuling || this.#language !== tutor.language)) {
      const { state, position } = game;
      const { options } = tutor;
      if (!position.puzzle) return;
      const digits = { ...position, struck: undefined };
      const layout = this.#language === options.lang ? undefined : await ask('layout', digits, options);
      const conflicts = await ask('conflicts', digits, options);
      if (state !== game.state) continue;
      const first = game.layout.sketchy;
      if (layout) {
        [this.words, this.#language] = [layout, options.lang];
        if (first) game.layOut(gridOf(position.puzzle, layout));
      }
      tutor.session.rule(conflicts);
      if (first) this.#owner.laidOut();
      else this.#owner.ruled();
    }
    if (game === tutor.game) this.#caughtUp = true;
  }
}
