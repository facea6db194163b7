// A large grid at twice its size, for a phone. It scrolls in its place, to wherever the player or the tutor is.
import type { LitElement, ReactiveController } from 'lit';
import type { Tutor } from '../tutor/tutor.ts';

export class Zoom implements ReactiveController {
  readonly #host: LitElement;
  readonly #tutor: Tutor;
  #chosen = false;
  #followed: number | undefined;

  constructor(host: LitElement, tutor: Tutor) {
    this.#host = host;
    this.#tutor = tutor;
    host.addController(this);
  }

  get offered(): boolean {
    return this.#tutor.game.layout.size > 9;
  }

  get on(): boolean {
    return this.#chosen && this.offered;
  }

  toggle(): void {
    this.#chosen = !this.#chosen;
    this.#followed = undefined;
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const cell = this.on ? this.#subject() : undefined;
    if (cell === this.#followed) return;
    this.#followed = cell;
    const root = this.#host.shadowRoot;
    const stage = root?.querySelector('.stage');
    const to = root?.querySelector(`[data-cell="${cell}"]`)?.getBoundingClientRect();
    if (!stage || !to) return;
    const view = stage.getBoundingClientRect();
    // A cell that has been tapped must stay under the finger.
    if (to.right > view.left && to.left < view.right && to.bottom > view.top && to.top < view.bottom) return;
    // Unlike scrollIntoView, this leaves a host's page where it is.
    stage.scrollBy(
      to.x - view.x - (view.width - to.width) / 2,
      to.y - view.y - (view.height - to.height) / 2,
    );
  }

  /** A drawing's conclusion is its last mark. */
  #subject(): number | undefined {
    const { card, game, host } = this.#tutor;
    const drawing = card?.scene?.drawing;
    const mark = [...(drawing?.marks.keys() ?? [])].at(-1);
    return mark ? game.layout.candidateNamed(mark).cell : (drawing?.areas[0]?.cells[0] ?? host.selected);
  }
}
