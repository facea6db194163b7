// The expert's tools, which take the keypad's place beside the board.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { Engine } from '../engine/engine.ts';
import { Task } from '../engine/task.ts';
import type { Tutor } from '../tutor/tutor.ts';
import type { PreferenceStore } from '../visit/preferences.ts';
import { type Translate, translator } from '../words/language.ts';
import { pagePhrases } from '../words/page-phrases.ts';
import { toolPhrases } from '../words/tool-phrases.ts';
import { progressLine } from '../widgets/forms.ts';
import { ClassicTool } from './classic.ts';
import { OpenStepsTool } from './open-steps.ts';
import { PathTool } from './path.ts';
import { TechniquesTool } from './techniques.ts';
import type { Tool, Toolbox } from './tool.ts';
import './tools.css';

const TOOL_NAMES = ['path', 'open', 'techniques', 'classic'] as const;
type ToolName = (typeof TOOL_NAMES)[number];

class PigeonholeTools extends LitElement implements Toolbox {
  declare tutor: Tutor;
  declare preferences: PreferenceStore;
  /** Apart from the board's, so that a move or a hint never waits for a path. */
  readonly #engine = new Engine();
  readonly task = new Task(this.#engine, {
    changed: () => this.requestUpdate(),
    failed: (error) => (this.#problem = this.tutor.problemOf(error).message),
  });
  readonly #tools: Record<ToolName, Tool> = {
    path: new PathTool(this),
    open: new OpenStepsTool(this),
    techniques: new TechniquesTool(this),
    classic: new ClassicTool(this),
  };
  #chosen: ToolName = 'path';
  #subject = '';
  #problem = '';
  #followed: Element | null = null;

  get t(): Translate<typeof toolPhrases> {
    return translator(toolPhrases, this.tutor.language);
  }

  /** The classic assistant knows only the classic grid. */
  get #names(): ToolName[] {
    return TOOL_NAMES.filter((name) => name !== 'classic' || !this.tutor.game.layout.puzzle);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.#cancelOnEscape);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.#cancelOnEscape);
    this.task.cancel();
    this.#engine.close();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    const { game, language, host } = this.tutor;
    if (!this.#names.includes(this.#chosen)) this.#chosen = 'path';
    const { position, layout } = game;
    const subject = JSON.stringify([this.#chosen, language, host.techniques, position, layout.sketchy]);
    if (subject === this.#subject || !this.isConnected) return;
    this.#subject = subject;
    this.#problem = '';
    this.task.cancel();
    if (!layout.sketchy) this.#tools[this.#chosen].refresh();
  }

  protected override render(): TemplateResult {
    const tab = (name: ToolName): TemplateResult =>
      html`<button class="quiet" aria-pressed=${name === this.#chosen} @click=${() => this.#choose(name)}>
        ${this.t(name)}
      </button>`;
    return html`<div
        class="tabs"
        role="group"
        aria-label=${translator(pagePhrases, this.tutor.language)('tools')}
      >
        ${this.#names.map(tab)}
      </div>
      <div class="tool">
        ${progressLine(this.task, this.tutor.t)}
        ${this.#problem ? html`<p class="problem" role="alert">${this.#problem}</p>` : nothing}
        ${this.tutor.game.layout.sketchy ? nothing : this.#tools[this.#chosen].render()}
      </div>`;
  }

  /** The step on the board is kept in sight. On a phone the list is hidden meanwhile, and catches up after. */
  protected override updated(): void {
    const current = this.offsetHeight > 0 ? this.querySelector('.current') : null;
    if (current !== this.#followed) current?.scrollIntoView({ block: 'nearest' });
    this.#followed = current;
  }

  readonly #cancelOnEscape = ({ key, target }: KeyboardEvent): void => {
    if (key === 'Escape' && !(target as Element).closest('dialog')) this.task.cancel();
  };

  #choose(name: ToolName): void {
    this.#chosen = name;
    this.tutor.dismiss();
    this.requestUpdate();
  }
}

customElements.define('pigeonhole-tools', PigeonholeTools);
