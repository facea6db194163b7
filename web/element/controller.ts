// Joins the element's parts, and answers what each asks of the others.
import type { ReactiveController } from 'lit';
import type { Language, Problem } from '../../wasm/types.ts';
import { Gestures } from '../board/gestures.ts';
import type { Move } from '../game/moves.ts';
import { type Change, Session } from '../game/session.ts';
import type { Action, Card } from '../tutor/card.ts';
import type { ExerciseResult } from '../tutor/school.ts';
import {
  type Choices,
  type HintDetail,
  type MistakeMode,
  type Permission,
  type TechniqueChoice,
  Tutor,
  type TutorHost,
} from '../tutor/tutor.ts';
import { Verdict } from '../tutor/verdict.ts';
import type { AttributedElement } from './attributes.ts';
import type { Viewing } from './cell-views.ts';
import { Clock } from './clock.ts';
import { Coaching } from './coaching.ts';
import { runCommand } from './commands.ts';
import { Controls, type ControlsOwner, type News } from './controls.ts';
import { DoublePressGuard } from './double-press.ts';
import { FocusKeeper } from './focus.ts';
import { HelpDesk } from './help-desk.ts';
import type { Command } from './keys.ts';
import { loaded } from './loaded.ts';
import { Loader } from './loader.ts';
import { Notices } from './notices.ts';
import { reviewCode } from './on-demand.ts';
import { OverflowWatcher } from './overflow.ts';
import { Reporter } from './reporter.ts';
import { playT, spokenNews } from './speech.ts';
import { TwoFigures } from './two-figures.ts';
import { Umpire, type UmpireOwner } from './umpire.ts';
import { Zoom } from './zoom.ts';

/** What the page adds to its board. */
export interface Surroundings {
  remember(choices: Choices): void;
  finishExtras(): Card;
}

export class SudokuController implements ReactiveController, TutorHost, ControlsOwner, UmpireOwner {
  surroundings: Surroundings | undefined;
  /** What a screen reader was last told. */
  spoken = '';
  /** Why the last key did nothing. */
  remark: string | undefined;
  readonly session: Session;
  readonly tutor: Tutor;
  readonly desk: HelpDesk;
  readonly controls: Controls;
  readonly coaching: Coaching;
  readonly gestures: Gestures;
  readonly clock: Clock;
  readonly verdict: Verdict;
  readonly umpire: Umpire;
  readonly loader: Loader;
  readonly focus: FocusKeeper;
  readonly overflow: OverflowWatcher;
  readonly doublePress: DoublePressGuard;
  readonly zoom: Zoom;
  readonly notices = new Notices(() => this.changed());
  readonly twoFigures = new TwoFigures((command) => void this.run(command));
  readonly #element: AttributedElement;
  readonly #reporter: Reporter;

  constructor(element: AttributedElement) {
    this.#element = element;
    this.session = new Session({
      maySave: () => element.saving && element.mode !== 'diagram',
      changed: (change) => this.#gameChanged(change),
      notify: (notice) => this.notices.post(notice),
    });
    this.#reporter = new Reporter(element, this.session, () => this.doublePress.hold());
    this.tutor = new Tutor(this, this.session);
    this.desk = new HelpDesk(this.tutor);
    this.controls = new Controls(this.tutor, this);
    this.coaching = new Coaching(this.tutor, this.controls);
    this.gestures = new Gestures(this.controls);
    this.clock = new Clock(element, this.session);
    this.verdict = new Verdict(this.tutor, this.desk, (solutions) =>
      this.#reporter.emit('verdict', { solutions }),
    );
    this.umpire = new Umpire(this.tutor, this);
    this.loader = new Loader(element, this.tutor, this.umpire);
    this.focus = new FocusKeeper(element);
    this.overflow = new OverflowWatcher(element);
    this.doublePress = new DoublePressGuard(element);
    this.zoom = new Zoom(element, this.tutor);
    element.addController(this);
  }

  get language(): Language {
    return this.#element.language;
  }

  get techniques(): TechniqueChoice {
    return this.#element.techniques;
  }

  get selected(): number | undefined {
    return this.controls.selected;
  }

  get digitFirst(): boolean {
    return this.#element.entry === 'digit';
  }

  /** An exercise gives its own verdicts. */
  get mistakes(): MistakeMode {
    return this.session.game.settings.exercise ? 'request' : this.#element.mistakes;
  }

  /** Whether a timer is shown. */
  get timed(): boolean {
    const { editing, exercise } = this.session.game.settings;
    return this.#element.timer && this.playable && !editing && !exercise;
  }

  get covered(): boolean {
    return this.timed && this.clock.stopped;
  }

