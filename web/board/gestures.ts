// A finger or a mouse on the grid, as presses, drags and releases on cells.
import type { Layout } from '../game/layout.ts';
import { distance, type Point } from './geometry.ts';

export interface CellPointer {
  /** `adding` if a key is held that keeps the selection. */
  press(cell: number, adding: boolean): void;
  drag(cell: number): void;
  release(): void;
  /** The keyboard's focus has come to the cell. */
  focus(cell: number): void;
}

/** A drag takes a cell only this near its centre, so that it can go diagonally and a shaky tap stays a tap. */
const REACH = 0.42;
/** A stroke is a drag once it has gone this far, in cells. */
const LEAST_DRAG = 0.5;
/** The second half of a double tap would take back what the first has written. */
const DOUBLE_TAP_MS = 350;
/** A quick drag is followed in steps of this part of a cell. */
const STRIDE = 0.2;

export class Gestures {
  readonly #hand: CellPointer;
  /** `box` is the grid as the stroke found it, since a card may resize the board under the finger. */
  #stroke: { pointer: number; box: DOMRect; at: Point; cell: number; drags?: boolean } | undefined;
  /** Whether the next click is the end of a stroke. Screen readers send a click alone. */
  #pressed = false;
  #lastTap: { cell: number; time: number } | undefined;

  constructor(hand: CellPointer) {
    this.#hand = hand;
  }

  /** It takes the focus itself. The browser would give it later, to whatever cell is under the finger by then. */
  down(event: PointerEvent, layout: Layout): void {
    // A second finger means a pinch.
    this.#stroke = undefined;
    if (!event.isPrimary || event.button !== 0) return;
    const target = cellUnder(event);
    if (!target) return;
    const [box, cell] = [
      (event.currentTarget as Element).getBoundingClientRect(),
      Number(target.dataset.cell),
    ];
    this.#stroke = { pointer: event.pointerId, box, at: pointOf(event, box, layout), cell };
    this.#pressed = true;
    this.#hand.press(cell, event.ctrlKey || event.metaKey || event.shiftKey);
    target.focus({ preventScroll: true });
  }

  move(event: PointerEvent, layout: Layout): void {
    const stroke = this.#stroke;
    if (stroke?.pointer !== event.pointerId) return;
    if (event.buttons === 0) return this.cancel();
    const [from, to] = [stroke.at, pointOf(event, stroke.box, layout)];
    stroke.drags ||= distance(from, to) >= LEAST_DRAG;
    if (!stroke.drags) return;
    const strides = Math.ceil(distance(from, to) / STRIDE);
    for (let stride = 1; stride <= strides; stride++) {
      const part = stride / strides;
      const cell = cellNear(
        { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part },
        layout,
      );
      if (cell === undefined || cell === stroke.cell) continue;
      stroke.cell = cell;
      this.#hand.drag(cell);
    }
    stroke.at = to;
  }

  up({ timeStamp: time }: PointerEvent): void {
    const [stroke, last] = [this.#stroke, this.#lastTap];
    if (!stroke) return;
    this.#stroke = undefined;
    this.#lastTap = { cell: stroke.cell, time };
    if (last?.cell !== stroke.cell || time - last.time > DOUBLE_TAP_MS) this.#hand.release();
  }

  /** Chrome takes a quick drag for a fling, and would swallow the next tap to stop it. */
  readonly touchMoved = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (this.#stroke?.drags && event.cancelable) event.preventDefault();
    },
  };

  cancel(): void {
    this.#stroke = undefined;
  }

  click(event: MouseEvent): void {
    const target = cellUnder(event);
    const alone = !this.#pressed || event.detail === 0;
    this.#pressed = false;
    if (!alone || !target) return;
    this.#hand.press(Number(target.dataset.cell), false);
    this.#hand.release();
  }

  focus(event: FocusEvent): void {
    const target = cellUnder(event);
    if (target) this.#hand.focus(Number(target.dataset.cell));
  }
}

const cellUnder = ({ target }: Event): HTMLElement | null => (target as Element).closest('.cell');

/** In cells from the grid's upper left corner. */
function pointOf(
  { clientX, clientY }: PointerEvent,
  { left, top, width, height }: DOMRect,
  { size }: Layout,
): Point {
  return { x: ((clientX - left) / width) * size, y: ((clientY - top) / height) * size };
}

function cellNear(point: Point, { size }: Layout): number | undefined {
  const [column, row] = [Math.floor(point.x), Math.floor(point.y)];
  const inside = Math.min(row, column) >= 0 && Math.max(row, column) < size;
  return inside && distance(point, { x: column + 0.5, y: row + 0.5 }) <= REACH
    ? row * size + column
    : undefined;
}
