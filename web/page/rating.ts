// The puzzle's grade and rating. They can take seconds, so they have a worker of their own.
import { html, nothing, type TemplateResult } from 'lit';
import type { Grade, Rating } from '../../wasm/types.ts';
import type { AnyPosition } from '../game/positions.ts';
import { icon } from '../widgets/icons.ts';
import { Engine } from '../engine/engine.ts';
import { Task } from '../engine/task.ts';
import type { Translate } from '../words/language.ts';
import type { pagePhrases } from '../words/page-phrases.ts';

export class RatingDisplay {
  readonly #changed: () => void;
  readonly #task: Task;
  #puzzle: AnyPosition | undefined;
  /** A variant has a grade and no rating. */
  #rating: (Pick<Rating, 'grade'> & Partial<Rating>) | undefined;
  #atLeast = 0;
  #stopped = false;

  constructor(changed: () => void) {
    this.#changed = changed;
    // The verdict beside it already says why a puzzle has no rating.
    this.#task = new Task(new Engine(), { changed, failed: () => {} });
  }

  get grade(): Grade | undefined {
    return this.#rating?.grade;
  }

  /** Without a puzzle, shows nothing. */
  follow(puzzle: AnyPosition | undefined): void {
    if (JSON.stringify(puzzle) === JSON.stringify(this.#puzzle)) return;
    this.#puzzle = puzzle;
    void this.#rate();
  }

  /** A daily puzzle is named by its `day`, in place of the rating. */
  render(t: Translate<typeof pagePhrases>, day?: string): TemplateResult | typeof nothing {
    if (this.#rating) {
      const { grade, er } = this.#rating;
      if (er === undefined) return html`<span>${day ? `${day} · ` : ''}${t(grade)}</span>`;
      if (day)
        return html`<span title=${t('rating', { grade: t(grade), er: er.toFixed(1) })}
          >${day} · ${t(grade)}</span
        >`;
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
    const puzzle = this.#puzzle;
    this.#rating = undefined;
    this.#atLeast = 0;
    this.#stopped = false;
    this.#task.cancel();
    if (!puzzle) return;
    const onProgress = ({ atLeast = 0 }: { atLeast?: number }): void => {
      this.#atLeast = atLeast;
      this.#changed();
    };
    await this.#task.run(async (ask) => {
      this.#rating = await ask('rate', puzzle, { path: false, onProgress });
    });
  }
}
