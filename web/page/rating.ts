// The puzzle's grade and rating. They can take seconds, so they have a worker of their own.
import { html, nothing, type TemplateResult } from 'lit';
import type { Rating } from '../../wasm/types.ts';
import { icon } from '../element/icons.ts';
import { Engine } from '../engine/engine.ts';
import { Task } from '../engine/task.ts';
import { givensOf } from '../game/state.ts';
import type { PigeonholePage } from './page.ts';

/** Rating downloads the rest of the engine, which should not compete with a visit's first moves and hint. */
const FIRST_WAIT_MS = 2000;

export class RatingDisplay {
  readonly #page: PigeonholePage;
  readonly #task: Task;
  #givens: string | undefined;
  #rating: Rating | undefined;
  #atLeast = 0;
  #stopped = false;
  #firstWait: Promise<void> | undefined;

  constructor(page: PigeonholePage) {
    this.#page = page;
    // The verdict beside it already says why a puzzle has no rating.
    this.#task = new Task(new Engine(), { changed: () => page.requestUpdate(), failed: () => {} });
  }

  keepUp(): void {
    const { session, verdict } = this.#page.controller;
    const givens = verdict.solutions === 'one' ? givensOf(session.game.state) : undefined;
    if (givens === this.#givens) return;
    this.#givens = givens;
    void this.#rate();
  }

  render(): TemplateResult | typeof nothing {
    const { t } = this.#page;
    if (this.#rating) {
      const { grade, er } = this.#rating;
      return html`<span title=${t('rating-scale')}
        >${t('rating', { grade: t(grade), er: er.toFixed(1) })}</span
      >`;
    }
    if (this.#stopped)
      return html`<button class="quiet" @click=${() => this.#rate()}>${t('rating-start')}</button>`;
    if (!this.#task.slow) return nothing;
    return html`${this.#atLeast ? t('rating-bound', { er: this.#atLeast.toFixed(1) }) : t('rating-working')}
      <button class="quiet" aria-label=${t('rating-stop')} @click=${() => this.#stop()}>
        ${icon('close')}
      </button>`;
  }

  #stop(): void {
    this.#stopped = true;
    this.#task.cancel();
  }

  async #rate(): Promise<void> {
    const givens = this.#givens;
    this.#rating = undefined;
    this.#atLeast = 0;
    this.#stopped = false;
    this.#task.cancel();
    if (!givens) return;
    const onProgress = ({ atLeast }: { atLeast: number }): void => {
      this.#atLeast = atLeast;
      this.#page.requestUpdate();
    };
    this.#firstWait ??= new Promise((resolve) => setTimeout(resolve, FIRST_WAIT_MS));
    await this.#firstWait;
    if (givens !== this.#givens) return;
    await this.#task.run(async (ask) => {
      this.#rating = await ask('rate', { givens }, { path: false, onProgress });
    });
  }
}
