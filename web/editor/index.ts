// The editor's dialog. The page imports it on first use, after the other dialogs, whose styles it builds on.
import { html, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Language, Problem, Reading } from '../../wasm/types.ts';
import type { AnyPosition } from '../game/positions.ts';
import { icon } from '../widgets/icons.ts';
import { translator } from '../words/language.ts';
import { howToDraw, pad, toolBar } from './controls.ts';
import { Desk } from './desk.ts';
import { Details } from './details.ts';
import { asideIn, type Draft, emptyDraft, SIZES } from './draft.ts';
import { classicDraftOf, draftOf, puzzleOf, rulesOf } from './f-puzzles.ts';
import { verdictLine } from './findings.ts';
import { Keyboard } from './keyboard.ts';
import { Lens } from './lens.ts';
import { ruleNames } from './names.ts';
import { editorPhrases, type Say } from './phrases.ts';
import type { Aids, Screen } from './screen.ts';
import { spokenSelection } from './speech.ts';
import { Stage } from './stage.ts';
import { DRAFT_KEY, DraftStore } from './stored.ts';
import { tracingOf, withOwnDigits } from './tracing.ts';
import { Verdict } from './verdict.ts';
import './editor.css';

export interface EditorHome {
  readonly language: Language;
  problemOf(error: unknown): Problem;
  /** Opens an f-puzzles object as a game, and closes the dialog. */
  play(text: string): void;
}

/** What takes the place of the draft: a puzzle, or a scanned killer whose cages are to be traced. */
export type Start = AnyPosition | Pick<Reading, 'givens' | 'placed' | 'doubtful' | 'straightened'>;

/** The engine is asked this long after a change, or after the first digit of what may be a longer number. */
const DELAY_MS = 120;
const MID_NUMBER_DELAY_MS = 900;

/** These outlive the dialog, so that closing it loses neither the draft nor its history. */
const store = new DraftStore();
const aids: Aids = { candidates: false, spare: false, picture: true };
const desk = new Desk(emptyDraft());
let earlier: Draft | undefined;

/** Takes up what an earlier visit, or another tab, has stored. */
function catchUp(): void {
  const stored = store.load();
  if (!stored) return;
  if (desk.canUndo) desk.change(stored.draft);
  else desk.begin(stored.draft, stored.earlier);
  ({ earlier } = stored);
}

function startingDraft(start: Start): Draft {
  if ('straightened' in start)
    return {
      ...classicDraftOf({ givens: start.givens }),
      tracing: { ...tracingOf(start.straightened), placed: start.placed },
    };
  return start.puzzle ? draftOf(start.puzzle) : classicDraftOf(start);
}

class Editor implements Screen {
  readonly desk = desk;
  readonly aids = aids;
  readonly t: Say;
  readonly verdict: Verdict;
  problem = '';
  readonly #home: EditorHome;
  readonly #element = document.createElement('dialog');
  readonly #keyboard = new Keyboard(desk);
  readonly #details = new Details(this);
  readonly #stage = new Stage(this);
  readonly #lens = new Lens(this, this.#stage.element);
  #saved = desk.draft;
  /** Said in place of the advice on drawing, for as long as the draft is the one that it is about. */
  #notice: { text: string; about: Draft } | undefined;

  constructor(home: EditorHome) {
    this.#home = home;
    this.t = translator(editorPhrases, home.language);
    this.verdict = new Verdict({
      changed: () => this.#render(),
      started: () => (this.problem = ''),
      failed: (error) => (this.problem = home.problemOf(error).message),
    });
  }

