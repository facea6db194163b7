// Every step that is open now, by technique or by how far it gets.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameOptions, Path, Step } from '../../wasm/types.ts';
import type { Ask } from '../engine/task.ts';
import type { AnyPosition } from '../game/positions.ts';
import { applyAction, stepCard } from '../tutor/steps.ts';
import { pagingActions } from '../tutor/walk.ts';
import { checkbox, groupBy, select } from '../widgets/forms.ts';
import { StepList } from './step-list.ts';

const ORDERS = ['technique', 'progress'] as const;
type Order = (typeof ORDERS)[number];

const STEPS_AT_A_TIME = 40;

/** The best finish among some steps. */
function finishMark(steps: Step[]): TemplateResult | typeof nothing {
  const best = ['stte', 'btte'].find((mark) => steps.some(({ finish }) => finish === mark));
  return best ? html`<span class="finish">${best}</span>` : nothing;
}

export class OpenStepsTool extends StepList {
  #order: Order = 'technique';
  /** A position can have thousands of steps, so only those of unfolded techniques are drawn, or the first few. */
  readonly #unfolded = new Set<string>();
  #drawn = STEPS_AT_A_TIME;
  /** They give digits away. */
  #backdoorsShown = false;

  get #hasBackdoors(): boolean {
    return !this.box.tutor.game.layout.puzzle;
  }

  protected override list(ask: Ask, position: AnyPosition, options: GameOptions): Promise<Path> {
    this.#drawn = STEPS_AT_A_TIME;
    return ask('steps', position, { ...options, sort: this.#order, backdoors: !position.puzzle });
  }

  protected override renderChoice(): TemplateResult {
    const { t } = this.box;
    const sort = (order: Order): void => {
      this.#order = order;
      this.listAfresh();
    };
    const showBackdoors = (shown: boolean): void => {
      this.#backdoorsShown = shown;
      this.box.requestUpdate();
    };
    return html`<div class="row apart">
      ${select(
        t('order'),
        ORDERS.map((order) => [order, t(`by-${order}`)]),
        this.#order,
        sort,
      )}
      ${this.#hasBackdoors ? checkbox(t('backdoors'), this.#backdoorsShown, showBackdoors) : nothing}
    </div>`;
  }

  protected override renderSteps({ steps, backdoors }: Path): TemplateResult {
    const { t } = this.box;
    return html`${this.#backdoorsShown && this.#hasBackdoors ? html`<p class="note backdoors">${backdoors?.text ?? t('no-backdoors')}</p>` : nothing}
      <div>
        ${this.#order === 'progress' ? this.#ranking(steps) : groupBy(steps, ({ words }) => words.name).map(([name, group]) => this.#group(name, group))}
      </div>
      ${steps.some(({ finish }) => finish) ? html`<p class="note">${t('finish-note')}</p>` : nothing}`;
  }

  #ranking(steps: Step[]): TemplateResult {
    const { t } = this.box;
    const drawMore = (): void => {
      this.#drawn += STEPS_AT_A_TIME;
      this.box.requestUpdate();
    };
    const row = (step: Step, index: number): TemplateResult => {
      const gain =
        step.gain && !step.finish ? html`<span class="gain">${t('gain', step.gain)}</span>` : nothing;
      const label = html`<span class="name notable">${step.words.name}</span> ${finishMark([step])} ${gain}`;
      return this.row(step, label, () => this.#show(steps, index));
    };
    return html`<ol class="plain-list ranking">
        ${steps.slice(0, this.#drawn).map(row)}
      </ol>
      ${steps.length > this.#drawn ? html`<button @click=${drawMore}>${t('more-steps', { count: steps.length - this.#drawn })}</button>` : nothing}`;
  }

  #group(name: string, steps: Step[]): TemplateResult {
    const open = this.#unfolded.has(name);
    const toggled = (event: Event): void => {
      if ((event.target as HTMLDetailsElement).open) this.#unfolded.add(name);
      else this.#unfolded.delete(name);
      this.box.requestUpdate();
    };
    const row = (step: Step, index: number): TemplateResult =>
      this.row(step, html`<span class="notation">${step.words.notation} ${finishMark([step])}</span>`, () =>
        this.#show(steps, index),
      );
    return html`<details .open=${open} @toggle=${toggled}>
      <summary>${name} <span class="note">${steps.length}</span> ${finishMark(steps)}</summary>
      ${
        open
          ? html`<ul class="plain-list">
              ${steps.map(row)}
            </ul>`
          : nothing
      }
    </details>`;
  }

  #show(steps: Step[], index: number): void {
    const { tutor } = this.box;
    const step = steps[index];
    if (!step) return;
    const caption = tutor.t('count-of', { index: index + 1, count: steps.length });
    const actions = [
      ...pagingActions(tutor, index, steps.length, (to) => this.#show(steps, to)),
      { ...applyAction(tutor, step), primary: false },
    ];
    this.current = step;
    const retell = this.retelling((again) =>
      this.#show(
        again.steps.filter(({ technique }) => this.#order === 'progress' || technique === step.technique),
        index,
      ),
    );
    tutor.show(stepCard(tutor, tutor.game.position, step, { caption, actions, retell }));
  }
}
