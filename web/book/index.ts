// The dialog that makes a book to print: first the choices, then the progress, and then the book.
import { html, nothing, type TemplateResult } from 'lit';
import { Dialog, type DialogHome } from '../dialogs/dialog.ts';
import { EngineError } from '../engine/engine.ts';
import type { Ask } from '../engine/task.ts';
import type { Order } from '../game/kinds.ts';
import { saveFile } from '../widgets/output.ts';
import { bookPhrases } from '../words/book-phrases.ts';
import { type Translate, translator } from '../words/language.ts';
import { BookForm } from './form.ts';
import { bind, firstPlan, forgetPuzzles, newPuzzles, type Plan, type Report, soundPuzzles } from './plan.ts';
import { preview } from './preview.ts';
import './book.css';

/** Kept for the visit, since a second book is usually like the first. */
const plan: Plan = firstPlan();
/** Kept too, so that closing the dialog by a slip loses nothing. */
let finished: { book: string; leftOut: number[] } | undefined;
/** The kind that the Puzzles dialog last had. The plan follows it when it changes. */
let kindOutside = '{}';

const MOST_LINES_NAMED = 10;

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
  /** Whether the problem on show is with one puzzle of the collection. */
  #hasFaultyPuzzle = false;

  constructor(dialog: Dialog) {
    this.#dialog = dialog;
    this.#form = new BookForm(dialog, plan);
  }

  get #t(): Translate<typeof bookPhrases> {
    return translator(bookPhrases, this.#dialog.tutor.language);
  }

  render(): TemplateResult {
    if (finished) return this.#finished(finished.book, finished.leftOut);
    if (!this.#dialog.task.running)
      return html`${this.#wayRound()}${this.#form.render(() => void this.#make())}`;
    return html`<progress
      class="book-progress"
      aria-label=${this.#t('make')}
      .value=${this.#share}
    ></progress>`;
  }

  #wayRound(): unknown {
    if (!this.#hasFaultyPuzzle || !this.#dialog.problem) return nothing;
    return html`<button @click=${() => this.#make({ lenient: true })}>${this.#t('leave-out')}</button>`;
  }

  async #make({ lenient = false } = {}): Promise<void> {
    const dialog = this.#dialog;
    const report: Report = (stage, done, total) => {
      // New puzzles take longer to find than to grade, so their bar stays full meanwhile.
      this.#share = stage === 'grading' && plan.source === 'new' ? 1 : done / total;
      dialog.task.report(this.#t(stage, { number: done + 1, total }));
    };
    dialog.problem = '';
    this.#share = 0;
    const options = { lang: dialog.tutor.language };
    const gather = async (ask: Ask): ReturnType<typeof soundPuzzles> => {
      if (plan.source === 'new')
        return { puzzles: await newPuzzles(ask, plan, options, report), leftOut: [] };
      const sound = lenient ? await soundPuzzles(ask, plan, report) : undefined;
      // If nothing would be left, the first fault is said again.
      return sound?.puzzles.length ? sound : { puzzles: plan.collection, leftOut: [] };
    };
    finished = undefined;
    this.#hasFaultyPuzzle = false;
    await dialog.task.run(async (ask) => {
      dialog.update();
      const { puzzles, leftOut } = await gather(ask);
      try {
        finished = { book: await bind(ask, puzzles, plan, options, report), leftOut };
      } catch (error) {
        const hasLine = error instanceof EngineError && error.problem.line !== undefined;
        this.#hasFaultyPuzzle = hasLine && plan.source === 'collection' && !lenient;
        throw error;
      }
    });
    this.#focusNextAction();
  }

  /** The button that had the focus has gone. */
  #focusNextAction(): void {
    partOfDialog<HTMLElement>('button.primary')?.focus({ preventScroll: true });
    partOfDialog('.problem')?.scrollIntoView({ block: 'nearest' });
  }

  #finished(book: string, leftOut: number[]): TemplateResult {
    const t = this.#t;
    const change = (): void => {
      finished = undefined;
      this.#dialog.update();
      this.#focusNextAction();
    };
    const makeAnother = (): void => {
      forgetPuzzles();
      void this.#make();
    };
    const lines =
      leftOut.slice(0, MOST_LINES_NAMED).join(', ') + (leftOut.length > MOST_LINES_NAMED ? '…' : '');
    const printBook = (): void => partOfDialog<HTMLIFrameElement>('iframe')?.contentWindow?.print();
    return html`${preview(book, t('preview'))}
      <p class="note" role="status">${t('ready')} ${lines && t('left-out', { lines })}</p>
      <div class="row spread">
        <button class="primary" @click=${printBook}>${this.#dialog.t('print')}</button>
        <button @click=${() => saveFile(fileNameOf(plan.title), book, 'text/html')}>${t('save')}</button>
        <button @click=${change}>${t('change')}</button>
      </div>
      ${plan.source === 'new' ? html`<button class="quiet" @click=${makeAnother}>${t('others')}</button>` : nothing}`;
  }
}

export function book(home: DialogHome, kind: Order, collection?: string | Uint8Array): void {
  const isOtherKind = JSON.stringify(kind) !== kindOutside;
  kindOutside = JSON.stringify(kind);
  if (isOtherKind) Object.assign(plan, { source: 'new', kind });
  if (collection) Object.assign(plan, { source: 'collection', collection });
  if (isOtherKind || collection) finished = undefined;
  const dialog = new Dialog(home, 'book');
  const bookmaking = new Bookmaking(dialog);
  dialog.open(() => bookmaking.render());
}
