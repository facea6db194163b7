// What is needed less often: the switches, the setter's aids, the texts and the ways out.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { checkbox } from '../widgets/forms.ts';
import { copyText } from '../widgets/output.ts';
import { type Draft, emptyDraft, isOn, switched, TEXTS } from './draft.ts';
import { puzzleOf } from './f-puzzles.ts';
import { findingLists, shortList } from './findings.ts';
import type { Aids, Screen } from './screen.ts';
import { SWITCHES } from './tools.ts';

const LONGEST_TEXT = { title: 200, author: 200, ruleset: 4000 };

function spareClues(screen: Screen): unknown {
  const { t } = screen;
  const { inspection, spare } = screen.verdict.findings;
  const note = (text: string): TemplateResult => html`<p class="note">${text}</p>`;
  if (!spare) return inspection?.solutions === 'one' ? nothing : note(t('spare-waits'));
  const unfinished = spare.undecided.length > 0 ? note(t('unfinished')) : undefined;
  if (spare.spare.length === 0) return unfinished ?? note(t('all-needed'));
  return [note(t('spare')), shortList(screen, spare.spare, ({ label }) => label, Infinity), unfinished];
}

function textField(screen: Screen, key: (typeof TEXTS)[number]): TemplateResult {
  const { desk, t } = screen;
  const typed = ({ target }: Event): void => {
    const texts = { ...desk.draft.texts, [key]: (target as HTMLInputElement).value };
    screen.act(() => desk.change({ ...desk.draft, texts }, key));
  };
  const text = live(desk.draft.texts[key] ?? '');
  return html`<label class="stack">
    ${t(key)}
    ${
      key === 'ruleset'
        ? html`<textarea rows="3" maxlength=${LONGEST_TEXT[key]} .value=${text} @input=${typed}></textarea>`
        : html`<input type="text" maxlength=${LONGEST_TEXT[key]} .value=${text} @input=${typed} />`
    }
  </label>`;
}

export class Details {
  readonly #screen: Screen;
  /** The last copy, which is spoken of only while it is of the present draft. */
  #copy: { of: Draft; text: string; isTaken: boolean } | undefined;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  render(): TemplateResult {
    const screen = this.#screen;
    const { desk, aids, t } = screen;
    const { draft } = desk;
    const aid = (name: keyof Aids): TemplateResult =>
      checkbox(t(`show-${name}`), aids[name], (on) => screen.act(() => (aids[name] = on)));
    const count = screen.verdict.findings.candidates?.undecided.length;
    return html`<div class="editor-details" tabindex="-1">
      <p class="note editor-keys">${t('how-keys')}</p>
      ${findingLists(screen)} ${draft.tracing ? aid('picture') : nothing}
      <h3>${t('switches')}</h3>
      ${SWITCHES.map((rule) =>
        checkbox(screen.nameOf(rule.id), isOn(draft, rule), (on) =>
          screen.act(() => desk.change(switched(desk.draft, rule, on))),
        ),
      )}
      <h3>${t('setters')}</h3>
      ${aid('candidates')} ${count ? html`<p class="note">${t('undecided', { count })}</p>` : nothing}
      ${aid('spare')} ${aids.spare ? spareClues(screen) : nothing}
      ${checkbox(t('overlaps'), desk.overlaps, (on) => screen.act(() => (desk.overlaps = on)))}
      <h3>${t('about')}</h3>
      ${TEXTS.map((key) => textField(screen, key))}
      <div class="row">
        <button @click=${() => this.#copyOut()}>${t('copy')}</button>
        <button @click=${() => screen.replace(emptyDraft(draft.size))}>${t('afresh')}</button>
      </div>
      <div role="status">${this.#copyNote()}</div>
    </div>`;
  }

  #copyNote(): unknown {
    const { desk, t } = this.#screen;
    if (this.#copy?.of !== desk.draft) return nothing;
    if (this.#copy.isTaken) return t('copied');
    return html`<label class="stack"
      >${t('copy-by-hand')}<textarea readonly rows="4" .value=${this.#copy.text}></textarea>
    </label>`;
  }

  async #copyOut(): Promise<void> {
    const { draft } = this.#screen.desk;
    const text = JSON.stringify(puzzleOf(draft));
    const isTaken = await copyText(text);
    this.#screen.act(() => (this.#copy = { of: draft, text, isTaken }));
  }
}
