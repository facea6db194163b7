// A modal dialog with a line of engine work of its own. The browser moves the focus in and back.
import { html, nothing, render, type TemplateResult } from 'lit';
import { icon } from '../../element/icons.ts';
import { Task } from '../../engine/task.ts';
import { dialogPhrases } from '../../words/dialog-phrases.ts';
import { type Translate, translator } from '../../words/language.ts';
import type { PigeonholePage } from '../page.ts';
import { progressLine } from '../widgets.ts';
import './dialogs.css';

export class Dialog {
  readonly page: PigeonholePage;
  readonly task: Task;
  problem = '';
  readonly #element = document.createElement('dialog');
  readonly #title: keyof typeof dialogPhrases;
  #body: () => unknown = () => nothing;

  constructor(page: PigeonholePage, title: keyof typeof dialogPhrases) {
    this.page = page;
    this.#title = title;
    this.task = new Task(page.slowEngine, {
      changed: () => this.update(),
      failed: (error) => (this.problem = page.tutor.problemOf(error).message),
    });
  }

  get t(): Translate<typeof dialogPhrases> {
    return translator(dialogPhrases, this.page.language);
  }

  open(body: () => unknown): void {
    const element = this.#element;
    this.page.closeDialog();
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

  update(): void {
    this.#element.ariaLabel = this.t(this.#title);
    render(this.#frame(), this.#element);
  }

  #frame(): TemplateResult {
    const { tutor } = this.page;
    return html`<div class="sheet-head">
        <h2>${this.t(this.#title)}</h2>
        <button class="quiet icon-only" aria-label=${tutor.t('close')} @click=${() => this.close()}>
          ${icon('close')}
        </button>
      </div>
      <div class="sheet-body">
        ${progressLine(this.task, tutor)}
        ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing} ${this.#body()}
      </div>`;
  }
}