  get viewing(): Viewing {
    const { game } = this.session;
    const { pen, anchor } = this.controls;
    return {
      forgiving: this.mistakes === 'never' && !game.settings.editing,
      wrong: this.mistakes === 'instant' ? this.verdict.wrongDigits : undefined,
      spread: pen === 'tint' || pen === 'link',
      anchor: anchor && game.isOpen(anchor) ? anchor : undefined,
    };
  }

  get playable(): boolean {
    return this.session.opened && !this.session.game.layout.sketchy && this.#element.mode !== 'diagram';
  }

  allows(permission: Permission): boolean {
    const { exercise } = this.session.game.settings;
    if (exercise && (permission === 'hints' ? exercise.test : permission === 'solving' && !exercise.done))
      return false;
    return permission === 'editing' ? this.#element.mode === 'solver' : this.#element[permission];
  }

  changed(): void {
    this.#element.requestUpdate();
  }

  announce(news: News): void {
    this.spoken = spokenNews(this.tutor, this.controls, news, this.viewing);
    this.remark = news === 'no-candidate' ? this.spoken : undefined;
  }

  chose(choices: Choices): void {
    this.surroundings?.remember(choices);
  }

  entryAction(): Action {
    const entry = this.digitFirst ? 'cell' : 'digit';
    const run = (): void => {
      this.#element.entry = entry;
      this.controls.highlight = 0;
      this.chose({ entry });
      this.tutor.show({ text: playT(this.tutor)(`about-${entry}-first`) });
    };
    return { label: playT(this.tutor)(`${entry}-first`), run };
  }

  pictureActions(): Action[] {
    const { help } = this.desk;
    return this.surroundings || !help ? [] : [help.pictureAction(this.tutor, this.#element)];
  }

  finishExtras(): Card {
    return this.surroundings?.finishExtras() ?? { actions: this.loader.anotherActions() };
  }

  hinted(detail: HintDetail): void {
    this.session.countHelp();
    this.#reporter.emit('hint', detail);
  }

  submits(move: Move): boolean {
    return this.coaching.takes(move);
  }

  answered(result: ExerciseResult): void {
    this.#reporter.emit('answer', result);
    this.tutor.school?.answered?.(result);
  }

  async review(): Promise<void> {
    // The last cell and digit played would draw the eye from the moments shown.
    if (this.session.game.solved) this.controls.reset();
    await (await loaded(this.tutor, reviewCode()))?.reviewGame(this.tutor);
  }

  showFault(): void {
    void this.desk.use(({ showFault }) => showFault(this.tutor));
  }

  failed(problem: Problem): void {
    this.#reporter.emit('error', problem);
  }

  laidOut(): void {
    this.coaching.follow();
    this.#report({ kind: 'open' });
  }

  ruled(): void {
    // The cell was read out before it was known to break a sum.
    const { single } = this.controls.selection;
    if (this.spoken && single !== undefined && this.session.game.breaksRule(single)) this.announce('cells');
    this.#reporter.checkSolved();
  }

  hostConnected(): void {
    document.addEventListener('paste', this.#pasted);
    if (this.session.opened) this.verdict.refresh();
    this.coaching.follow();
    this.umpire.follow();
  }

  hostDisconnected(): void {
    document.removeEventListener('paste', this.#pasted);
    this.tutor.task.cancel();
    this.coaching.stop();
    this.umpire.stop();
    this.verdict.forget();
  }

  /** Says whatever is on view again, in the new language. */
  retell(): void {
    this.coaching.follow();
    this.umpire.follow();
    this.tutor.showAgain(this.tutor.card);
    this.verdict.refresh();
  }

  run(command: Command): Promise<void> {
    return runCommand(command, this);
  }

  readonly #pasted = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text');
    const focused = Boolean(this.#element.shadowRoot?.activeElement);
    if (!text || event.defaultPrevented || !focused || !this.allows('editing')) return;
    event.preventDefault();
    void this.loader.open(text);
  };

  #gameChanged(change: Change): void {
    this.spoken = '';
    this.tutor.dismiss();
    if (this.session.saved) this.notices.withdraw('storage-full', 'storage-blocked');
    if (change.kind === 'open') {
      this.notices.withdraw('storage-forked');
      this.controls.reset();
      this.twoFigures.forget();
      this.clock.paused = false;
      this.verdict.forget();
    }
    this.coaching.follow();
    this.umpire.follow();
    if (!this.session.opened) return;
    this.desk.prepare();
    this.loader.remember();
    if (!this.session.game.layout.sketchy) this.#report(change);
  }

  #report(change: Change): void {
    this.verdict.refresh();
    this.#reporter.changed(change);
  }
}
