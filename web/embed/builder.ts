// The page on which a site's owner chooses options, sees the board and copies the snippet.
import '../element/index.ts';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Grade } from '../../wasm/types.ts';
import { GRADES } from '../element/source.ts';
import { sharedEngine } from '../engine/shared.ts';
import { type Variant, VARIANTS } from '../game/kinds.ts';
import { gradeCountOf, sizesOf } from '../game/offers.ts';
import logo from '../logo.svg';
import { loadPreferences } from '../visit/preferences.ts';
import { checkbox, select } from '../widgets/forms.ts';
import { builderPhrases } from '../words/builder-phrases.ts';
import { kindPhrases } from '../words/kind-phrases.ts';
import { chooseLanguage, translator } from '../words/language.ts';
import { pagePhrases } from '../words/page-phrases.ts';
import { applyOptions, OPTION_NAMES, type Options } from './options.ts';
import { CORS_HEADER, frameSnippet, policyFor, scriptSnippet } from './snippets.ts';

const phrases = { ...kindPhrases, ...builderPhrases, variant: kindPhrases.kind };
type Phrase = keyof typeof phrases;

const preferences = loadPreferences();
const language = chooseLanguage(preferences.language);
const t = translator(phrases, language);
const gradeName = translator(pagePhrases, language);

const DEFAULT_FORM = {
  source: 'daily',
  series: '',
  puzzle: '',
  variant: 'classic',
  size: '9',
  grade: 'medium',
  seed: '1',
  exercise: 'x-wing',
  narrowed: false,
  mode: 'play',
  step: '',
  lang: 'auto',
  theme: 'auto',
  hints: true,
  solving: true,
  saving: true,
  timer: false,
};

const NO_OPTIONS: Options = Object.fromEntries(OPTION_NAMES.map((name) => [name, null]));

type Form = typeof DEFAULT_FORM;
type FieldOf<Type> = { [Name in keyof Form]: Form[Name] extends Type ? Name : never }[keyof Form];

const recurs = ({ source }: Form): boolean => source === 'daily' || source === 'weekly';

/** Leaves out what is the default anyway, so that the snippet stays short. */
function optionsOf(form: Form): Options {
  const changed = (name: FieldOf<string>): string | null =>
    form[name] === DEFAULT_FORM[name] ? null : form[name];
  const allowed = (name: FieldOf<boolean>): string | null =>
    form[name] || form.mode === 'diagram' ? null : 'off';
  const look = { lang: changed('lang'), theme: changed('theme') };
  if (form.source === 'practice') {
    const narrowed = form.narrowed ? '' : null;
    return {
      ...look,
      exercise: form.exercise,
      narrowed,
      hints: form.hints ? null : 'off',
      saving: form.saving ? null : 'off',
    };
  }
  return {
    ...look,
    puzzle: form.source === 'own' ? changed('puzzle') : null,
    variant: form.source === 'own' ? null : changed('variant'),
    size: form.source === 'own' ? null : changed('size'),
    grade: form.source === 'own' ? null : form.grade,
    seed: form.source === 'seeded' ? form.seed : null,
    daily: recurs(form) ? '' : null,
    series: (recurs(form) && form.series.trim()) || null,
    period: form.source === 'weekly' ? 'weekly' : null,
    mode: changed('mode'),
    step: form.mode === 'diagram' ? changed('step') : null,
    hints: allowed('hints'),
    solving: allowed('solving'),
    saving: allowed('saving'),
    timer: form.timer && form.mode !== 'diagram' ? '' : null,
  };
}

const gradesFor = ({ variant, size }: Form): Grade[] =>
  GRADES.slice(0, gradeCountOf({ variant: variant as Variant, size: Number(size) }));

/** Another kind may not be made in the size or the grade that was chosen. */
function withinReach(form: Form): Form {
  const size = gradesFor(form).length > 0 ? form.size : DEFAULT_FORM.size;
  const grades = gradesFor({ ...form, size });
  return { ...form, size, grade: grades.find((it) => it === form.grade) ?? grades.at(-1) ?? form.grade };
}

