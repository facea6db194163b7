// Words that do not fit their panel scroll. A phone shows no scroll bar, so a button says that there is more.
import type { LitElement, ReactiveController } from 'lit';

/** Less than this is only the room under the last line. */
const SLACK_PX = 4;

export class OverflowWatcher implements ReactiveController {
  /** Whether there are words below those on view. */
  more = false;
  readonly #host: LitElement;
  readonly #resizes = new ResizeObserver(() => this.measure());
  #scrolled = false;
  #text: string | null | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  get #words(): Element | null | undefined {
    return this.#host.shadowRoot?.querySelector('.words');
  }

  hostUpdated(): void {
    const words = this.#words;
    if (!words || words.textContent === this.#text) return;
    this.#text = words.textContent;
    // Setting it makes the browser lay the page out at once.
    if (this.#scrolled) words.scrollTop = 0;
    // Observing anew reports once, after layout, even if the size is the same.
    this.#resizes.disconnect();
    this.#resizes.observe(words);
  }

  measure(): void {
    const words = this.#words;
    this.#scrolled = !!words?.scrollTop;
    const more = !!words && words.scrollHeight - words.scrollTop - words.clientHeight > SLACK_PX;
    if (more === this.more) return;
    this.more = more;
    this.#host.requestUpdate();
  }

  readOn(): void {
    this.#words?.scrollBy({ top: this.#words.clientHeight * 0.7 });
  }
}