  open(start?: Start): void {
    const element = Object.assign(this.#element, { className: 'sheet editor', ariaLabel: this.t('editor') });
    const closing = new AbortController();
    // On the window, since a key that is pressed while nothing has the focus never comes to the dialog.
    addEventListener('keydown', (event) => this.#keyPressed(event), {
      capture: true,
      signal: closing.signal,
    });
    element.addEventListener(
      'keyup',
      ({ key }) => key === 'Shift' && this.act(() => this.#keyboard.endStroke()),
    );
    element.addEventListener('close', () => {
      closing.abort();
      this.#keyboard.endStroke();
      this.#save();
      this.verdict.close();
      element.remove();
    });
    addEventListener(
      'storage',
      ({ key }) => key === DRAFT_KEY && this.act(() => this.#followStorage()),
      closing,
    );
    document.body.append(element);
    element.showModal();
    if (start)
      this.replace(startingDraft(start), 'doubtful' in start ? this.#aboutScan(start.doubtful) : undefined);
    else this.act(() => {});
    this.#stage.focus();
  }

  nameOf(id: keyof typeof ruleNames): string {
    return translator(ruleNames, this.#home.language)(id);
  }

  act(change: () => void): void {
    change();
    this.#save();
    const { candidates, spare } = aids;
    const question = { puzzle: rulesOf(desk.draft), lang: this.#home.language, candidates, spare };
    if (this.#element.open) this.verdict.follow(question, desk.isMidNumber ? MID_NUMBER_DELAY_MS : DELAY_MS);
    this.#render();
  }

  replace(draft: Draft, news?: string): void {
    const hadWork =
      desk.draft.pieces.length > 0 || Object.keys({ ...desk.draft.rest, ...desk.draft.texts }).length > 0;
    if (hadWork) earlier = desk.draft;
    const text = news ?? (hadWork ? this.t('replaced') : '');
    this.#notice = { text, about: draft };
    aids.picture = true;
    this.act(() => {
      if (draft.tracing || draft.pieces.some(({ key }) => key === 'killercage')) desk.take('killercage');
      else if (draft.pieces.length > 0) desk.take('given');
      desk.change(draft);
    });
    this.#stage.focus();
  }

  #aboutScan(doubtful: string[]): string {
    const { t } = this;
    return doubtful.length > 0
      ? `${t('cages-seen')} ${t('doubtful', { cells: doubtful.join(t('comma')) })}`
      : t('cages-seen');
  }

  #followStorage(): void {
    catchUp();
    this.#saved = desk.draft;
  }

  #save(): void {
    if (desk.draft === this.#saved) return;
    this.#saved = desk.draft;
    store.save({ draft: desk.draft, earlier });
  }

  #keyPressed(event: KeyboardEvent): void {
    if (!this.#element.open) return;
    // Digits typed here are not for the game underneath.
    event.stopPropagation();
    if ((event.target as Element).matches('textarea, input[type="text"], select')) return;
    this.act(() => {
      if (this.#keyboard.pressed(event, event.target === this.#stage.element)) event.preventDefault();
    });
  }

  async #play(): Promise<void> {
    const puzzle = puzzleOf(desk.draft);
    try {
      const { playable, slips } = await this.verdict.glance({ puzzle, lang: this.#home.language });
      if (playable) return this.#home.play(JSON.stringify(withOwnDigits(puzzle, desk.draft.tracing)));
      this.#notice = { text: `${this.t('unplayable')}: ${slips[0]?.text}`, about: desk.draft };
    } catch (error) {
      if (this.#element.open) this.problem = this.#home.problemOf(error).message;
    }
    this.#render();
  }

  #head(): TemplateResult {
    const { t } = this;
    const resize = ({ target }: Event): void =>
      this.act(() => desk.change({ ...desk.draft, size: Number((target as HTMLSelectElement).value) }));
    const travel = (way: 'undo' | 'redo', can: boolean): TemplateResult =>
      html`<button
        class="quiet icon-only"
        aria-label=${t(way)}
        title=${t(way)}
        aria-disabled=${!can}
        @click=${() => this.act(() => desk[way]())}
      >
        ${icon(way)}
      </button>`;
    return html`<div class="editor-head">
      <button class="quiet icon-only" aria-label=${t('close')} @click=${() => this.#element.close()}>
        ${icon('close')}
      </button>
      <h2>${t('heading')}</h2>
      <select aria-label=${t('size')} @change=${resize}>
        ${SIZES.map((size) => html`<option value=${size} .selected=${live(size === desk.draft.size)}>${size}×${size}</option>`)}
      </select>
      ${travel('undo', desk.canUndo)}${travel('redo', desk.canRedo)}
      <button class="primary" @click=${() => this.#play()}>${t('play')}</button>
    </div>`;
  }

  #advice(): TemplateResult {
    const { t } = this;
    const count = asideIn(desk.draft).length;
    const notice = this.#notice?.about === desk.draft && this.#notice.text;
    const urgent = notice || (store.trouble && t(store.trouble));
    return html`<p class="editor-advice ${urgent ? 'urgent' : ''}" role="status">
      ${urgent || html`${howToDraw(this)} ${count > 0 ? html`<strong>${t('aside', { count })}</strong>` : ''}`}
    </p>`;
  }

  #render(): void {
    const showMore = (): void => {
      const details = this.#element.querySelector<HTMLElement>('.editor-details');
      details?.focus({ preventScroll: true });
      this.#element.querySelector('.editor-verdict')?.scrollIntoView();
    };
    render(
      html`${this.#head()} ${this.#stage.element}
        <div class="editor-side">
          ${verdictLine(this, showMore)} ${toolBar(this)} ${pad(this)} ${this.#lens.render()}
          ${this.#advice()} ${this.#details.render()}
        </div>
        <p class="editor-spoken" role="status">${spokenSelection(this)}</p>`,
      this.#element,
    );
    this.#stage.render(this.#lens.on);
    this.#lens.follow();
    // A mend's button goes away once it is pressed.
    if (document.activeElement === document.body) this.#stage.focus({ preventScroll: true });
  }
}

export function openEditor(home: EditorHome, start?: Start): void {
  catchUp();
  new Editor(home).open(start);
}
