// The page: a header and the ways in and out, around the same element that other sites embed.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Language } from '../../wasm/types.ts';
import type { SudokuController } from '../element/controller.ts';
import { icon } from '../element/icons.ts';
import type { PigeonholeSudoku } from '../element/sudoku.ts';
import { Engine } from '../engine/engine.ts';
import type { Session } from '../game/session.ts';
import logo from '../logo.svg';
import type { Tutor } from '../tutor/tutor.ts';
import { chooseLanguage, type Translate, translator } from '../words/language.ts';
import { pagePhrases } from '../words/page-phrases.ts';
import { Address, SAMPLE } from './address.ts';
import type * as Dialogs from './dialogs/index.ts';
import { Intake } from './intake.ts';
import { loadPreferences, type Preferences, savePreferences } from './preferences.ts';
import { RatingDisplay } from './rating.ts';

export class PigeonholePage extends LitElement {
  preferences = loadPreferences();
  readonly intake = new Intake(this);
  /** For paths and new puzzles, so that a move or a hint never waits for them. */
  readonly slowEngine = new Engine();
  readonly #address = new Address(this);
  readonly #rating = new RatingDisplay(this);
  #toolsOpen = false;

  get sudoku(): PigeonholeSudoku {
    const element = this.querySelector('pigeonhole-sudoku');
    if (!element) throw new Error('The page has not been drawn yet');
    return element;
  }

  get controller(): SudokuController {
    return this.sudoku.controller;
  }

  get session(): Session {
    return this.controller.session;
  }

  get tutor(): Tutor {
    return this.controller.tutor;
  }

  get language(): Language {
    return chooseLanguage(this.preferences.language);
  }

  get t(): Translate<typeof pagePhrases> {
    return translator(pagePhrases, this.language);
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    savePreferences(this.preferences);
    this.requestUpdate();
  }

  /** Waits for a part of the page that loads on first use. If it cannot be had, says so and gives nothing. */
  async lazily<Module>(loading: Promise<Module>): Promise<Module | undefined> {
    try {
      return await loading;
    } catch {
      this.tutor.show({ text: this.t('offline'), tone: 'danger' });
      return undefined;
    }
  }

  async withDialogs(use: (dialogs: typeof Dialogs) => void): Promise<void> {
    const dialogs = await this.lazily(import('./dialogs/index.ts'));
    if (dialogs) use(dialogs);
  }

  closeDialog(): void {
    document.querySelector<HTMLDialogElement>('dialog.sheet[open]')?.close();
  }

  focusBoard(): void {
    this.closeDialog();
    this.sudoku.focus();
  }

  async showTools(open: boolean): Promise<void> {
    if (open && !(await this.lazily(import('./tools/tools.ts')))) return;
    this.#toolsOpen = open;
    this.tutor.dismiss();
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    document.title = this.t('title');
    document.documentElement.lang = this.language;
    document.documentElement.dataset.theme = this.preferences.theme;
  }

  protected override async firstUpdated(): Promise<void> {
    await this.sudoku.ready;
    this.session.close();
    this.sudoku.addController({ hostUpdated: () => this.#keepUp() });
    addEventListener('languagechange', () => this.requestUpdate());
    addEventListener('keydown', (event) => {
      if (event.target === document.body && event.key !== ' ') this.controller.keyPressed(event);
    });
    await this.#address.follow();
    (await import('../offline/index.ts').catch(() => undefined))?.startOffline(this);
  }

  protected override render(): TemplateResult {
    const { theme, techniques } = this.preferences;
    return html`<header>
        <h1><img src=${logo} alt="" width="28" height="28" /><span>Pigeonhole</span></h1>
        <div class="menu">
          ${this.#dialogButton('enter')} ${this.#dialogButton('puzzles')} ${this.#toolsButton()}
          ${this.#dialogButton('share')} ${this.#dialogButton('settings')}
        </div>
      </header>
      <main>
        <pigeonhole-sudoku mode="solver" lang=${this.language} theme=${theme} .techniques=${techniques}>
          <span slot="status" class="rating">${this.#rating.render()}</span>
          ${this.#welcome()}
          ${this.#toolsOpen ? html`<pigeonhole-tools slot="aside" .page=${this}></pigeonhole-tools>` : nothing}
        </pigeonhole-sudoku>
      </main>`;
  }

  #keepUp(): void {
    this.#address.keepUp();
    this.#rating.keepUp();
    this.querySelector<LitElement>('pigeonhole-tools')?.requestUpdate();
    this.querySelector('.welcome')?.toggleAttribute('hidden', this.session.game.start.givens !== SAMPLE);
  }

  #dialogButton(name: 'enter' | 'puzzles' | 'share' | 'settings'): TemplateResult {
    const open = (): Promise<void> => this.withDialogs((dialogs) => dialogs[name](this));
    return html`<button class="quiet stacked" aria-haspopup="dialog" @click=${open}>
      ${icon(name)}${this.t(name)}
    </button>`;
  }

  #toolsButton(): TemplateResult {
    const toggle = (): Promise<void> => this.showTools(!this.#toolsOpen);
    return html`<button class="quiet stacked" aria-expanded=${this.#toolsOpen} @click=${toggle}>
      ${icon('tools')}${this.t('tools')}
    </button>`;
  }

  #welcome(): TemplateResult {
    const { intake, t } = this;
    return html`<div slot="idle" class="welcome">
      <p><strong>${t('welcome')}</strong> <span>${t('welcome-more')}</span></p>
      <div class="row">
        <button @click=${() => intake.type()}>${icon('enter')}${t('type')}</button>
        <button @click=${() => intake.chooseFile('image/*')}>${icon('camera')}${t('photo')}</button>
      </div>
    </div>`;
  }
}
