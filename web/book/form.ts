// The choices for a book.
import { html, nothing, type TemplateResult } from 'lit';
import type { Grade } from '../../wasm/types.ts';
import type { Dialog } from '../dialogs/dialog.ts';
import { gradesOf, kindChoice } from '../dialogs/kind-choice.ts';
import { pickFile } from '../visit/file-picker.ts';
import { checkbox, select } from '../widgets/forms.ts';
import { bookPhrases } from '../words/book-phrases.ts';
import { type Translate, translator } from '../words/language.ts';
import { gradesIn, type Plan } from './plan.ts';

const MOST_OF_A_GRADE = 200;
const COUNTS_PER_PAGE = ['1', '2', '4', '6'];

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export class BookForm {
  readonly #dialog: Dialog;
  readonly #plan: Plan;
  #fileName = '';

  constructor(dialog: Dialog, plan: Plan) {
    this.#dialog = dialog;
    this.#plan = plan;
  }

  get #t(): Translate<typeof bookPhrases> {
    return translator(bookPhrases, this.#dialog.tutor.language);
  }

  render(make: () => void): TemplateResult {
    const t = this.#t;
    const plan = this.#plan;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      make();
    };
    const sources: [Plan['source'], string][] = [
      ['new', t('new')],
      ['collection', t('collection')],
    ];
    const counts = COUNTS_PER_PAGE.map((count): [string, string] => [count, count]);
    const isEmpty = (plan.source === 'new' ? gradesIn(plan) : plan.collection).length === 0;
    return html`<form class="book-form" @submit=${submit}>
      ${select(t('source'), sources, plan.source, (source) => this.#change({ source }))}
      ${plan.source === 'new' ? this.#newFields() : this.#collectionFields()}
      <hr />
      <label class="field">
        <span>${t('title')}</span>
        <input
          type="text"
          .value=${plan.title}
          @input=${(event: Event) => this.#change({ title: valueOf(event) })}
        />
      </label>
      ${select(t('per-page'), counts, String(plan.perPage), (count) => this.#change({ perPage: Number(count) as Plan['perPage'] }))}
      ${checkbox(t('solutions'), plan.solutions, (solutions) => this.#change({ solutions }))}
      ${checkbox(t('codes'), plan.codes, (codes) => this.#change({ codes }))}
      ${plan.codes ? this.#siteField() : nothing}
      <div class="sheet-foot"><button class="primary" ?disabled=${isEmpty}>${t('make')}</button></div>
    </form>`;
  }

  #change(changes: Partial<Plan>): void {
    Object.assign(this.#plan, changes);
    this.#dialog.problem = '';
    this.#dialog.update();
  }

  #newFields(): TemplateResult {
    const { kind, grades, count } = this.#plan;
    const box = (grade: Grade): TemplateResult =>
      checkbox(this.#dialog.pageT(grade), grades.includes(grade), (on) =>
        this.#change({ grades: on ? [...grades, grade] : grades.filter((other) => other !== grade) }),
      );
    return html`${kindChoice(kind, this.#dialog.tutor.language, (chosen) => this.#change({ kind: chosen }))}
      <div class="book-grades" role="group" aria-label=${this.#t('grades')}>${gradesOf(kind).map(box)}</div>
      <label class="field">
        <span>${this.#t('count')}</span>
        <input
          type="number"
          inputmode="numeric"
          required
          min="1"
          max=${MOST_OF_A_GRADE}
          value=${count}
          @input=${(event: Event) => this.#change({ count: Number(valueOf(event)) })}
        />
      </label>`;
  }

  #collectionFields(): TemplateResult {
    const t = this.#t;
    const { collection, sorted } = this.#plan;
    const isText = typeof collection === 'string';
    return html`<textarea
        rows="4"
        wrap="off"
        spellcheck="false"
        aria-label=${t('paste')}
        placeholder=${isText ? t('paste') : this.#fileName || t('opened')}
        .value=${isText ? collection : ''}
        @input=${(event: Event) => this.#change({ collection: valueOf(event) })}
      ></textarea>
      <div class="row">
        <button type="button" @click=${() => this.#chooseFile()}>${t('choose-file')}</button>
        ${checkbox(t('sorted'), sorted, (on) => this.#change({ sorted: on }))}
      </div>`;
  }

  async #chooseFile(): Promise<void> {
    const file = await pickFile('any');
    if (!file) return;
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (bytes) {
      this.#fileName = file.name;
      this.#change({ collection: new Uint8Array(bytes) });
    } else {
      this.#dialog.problem = this.#dialog.pageT('file-unreadable', { name: file.name });
      this.#dialog.update();
    }
  }

  #siteField(): TemplateResult {
    return html`<label class="field">
      <span>${this.#t('site')}</span>
      <input
        type="text"
        inputmode="url"
        autocapitalize="none"
        spellcheck="false"
        required
        placeholder="https://"
        .value=${this.#plan.site}
        @input=${(event: Event) => this.#change({ site: valueOf(event) })}
      />
    </label>`;
  }
}
