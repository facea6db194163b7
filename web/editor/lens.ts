// A large grid at twice its size. One finger draws, so the view is moved by buttons, or follows the keyboard.
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../widgets/icons.ts';
import { indexOf, type Place } from './places.ts';
import type { Screen } from './screen.ts';

const WAYS = [
  ['left', -1, 0],
  ['up', 0, -1],
  ['down', 0, 1],
  ['right', 1, 0],
] as const;

export class Lens {
  readonly #screen: Screen;
  readonly #stage: HTMLElement;
  #chosen = false;
  #followed: Place | undefined;

  constructor(screen: Screen, stage: HTMLElement) {
    this.#screen = screen;
    this.#stage = stage;
  }

  get #offered(): boolean {
    return this.#screen.desk.draft.size > 9;
  }

  get on(): boolean {
    return this.#chosen && this.#offered;
  }

  /** To be called once the stage has been drawn. */
  follow(): void {
    const { cursor, draft } = this.#screen.desk;
    const zoomed = this.#stage.classList.toggle('zoomed', this.on);
    if (zoomed && cursor !== this.#followed) {
      const cell = this.#stage.shadowRoot?.querySelector(`[data-cell="${indexOf(cursor, draft.size)}"]`);
      cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
    this.#followed = zoomed ? cursor : undefined;
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#offered) return nothing;
    const screen = this.#screen;
    const { t } = screen;
    const pan = ([way, across, down]: (typeof WAYS)[number]): TemplateResult =>
      html`<button
        class=${way}
        aria-label=${t(`look-${way}`)}
        ?disabled=${!this.#chosen}
        @click=${() => this.#stage.scrollBy((across * this.#stage.clientWidth) / 2, (down * this.#stage.clientHeight) / 2)}
      >
        ${icon('down')}
      </button>`;
    return html`<div class="editor-tools editor-lens">
      <button aria-pressed=${this.#chosen} @click=${() => screen.act(() => (this.#chosen = !this.#chosen))}>
        ${icon('zoom')}${t('zoom')}
      </button>
      ${WAYS.map(pan)}
    </div>`;
  }
}
