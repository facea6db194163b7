// What the path and the open steps have in common: a list of steps, of which one may be on the board.
import { html, nothing, type TemplateResult } from 'lit';
import type { CandidateName, GameOptions, Language, Path, Step } from '../../wasm/types.ts';
import type { Ask } from '../engine/task.ts';
import type { AnyPosition } from '../game/positions.ts';
import type { Card } from '../tutor/card.ts';
import { endingCard } from '../tutor/hints.ts';
import { gameOptions } from '../tutor/puzzle.ts';
import { applyAction, stepCard } from '../tutor/steps.ts';
import { groupBy } from '../widgets/forms.ts';
import type { Tool, Toolbox } from './tool.ts';

function clauses(candidates: CandidateName[], sign: string): string[] {
  return groupBy(candidates, (name) => String(Number.parseInt(name))).map(
    ([digit, names]) => `${names.map((name) => name.slice(digit.length)).join(',')}${sign}${digit}`,
  );
}

const conclusionOf = ({ place, remove }: Step): string =>
  [...clauses(place, '='), ...clauses(remove, '≠')].join(' ');

export abstract class StepList implements Tool {
  protected readonly box: Toolbox;
  protected current: Step | undefined;
  #path: Path | undefined;
  /** What there is to show while a slow list is made: a hint, and then perhaps a rough list. */
  #firstStep: Step | undefined;
  #rough: Path | undefined;
  #language: Language | undefined;
  #ending: Card | undefined;
  #whenListed: ((path: Path) => void) | undefined;

  constructor(box: Toolbox) {
    this.box = box;
  }

  protected abstract list(ask: Ask, position: AnyPosition, options: GameOptions): Promise<Path>;
  /** What to list. It stays in sight during the work, so that a slow choice can be taken back. */
  protected abstract renderChoice(): unknown;
  protected abstract renderSteps(path: Path): unknown;

  /** A list that comes much sooner than the one asked for, if there is such. */
  protected async listRoughly(
    _ask: Ask,
    _position: AnyPosition,
    _options: GameOptions,
  ): Promise<Path | undefined> {
    return undefined;
  }

  async #answerQuickly(ask: Ask, position: AnyPosition, options: GameOptions): Promise<void> {
    const plain = { ...options, shortest: false };
    this.#firstStep = (await ask('hint', position, plain)).steps[0];
    this.box.requestUpdate();
    if (!this.#firstStep) return;
    this.#rough = await this.listRoughly(ask, position, plain);
    this.box.requestUpdate();
  }

  refresh(): void {
    const { tutor, task } = this.box;
    const whenListed = this.#whenListed;
    this.#language = tutor.language;
    this.#path = this.#firstStep = this.#rough = this.current = this.#whenListed = undefined;
    void task.run(async (ask) => {
      const options = await gameOptions(tutor, ask, task);
      const { position } = tutor.game;
      // In a variant, a hint can take as long as the list.
      if (!position.puzzle) await this.#answerQuickly(ask, position, options);
      const path = await this.list(ask, position, options);
      const plain = path.ending === 'open' || (path.ending === 'solved' && path.steps.length > 0);
      this.#ending = plain ? undefined : await endingCard(tutor, ask, position, path);
      this.#path = path;
      whenListed?.(path);
    });
  }

  /** A card's `retell`. A change of language has the steps listed again, and `show` waits for them. */
  protected retelling(show: (path: Path) => void): () => void {
    return () => {
      if (this.#path && this.#language === this.box.tutor.language) show(this.#path);
      else this.#whenListed = show;
    };
  }

  /** After a new choice. The step on the board may not be in the new list. */
  protected listAfresh(): void {
    this.box.tutor.dismiss();
    this.refresh();
    this.box.requestUpdate();
  }

  render(): unknown {
    return [this.renderChoice(), this.#outcome()];
  }

  #outcome(): unknown {
    const { task, t } = this.box;
    const path = this.#path;
    if (path) return [this.#endingRow(), path.steps.length > 0 ? this.renderSteps(path) : nothing];
    if (task.slow) return this.#meanwhile();
    return task.running
      ? nothing
      : html`<div class="row"><button @click=${() => this.refresh()}>${t('not-run')}</button></div>`;
  }

  #meanwhile(): unknown {
    const { tutor, t } = this.box;
    if (this.#rough) return [html`<p class="note">${t('rough-path')}</p>`, this.renderSteps(this.#rough)];
    const step = this.#firstStep;
    if (!step) return nothing;
    const show = (): void =>
      tutor.show(stepCard(tutor, tutor.game.position, step, { actions: [applyAction(tutor, step)] }));
    return html`<div class="row">
      <p class="note">${t('first-step')}</p>
      <button @click=${show}>${step.words.name}</button>
    </div>`;
  }

  protected row(step: Step, label: unknown, show: () => void): TemplateResult {
    const onBoard = step === this.current && this.box.tutor.card !== undefined;
    return html`<li>
      <button
        class="quiet step ${step === this.current ? 'current' : ''}"
        aria-current=${onBoard}
        @click=${show}
      >
        ${label} <span class="conclusion">${conclusionOf(step)}</span>
      </button>
    </li>`;
  }

  #endingRow(): TemplateResult | typeof nothing {
    const { tutor, t } = this.box;
    const card = this.#ending;
    if (!card) return nothing;
    return html`<div class="row">
      <p class="note">${card.text}</p>
      ${card.actions?.length ? html`<button @click=${() => tutor.show(card)}>${t('show-problem')}</button>` : nothing}
    </div>`;
  }
}
