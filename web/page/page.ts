// The page: a header and the ways in and out, around the same element that other sites embed.
import { html, LitElement, nothing, render, type TemplateResult } from 'lit';
import type { DialogHome } from '../dialogs/dialog.ts';
import type * as Dialogs from '../dialogs/index.ts';
import { closeOpenDialog } from '../dialogs/open-dialog.ts';
import { keyPressed } from '../element/keyboard.ts';
import logo from '../logo.svg';
import { Address, SAMPLE } from '../visit/address.ts';
import { coursePlaceIn, goTo, openLesson } from '../visit/course-address.ts';
import { Intake } from '../visit/intake.ts';
import { photoButtons } from '../visit/photo-buttons.ts';
import { PreferenceStore } from '../visit/preferences.ts';
import { afterPaint } from '../widgets/after-paint.ts';
import { icon } from '../widgets/icons.ts';
import { chooseLanguage, type Translate, translator } from '../words/language.ts';
import { pagePhrases } from '../words/page-phrases.ts';
import type { Finish } from './finish.ts';
import { RatingDisplay } from './rating.ts';

type OpenDialog = (dialogs: typeof Dialogs, home: DialogHome) => void;

/** Otherwise a browser may clear the saved games of a site that has not been visited for a while. */
function askToKeepStorage(): void {
  // There is no `storage` without HTTPS, and a refusal changes nothing.
  navigator.storage?.persist().catch(() => {});
}

