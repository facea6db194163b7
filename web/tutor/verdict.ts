// Keeps up with the givens: whether they have one solution, none or many, and what is wrong if none.
import type { CandidateName, Problem, Solution } from '../../wasm/types.ts';
import { Engine } from '../engine/engine.ts';
import { sharedEngine } from '../engine/shared.ts';
import { type Ask, Task } from '../engine/task.ts';
import type { Game } from '../game/game.ts';
import { digitAt } from '../game/positions.ts';
import { givensOf } from '../game/state.ts';
import type { Card } from './card.ts';
import { finishCard } from './finish.ts';
import type * as Help from './help.ts';
import { solutionOf, unconfirmedRepair } from './puzzle.ts';
import type { Tutor } from './tutor.ts';
import type { Fault } from './typos.ts';

export type Solutions = Solution['solutions'];

/** Where the cards on faulty givens come from. `help` is missing until it has loaded. */
interface HelpSource {
  help: typeof Help | undefined;
  load(): Promise<typeof Help>;
}

/** The highest rating of a medium puzzle, which is as far as people get without candidates. */
const HARDEST_WITHOUT_CANDIDATES = 2.8;

async function chooseMarksByGrade(game: Game, { solutions }: Solution, ask: Ask): Promise<void> {
  if (!game.settings.byGrade) return;
  const { puzzle, settings } = game;
  // A variant may take long to grade, and most of its cells would begin with every candidate.
  const gentle = puzzle.puzzle
    ? [undefined, 'easy', 'medium'].includes(settings.grade)
    : solutions === 'one' && (await ask('ratesAtMost', puzzle, HARDEST_WITHOUT_CANDIDATES));
  if (game.settings.byGrade) game.configure({ marks: gentle ? 'own' : 'auto', byGrade: true });
}

export class Verdict {
  /** Stays as it was while the next is being worked out, so that typing does not make it blink. */
  solutions: Solutions | undefined;
  readonly #tutor: Tutor;
  readonly #desk: HelpSource;
  readonly #task: Task;
  readonly #reached: (solutions: Solutions) => void;
  #fault: Fault | undefined;
  /** What the reader could not take in of a variant, which may be why it has several solutions. */
  #doubts: Problem[] | undefined;
  #subject: string | undefined;
  /** Known only if there is just one. */
  #solution: string | undefined;

  constructor(tutor: Tutor, desk: HelpSource, reached: (solutions: Solutions) => void) {
    this.#tutor = tutor;
    this.#desk = desk;
    this.#reached = reached;
    this.#task = new Task(sharedEngine, {
      changed: () => tutor.host.changed(),
      failed: (error) => {
        this.#subject = undefined;
        tutor.fail(error);
      },
    });
  }

  /** What the panel says about the game when the tutor has nothing up. */
  get card(): Card | undefined {
    const tutor = this.#tutor;
    const { game, session, t } = tutor;
    const { help } = this.#desk;
    if (this.#fault) return help?.givensCard(tutor, this.#fault);
    const confirmation = help?.confirmationCard(tutor);
    if (confirmation && !game.solved) return confirmation;
    const actions = this.solutions === 'many' && help ? help.lookForTypoActions(tutor) : [];
    if (game.settings.editing) {
      const done = {
        label: t('editing-done'),
        primary: true,
        run: () => session.configure({ editing: false }),
      };
      return this.solutions === 'one' ? { actions: [done] } : { text: t('editing'), actions };
    }
    if (this.#doubts && game.cursor === 0) return { text: this.#doubts.at(-1)?.message, tone: 'caution' };
    return finishCard(tutor) ?? (actions.length > 0 ? { text: t('typo-many'), actions } : undefined);
  }

  /** Whether a variant has kept the player waiting for its verdict. */
  get awaited(): boolean {
    return this.#task.slow && !this.solutions && this.#tutor.game.layout.puzzle !== undefined;
  }

  /** The player's digits that differ from the solution. */
  get wrongDigits(): CandidateName[] {
    const solution = this.#solution;
    const { state, layout } = this.#tutor.game;
    return state.flatMap(({ digit }, cell) =>
      solution && digit && digit !== digitAt(solution, cell) ? layout.candidateName(cell, digit) : [],
    );
  }

  /** Adds to the game's tally the wrong digits that are new to it. */
  #countMistakes(): void {
    const { game, session } = this.#tutor;
    const wrong = [...new Set([...game.tally.wrong, ...this.wrongDigits])];
    if (wrong.length === game.tally.wrong.length) return;
    session.count({ wrong });
    session.saveTally();
  }

  /** Whether the one solution rests on a repair that nobody has compared with the original. */
  get unconfirmed(): boolean {
    return unconfirmedRepair(this.#tutor.game) !== undefined;
  }

  forget(): void {
    this.#task.cancel();
    this.solutions = this.#fault = this.#doubts = this.#subject = this.#solution = undefined;
  }

  /** Asks the engine only if the givens or the language have changed. */
  refresh(): void {
    const { game, options } = this.#tutor;
    if (game.layout.sketchy) return;
    const givens = givensOf(game.state);
    if (this.#subject === givens + options.lang) return this.#countMistakes();
    this.#subject = givens + options.lang;
    this.#fault = this.#solution = undefined;
    // A variant's search can take minutes, which no move or hint should wait for.
    const own = game.layout.puzzle && new Engine();
    const work = async (ask: Ask): Promise<void> => {
      const found = await solutionOf(game, ask, options);
      const { solutions } = found;
      await chooseMarksByGrade(game, found, ask);
      this.#solution = found.solutions === 'one' ? found.solution : undefined;
      this.#countMistakes();
      this.solutions = solutions;
      this.#doubts = solutions === 'many' ? found.warnings : undefined;
      this.#tutor.host.changed();
      this.#reached(solutions);
      if (solutions === 'none') this.#fault = await (await this.#desk.load()).faultInGivens(this.#tutor, ask);
    };
    void this.#task.run(work, own).then(() => own?.close());
  }
}