class Builder extends LitElement {
  #form = DEFAULT_FORM;
  /** Each technique's id and name, once the engine has listed them. */
  #techniques: [string, string][] = [];
  #copied: { name: Phrase; outcome: Phrase } | undefined;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const options = optionsOf(this.#form);
    return html`<header>
        <a href="./"><img src=${logo} alt="" width="28" height="28" />Pigeonhole</a>
      </header>
      <main>
        <h1>${t('title')}</h1>
        <p class="note">${t('intro')}</p>
        <section class="options" aria-label=${t('options')}>
          ${this.#sourceFields()} ${this.#boardFields()}
        </section>
        <section class="preview" aria-label=${t('preview')}>
          <pigeonhole-sudoku saving="off"></pigeonhole-sudoku>
        </section>
        <div class="snippets">
          ${this.#snippet('script', scriptSnippet(location.href, options))}
          ${this.#snippet('frame', frameSnippet(location.href, options))}
          ${this.#snippet('cors', CORS_HEADER)} ${this.#snippet('policy', policyFor(location.href))}
        </div>
      </main>`;
  }

  protected override async firstUpdated(): Promise<void> {
    // If the engine cannot start, the preview says so.
    const listed = await sharedEngine.call('techniques', [{ lang: language }]).catch(() => []);
    this.#techniques = listed.map(({ id, name }) => [id, name]);
    this.requestUpdate();
  }

  protected override updated(): void {
    const board = this.querySelector('pigeonhole-sudoku');
    // A trial on this page is not one of the owner's games.
    if (board) applyOptions(board, { ...NO_OPTIONS, ...optionsOf(this.#form), saving: 'off' });
  }

  #change(changes: Partial<Form>): void {
    this.#form = withinReach({ ...this.#form, ...changes });
    this.#copied = undefined;
    this.requestUpdate();
  }

  #choice(name: FieldOf<string>, values: (Phrase | [string, string])[]): TemplateResult {
    const options = values.map((value): [string, string] =>
      Array.isArray(value) ? value : [value, t(value)],
    );
    return select(t(name), options, this.#form[name], (value) => this.#change({ [name]: value }));
  }

  #text(name: 'puzzle' | 'series' | 'seed' | 'step'): TemplateResult {
    const typed = (event: Event): void => this.#change({ [name]: (event.target as HTMLInputElement).value });
    const value = this.#form[name];
    return name === 'puzzle'
      ? html`<label class="block"
          >${t(name)}<textarea rows="5" spellcheck="false" .value=${value} @input=${typed}></textarea>
        </label>`
      : html`<label class="field"
          ><span>${t(name)}</span><input type="text" size="12" .value=${value} @input=${typed}
        /></label>`;
  }

  #sourceFields(): TemplateResult {
    const { source, variant, size } = this.#form;
    const sources = this.#choice('source', ['daily', 'weekly', 'seeded', 'own', 'practice']);
    const detail = source === 'practice' && this.#choice('exercise', this.#techniques);
    const grades = gradesFor(this.#form).map((grade): [string, string] => [grade, gradeName(grade)]);
    const made = recurs(this.#form) || source === 'seeded';
    const sizes = sizesOf(this.#form.variant as Variant).map((size): [string, string] => [
      String(size),
      `${size}×${size}`,
    ]);
    // A list whose choices change is made anew, or the browser would keep its own idea of which is chosen.
    return html`${sources}
    ${made ? [this.#choice('variant', VARIANTS), keyed(variant, this.#choice('size', sizes))] : nothing}
    ${detail || (source === 'own' ? this.#text('puzzle') : keyed(variant + size, this.#choice('grade', grades)))}
    ${source === 'seeded' ? this.#text('seed') : nothing}
    ${recurs(this.#form) ? this.#text('series') : nothing}`;
  }

  #boardFields(): TemplateResult {
    const practice = this.#form.source === 'practice';
    const names: FieldOf<boolean>[] = practice
      ? ['narrowed', 'hints', 'saving']
      : ['hints', 'solving', 'saving', 'timer'];
    const switches = names.map((name) =>
      checkbox(t(name), this.#form[name], (on) => this.#change({ [name]: on })),
    );
    return html`${practice ? nothing : this.#choice('mode', ['play', 'solver', 'diagram'])}
    ${this.#choice('lang', ['auto', ['en', 'English'], ['zh-Hans', '简体中文'], ['zh-Hant', '繁體中文']])}
    ${this.#choice('theme', ['auto', 'light', 'dark'])}
    ${this.#form.mode === 'diagram' && !practice ? this.#text('step') : switches}`;
  }

  #snippet(name: Phrase, text: string): TemplateResult {
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(text);
        this.#copied = { name, outcome: 'copied' };
      } catch {
        this.querySelector<HTMLTextAreaElement>(`#${name}`)?.select();
        this.#copied = { name, outcome: 'selected' };
      }
      this.requestUpdate();
    };
    return html`<div class="snippet">
      <label id="${name}-label" for=${name}>${t(name)}</label>
      <span class="note" role="status"
        >${this.#copied?.name === name ? t(this.#copied.outcome) : nothing}</span
      >
      <button aria-describedby="${name}-label" @click=${copy}>${t('copy')}</button>
      <textarea id=${name} readonly rows="3" .value=${text}></textarea>
    </div>`;
  }
}

document.title = t('title');
document.documentElement.lang = language;
document.documentElement.dataset.theme = preferences.theme;
customElements.define('pigeonhole-builder', Builder);