export class PigeonholePage extends LitElement {
  readonly #sudoku = document.createElement('pigeonhole-sudoku');
  readonly #tutor = this.#sudoku.controller.tutor;
  readonly #preferences = new PreferenceStore(() => this.#followPreferences());
  readonly #intake: Intake = new Intake(this.#tutor, this.#preferences, {
    focusBoard: () => this.#focusBoard(),
    closeDialog: closeOpenDialog,
    askAboutMarks: () =>
      this.#sudoku.controller.desk.use(({ onceMarksAreSettled }, tutor) =>
        onceMarksAreSettled(tutor, async () => tutor.dismiss()),
      ),
    mendText: (text, problem) => this.#open(({ enter }, home) => enter(home, this.#intake, text, problem)),
    restoreBackup: (text) => this.#open(({ backup }, home) => backup(home, this.#preferences, text)),
    chooseEntry: (found) => this.#open(({ collection }, home) => collection(home, this.#intake, found)),
    reviewPhoto: async (image) =>
      (await this.#lazily(import('../scan/index.ts')))?.scanPhoto(image, this.#tutor.options, (killer) =>
        this.#open(({ edit }, home) => edit(home, this.#intake, killer)),
      ),
  });
  readonly #address = new Address(this.#tutor.session, this.#intake);
  readonly #rating: RatingDisplay = new RatingDisplay(() => {
    this.#finish?.follow(this.#rating.grade);
    this.requestUpdate();
  });
  #finish: Finish | undefined;
  #toolsOpen = false;
  #courseOpen = false;
  /** The date that the status line shows. */
  #daily: string | undefined;

  get #t(): Translate<typeof pagePhrases> {
    return translator(pagePhrases, this.#tutor.language);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sudoku.setAttribute('mode', 'solver');
    this.#sudoku.controller.loader.followsAttributes = false;
    this.#sudoku.controller.surroundings = {
      remember: (choices) => this.#preferences.change(choices),
      finishExtras: () => this.#finish?.card ?? {},
    };
    this.#tutor.school = { openLesson };
    this.#tutor.openEditor = () =>
      this.#open(({ edit }, home) => edit(home, this.#intake, this.#tutor.game.puzzle));
    this.#followPreferences();
  }

  protected override createRenderRoot(): HTMLElement {
    this.replaceChildren();
    return this;
  }

  protected override async firstUpdated(): Promise<void> {
    const sudoku = this.#sudoku;
    sudoku.addController({ hostUpdated: () => this.#keepUp() });
    sudoku.addEventListener('move', askToKeepStorage, { once: true });
    addEventListener('languagechange', () => this.#followPreferences());
    addEventListener('keydown', (event) => {
      if (event.target === document.body && event.key !== ' ' && event.key !== 'Enter' && !this.#courseOpen)
        keyPressed(event, sudoku.controller);
    });
    addEventListener('hashchange', () => void this.#followCourse());
    // The board has yet to draw itself, so a plain link or a saved game is the first thing that it draws.
    await Promise.all([this.#address.follow(), this.#followCourse()]);
    await afterPaint();
    await Promise.allSettled([
      this.#loadFinish(),
      import('../offline/index.ts').then(({ startOffline }) => startOffline(this.#intake, this.#tutor)),
    ]);
  }

  /** A game that is finished before this has come is recorded then. */
  async #loadFinish(): Promise<void> {
    this.#finish = new (await import('./finish.ts')).Finish(this.#tutor, this.#intake);
    this.#sudoku.requestUpdate();
  }

  protected override willUpdate(): void {
    render(this.#slotted(), this.#sudoku);
  }

  protected override render(): TemplateResult {
    const intake = this.#intake;
    return html`<header ?hidden=${this.#courseOpen}>
        <h1><img src=${logo} alt="" width="28" height="28" /><span>Pigeonhole</span></h1>
        <div class="menu">
          ${this.#dialogButton('enter', ({ enter }, home) => enter(home, intake))}
          ${this.#dialogButton('puzzles', ({ puzzles }, home) => puzzles(home, intake, this.#preferences))}
          <button class="quiet stacked" @click=${() => goTo({ view: 'contents' })}>
            ${icon('lesson')}${this.#t('learn')}
          </button>
          ${this.#toolsButton()}
          ${this.#dialogButton('share', ({ share }, home) => share(home, this.#sudoku))}
          ${this.#dialogButton('settings', ({ settings }, home) => settings(home, this.#preferences))}
        </div>
      </header>
      <main ?hidden=${this.#courseOpen}>${this.#sudoku}</main>
      ${this.#courseOpen ? this.#course() : nothing}`;
  }

  #course(): TemplateResult {
    return html`<pigeonhole-course
      .language=${this.#tutor.language}
      .theme=${this.#preferences.current.theme}
      .home=${this.#sudoku}
    ></pigeonhole-course>`;
  }

  /** The course is on view for as long as the address is one of its own. */
  async #followCourse(): Promise<void> {
    if (coursePlaceIn(location.hash) && !(await this.#lazily(import('../course/index.ts')))) {
      location.hash = '';
      return;
    }
    const open = coursePlaceIn(location.hash) !== undefined;
    if (open === this.#courseOpen) return;
    this.#courseOpen = open;
    closeOpenDialog();
    this.requestUpdate();
    await this.updateComplete;
    if (!open) this.#sudoku.focus();
  }

  /** The board's `lang` is set at once, since every part of the page takes its language from there. */
  #followPreferences(): void {
    const { language, theme, techniques, entry, mistakes, timer } = this.#preferences.current;
    const sudoku = this.#sudoku;
    sudoku.lang = document.documentElement.lang = chooseLanguage(language);
    sudoku.setAttribute('theme', theme);
    Object.assign(sudoku, { entry, mistakes, timer });
    // Setting them anew would close the hint that is up.
    if (JSON.stringify(techniques) !== JSON.stringify(sudoku.techniques)) sudoku.techniques = techniques;
    document.documentElement.dataset.theme = theme;
    document.title = this.#t('title');
    this.requestUpdate();
  }

  #keepUp(): void {
    const { game } = this.#tutor;
    this.#address.keepUp();
    if (this.#courseOpen) void this.#followCourse();
    this.#rating.follow(this.#sudoku.controller.verdict.solutions === 'one' ? game.puzzle : undefined);
    this.#finish?.follow(this.#rating.grade);
    this.querySelector<LitElement>('pigeonhole-tools')?.requestUpdate();
    this.querySelector('.welcome')?.toggleAttribute(
      'hidden',
      game.start.givens !== SAMPLE || game.length > 0,
    );
    this.querySelector('main')?.toggleAttribute('data-marks-are-clues', Boolean(game.puzzle.candidates));
    // The tools list the answers.
    if (this.#toolsOpen && !game.settings.editing) this.#tutor.session.countHelp();
    if (game.settings.daily !== this.#daily) this.requestUpdate();
    this.#daily = game.settings.daily;
  }

  /** Waits for a part of the page that loads on first use. If it cannot be had, says so and gives nothing. */
  async #lazily<Module>(loading: Promise<Module>): Promise<Module | undefined> {
    const [tutor, text] = [this.#tutor, this.#t('offline')];
    try {
      const part = await loading;
      if (tutor.card?.text === text) tutor.dismiss();
      return part;
    } catch {
      tutor.show({ text, tone: 'danger' });
      return undefined;
    }
  }

  async #open(open: OpenDialog): Promise<void> {
    const dialogs = await this.#lazily(import('../dialogs/index.ts'));
    const home: DialogHome = {
      tutor: this.#tutor,
      focusBoard: () => this.#focusBoard(),
      makeBook: async (puzzles) =>
        (await this.#lazily(import('../book/index.ts')))?.book(
          home,
          this.#preferences.current.order,
          puzzles,
        ),
    };
    if (dialogs) open(dialogs, home);
  }

  #focusBoard(): void {
    closeOpenDialog();
    this.#sudoku.focus();
  }

  async #showTools(open: boolean): Promise<void> {
    if (open && !(await this.#lazily(import('../tools/tools.ts')))) return;
    this.#toolsOpen = open;
    this.#tutor.dismiss();
    this.requestUpdate();
  }

  #dialogButton(name: 'enter' | 'puzzles' | 'share' | 'settings', open: OpenDialog): TemplateResult {
    return html`<button class="quiet stacked" aria-haspopup="dialog" @click=${() => this.#open(open)}>
      ${icon(name)}${this.#t(name)}
    </button>`;
  }

  #toolsButton(): TemplateResult {
    const toggle = (): Promise<void> => this.#showTools(!this.#toolsOpen);
    return html`<button class="quiet stacked" aria-expanded=${this.#toolsOpen} @click=${toggle}>
      ${icon('tools')}${this.#t('tools')}
    </button>`;
  }

  #slotted(): TemplateResult {
    const intake = this.#intake;
    const t = this.#t;
    const { game, language } = this.#tutor;
    const { daily } = game.settings;
    const day =
      daily &&
      new Date(daily).toLocaleDateString(language, { day: 'numeric', month: 'short', timeZone: 'UTC' });
    const tools = html`<pigeonhole-tools
      slot="aside"
      .tutor=${this.#tutor}
      .preferences=${this.#preferences}
    ></pigeonhole-tools>`;
    return html`<span slot="status" class="rating">${this.#rating.render(t, day)}</span>
      <div slot="idle" class="welcome">
        <p><strong>${t('welcome')}</strong> <span>${t('welcome-more')}</span></p>
        <div class="row">
          <button @click=${() => intake.type()}>${icon('enter')}${t('type')}</button>
          ${photoButtons(intake, t)}
        </div>
      </div>
      ${this.#toolsOpen ? tools : nothing}`;
  }
}
