// A modal dialog with a line of engine work of its own. The browser moves the focus in and back.
import { html, nothing, render, type TemplateResult } from 'lit';
import { icon } from '../widgets/icons.ts';
import { Engine } from '../engine/engine.ts';
import { Task } from '../engine/task.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { dialogPhrases } from '../words/dialog-phrases.ts';
import { type Translate, translator } from '../words/language.ts';
import { pagePhrases } from '../words/page-phrases.ts';
import { recordPhrases } from '../words/record-phrases.ts';
import { progressLine } from '../widgets/forms.ts';
import { closeOpenDialog } from './open-dialog.ts';
import './dialogs.css';
import './records.css';

/** Apart from the board's and the tools', so that neither waits for a new puzzle nor holds one up. */
const engine = new Engine();

/** What every dialog needs of the place where it opens. */
export interface DialogHome {
  readonly tutor: Tutor;
  focusBoard(): void;
  makeBook(collection?: string | Uint8Array): void;
}

export class Dialog {
  readonly tutor: Tutor;
  readonly task: Task;
  problem = '';
  readonly #home: DialogHome;
  readonly #element = document.createElement('dialog');
  readonly #title: keyof typeof dialogPhrases;
  #body: () => unknown = () => nothing;

  constructor(home: DialogHome, title: keyof typeof dialogPhrases) {
    this.tutor = home.tutor;
    this.#home = home;
    this.#title = title;
    this.task = new Task(engine, {
      changed: () => this.update(),
      failed: (error) => (this.problem = home.tutor.problemOf(error).message),
    });
  }

  get t(): Translate<typeof dialogPhrases> {
    return translator(dialogPhrases, this.tutor.language);
  }

  /** For the phrases that a dialog shares with the header. */
  get pageT(): Translate<typeof pagePhrases> {
    return translator(pagePhrases, this.tutor.language);
  }

  get recordT(): Translate<typeof recordPhrases> {
    return translator(recordPhrases, this.tutor.language);
  }

  /** The browser's own variety of the language, for dates. */
  get locale(): string {
    const { language } = this.tutor;
    return navigator.language.startsWith(language) ? navigator.language : language;
  }

  open(body: () => unknown): void {
    const element = this.#element;
    closeOpenDialog();
    this.#body = body;
    element.className = 'sheet';
    element.addEventListener('close', () => {
      this.task.cancel();
      element.remove();
    });
    element.addEventListener('click', ({ target }) => target === element && element.close());
    this.update();
    document.body.append(element);
    element.showModal();
  }

  close(): void {
    this.#element.close();
  }

  /** Closes the dialog once it has put a game on the board. */
  leaveForBoard(): void {
    this.#home.focusBoard();
  }

  update(): void {
    this.#element.ariaLabel = this.t(this.#title);
    render(this.#frame(), this.#element);
  }

  #frame(): TemplateResult {
    const { tutor } = this;
    return html`<div class="sheet-head">
        <h2>${this.t(this.#title)}</h2>
        <button class="quiet icon-only" aria-label=${tutor.t('close')} @click=${() => this.close()}>
          ${icon('close')}
        </button>
      </div>
      <div class="sheet-body">
        ${progressLine(this.task, tutor.t)}
        ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing} ${this.#body()}
      </div>`;
  }
}
