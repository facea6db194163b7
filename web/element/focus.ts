// Keeps the keyboard's focus inside an element while its contents are redrawn.
import type { LitElement, ReactiveController } from 'lit';

export class FocusKeeper implements ReactiveController {
  readonly #host: LitElement;
  #hadFocus = false;
  #wanted: 'cell' | 'action' | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** What has the focus, in the shadow tree or in a slot. */
  get #active(): Element | null {
    return this.#host.shadowRoot?.activeElement ?? this.#host.querySelector(':focus');
  }

  /** After the next update, focuses the selected cell or the card's first button. */
  request(target: 'cell' | 'action'): void {
    this.#wanted = target;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#hadFocus = this.#active !== null;
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot;
    const active = this.#active;
    // A cell is never hidden, and asking makes the browser lay the page out at once.
    const lost = this.#hadFocus && active?.role !== 'gridcell' && !active?.getClientRects().length;
    const wanted = this.#wanted ?? (lost ? 'action' : active?.role === 'gridcell' ? 'cell' : undefined);
    this.#wanted = undefined;
    if (!wanted) return;
    const action = wanted === 'action' ? root?.querySelector<HTMLElement>('.actions button') : undefined;
    (action ?? root?.querySelector<HTMLElement>('.cell[tabindex="0"]'))?.focus({ preventScroll: true });
  }
}
