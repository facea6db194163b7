// The card that is up and the engine work behind it. The other files here are the conversations it can hold.
import type { Language, Mistake, PathOptions, PathProgress, Problem, Step } from '../../wasm/types.ts';
import { EngineError } from '../engine/engine.ts';
import { sharedEngine } from '../engine/shared.ts';
import { Task } from '../engine/task.ts';
import type { Game, MarkStyle } from '../game/game.ts';
import type { Session } from '../game/session.ts';
import { boardPhrases } from '../words/board-phrases.ts';
import { type Translate, translator } from '../words/language.ts';
import type { Action, Card } from './card.ts';
import type { ExerciseResult, School } from './school.ts';

export type Permission = 'hints' | 'solving' | 'editing';

export type HintStage = 'mistake' | 'where' | 'technique' | 'reasoning';

/** `step` is the one being told, and if more follow on the way to a digit, `steps` lists it and them. */
export type HintDetail =
  | { stage: 'mistake'; mistake: Mistake }
  | { stage: Exclude<HintStage, 'mistake'>; step: Step; steps?: Step[] };

/** When a wrong digit is pointed out: at once, when the player asks for help, or only when they insist. */
export type MistakeMode = 'instant' | 'request' | 'never';

/** What the player may choose on the board, and would want for later games too. */
export interface Choices {
  marks?: MarkStyle;
  centred?: boolean;
  entry?: 'cell' | 'digit';
}

export interface TutorHost {
  readonly mistakes: MistakeMode;
  readonly language: Language;
  readonly techniques: TechniqueChoice;
  /** The cell where the player is working. */
  readonly selected: number | undefined;
  allows(permission: Permission): boolean;
  changed(): void;
  chose(choices: Choices): void;
  /** Switches between picking the cell first and the digit first. */
  entryAction(): Action;
  /** Ways to save the board as a picture, unless the host offers them elsewhere. */
  pictureActions(): Action[];
  /** What the host adds to the card of a finished game. */
  finishExtras(): Card;
  hinted(detail: HintDetail): void;
  answered(result: ExerciseResult): void;
  review(): Promise<void>;
  /** Points at what is wrong in a full grid. */
  showFault(): void;
  failed(problem: Problem): void;
}

export type TechniqueChoice = Pick<PathOptions, 'without' | 'unique' | 'shortest'>;

export class Tutor {
  readonly host: TutorHost;
  readonly session: Session;
  readonly task: Task;
  card: Card | undefined;
  /** Set by a page that has a course. */
  school: School | undefined;
  /** Set by a page that has an editor. It opens the puzzle on the board there. */
  openEditor: (() => void) | undefined;

  constructor(host: TutorHost, session: Session) {
    this.host = host;
    this.session = session;
    this.task = new Task(sharedEngine, {
      changed: () => host.changed(),
      failed: (error) => this.fail(error),
    });
  }

  get game(): Game {
    return this.session.game;
  }

  get language(): Language {
    return this.host.language;
  }

  get t(): Translate<typeof boardPhrases> {
    return translator(boardPhrases, this.language);
  }

  get options(): { lang: Language } {
    return { lang: this.language };
  }

  /** The options for a search for steps, which reports its progress to the task that runs it. */
  pathOptions(task = this.task): PathOptions {
    const onProgress = ({ steps, candidatesLeft: left }: PathProgress): void => {
      if (steps > 0) task.report(this.t('working-steps', { steps, left }));
    };
    return { ...this.options, ...this.host.techniques, onProgress };
  }

  show(card: Card | undefined): void {
    if (card) card.language ??= this.language;
    this.card = card;
    this.host.changed();
  }

  /** Shows an earlier card in the language of the moment, if it can be said in it. */
  showAgain(card: Card | undefined): void {
    if (card?.language === this.language) return this.show(card);
    this.dismiss();
    card?.retell?.();
  }

  backAction(origin: Card): Action {
    return { label: this.t('back'), run: () => this.showAgain(origin) };
  }

  /** Takes the card down, and drops any answer that is on its way. */
  dismiss(): void {
    this.card = undefined;
    this.task.cancel();
  }

  problemOf(error: unknown): Problem {
    if (!(error instanceof EngineError)) console.error(error);
    const problem =
      error instanceof EngineError ? error.problem : { code: 'engine-crashed', message: '', cells: [] };
    const { code } = problem;
    const breakdown =
      code === 'engine-crashed' || code === 'engine-unavailable' || code === 'engine-unsupported';
    return breakdown ? { ...problem, message: this.t(code) } : problem;
  }

  fail(error: unknown, title?: string): void {
    const problem = this.problemOf(error);
    this.show({ title, text: problem.message, tone: 'danger' });
    this.host.failed(problem);
  }
}
