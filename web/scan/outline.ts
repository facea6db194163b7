// The picture with four handles, for showing the recogniser where the grid is.
import { html, nothing, type TemplateResult } from 'lit';
import type { Corners, Point } from '../../wasm/types.ts';
import { arrowSteps } from '../widgets/arrows.ts';
import { canvasOf, type Host, type View } from './view.ts';

const KEY_STEP = 0.01;

export interface OutlineOptions {
  photo: ImageBitmap;
  /** As shares of the picture's width and height. */
  corners?: Corners;
  message: 'grid-not-found' | 'bad-corners' | 'drag-corners';
  read(corners: Corners): void;
  back?(): void;
}

const inView = ([x, y]: Point): Point => [Math.min(Math.max(x, 0), 1), Math.min(Math.max(y, 0), 1)];

function middleSquare({ width, height }: ImageBitmap): Corners {
  const reach = 0.4 * Math.min(width, height);
  const corner = (across: number, down: number): Point => [
    0.5 + (across * reach) / width,
    0.5 + (down * reach) / height,
  ];
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

export class Outline implements View {
  readonly firstFocus = '.scan-handle';
  readonly #host: Host;
  readonly #options: OutlineOptions;
  readonly #canvas: HTMLCanvasElement;
  readonly #corners: Corners;
  /** From the pointer to the middle of the handle it holds, so that a finger need not hide the corner. */
  #grip: Point = [0, 0];

  constructor(host: Host, options: OutlineOptions) {
    const { photo, corners = middleSquare(photo) } = options;
    this.#host = host;
    this.#options = options;
    this.#corners = corners.map(inView) as Corners;
    this.#canvas = canvasOf(photo.width, photo.height, host.t('photo'));
    this.#canvas.getContext('2d')?.drawImage(photo, 0, 0);
  }

  render(): TemplateResult {
    const { t } = this.#host;
    const { message, read, back } = this.#options;
    return html`<p role="alert">${t(message)}</p>
      <div class="scan-outline">
        ${this.#canvas}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points=${this.#corners.join(' ')} />
        </svg>
        ${this.#corners.map((corner, index) => this.#handle(corner, index))}
      </div>
      <div class="scan-actions">
        ${back ? html`<button @click=${back}>${t('back')}</button>` : nothing}
        <button class="primary" @click=${() => read(this.#corners)}>${t('read-grid')}</button>
      </div>`;
  }

  #handle([x, y]: Point, index: number): TemplateResult {
    const moveTo = (point: Point): void => {
      this.#corners[index] = inView(point);
      this.#host.update();
    };
    const grab = (event: PointerEvent): void => {
      (event.target as Element).setPointerCapture(event.pointerId);
      const [across, down] = this.#placeOf(event);
      this.#grip = [x - across, y - down];
    };
    const drag = (event: PointerEvent): void => {
      if (!(event.target as Element).hasPointerCapture(event.pointerId)) return;
      const [across, down] = this.#placeOf(event);
      moveTo([across + this.#grip[0], down + this.#grip[1]]);
    };
    const nudge = (event: KeyboardEvent): void => {
      const step = arrowSteps[event.key];
      if (!step) return;
      event.preventDefault();
      moveTo([x + step[0] * KEY_STEP, y + step[1] * KEY_STEP]);
    };
    // The property, because the content policy forbids a style attribute.
    return html`<button
      class="scan-handle"
      aria-label=${this.#host.t('corner', { number: index + 1 })}
      .style=${`left: ${100 * x}%; top: ${100 * y}%`}
      @pointerdown=${grab}
      @pointermove=${drag}
      @keydown=${nudge}
    ></button>`;
  }

  #placeOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }
}
