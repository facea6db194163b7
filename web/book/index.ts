// The dialog that makes a book to print: first the choices, then the progress, and then the book.
import { html, type TemplateResult } from 'lit';
import { Dialog, type DialogHome } from '../dialogs/dialog.ts';
import { saveFile } from '../widgets/output.ts';
import { bookPhrases } from '../words/book-phrases.ts';
import { type Translate, translator } from '../words/language.ts';
import { BookForm } from './form.ts';
import { firstPlan, makeBook, type Plan, type Report } from './plan.ts';
import { preview } from './preview.ts';
import './book.css';

/** Kept for the visit, since a second book is usually like the first. */
const plan: Plan = firstPlan();

const partOfDialog = <Part extends Element>(selector: string): Part | null =>
  document.querySelector<Part>(`dialog[open] ${selector}`);

const fileNameOf = (title: string): string =>
  `${
    title
      .replaceAll(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()
      .slice(0, 60) || 'sudoku'
  }.html`;

class Bookmaking {
  readonly #dialog: Dialog;
  readonly #form: BookForm;
  #share = 0;
  #book: string | undefined;

  constructor(dialog: Dialog) {
    this.#dialog = dialog;
    this.#form = new BookForm(dialog, plan);
  }

  get #t(): Translate<typeof bookPhrases> {
    return translator(bookPhrases, this.#dialog.tutor.language);
  }

  render(): TemplateResult {
    if (this.#book) return this.#finished(this.#book);
    if (!this.#dialog.task.running) return this.#form.render(() => void this.#make());
    return html`<progress
      class="book-progress"
      aria-label=${this.#t('make')}
      .value=${this.#share}
    ></progress>`;
  }

  async #make(): Promise<void> {
    const dialog = this.#dialog;
    const report: Report = (stage, done, total) => {
      // New puzzles take longer to find than to grade, so their bar stays full meanwhile.
      this.#share = stage === 'grading' && plan.source === 'new' ? 1 : done / total;
      dialog.task.report(this.#t(stage, { number: done + 1, total }));
    };
    dialog.problem = '';
    this.#share = 0;
    await dialog.task.run(async (ask) => {
      dialog.update();
      this.#book = await makeBook(ask, plan, { lang: dialog.tutor.language }, report);
    });
    this.#focusNextAction();
  }

  /** The button that had the focus has gone. */
  #focusNextAction(): void {
    partOfDialog<HTMLElement>('button.primary')?.focus();
    partOfDialog('.problem')?.scrollIntoView({ block: 'nearest' });
  }

  #finished(book: string): TemplateResult {
    const t = this.#t;
    const change = (): void => {
      this.#book = undefined;
      this.#dialog.update();
      this.#focusNextAction();
    };
    const printBook = (): void => partOfDialog<HTMLIFrameElement>('iframe')?.contentWindow?.print();
    return html`${preview(book, t('preview'))}
      <p class="note" role="status">${t('ready')}</p>
      <div class="row spread">
        <button class="primary" @click=${printBook}>${this.#dialog.t('print')}</button>
        <button @click=${() => saveFile(fileNameOf(plan.title), book, 'text/html')}>${t('save')}</button>
        <button @click=${change}>${t('change')}</button>
      </div>`;
  }
}

export function book(home: DialogHome, collection?: string | Uint8Array): void {
  if (collection) Object.assign(plan, { source: 'collection', collection });
  const dialog = new Dialog(home, 'book');
  const bookmaking = new Bookmaking(dialog);
  dialog.open(() => bookmaking.render());
}
