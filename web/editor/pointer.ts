// A finger or a mouse as a stroke. Unlike a player's, it can start in the margin, and its exact point matters.
import { distance, type Point } from '../board/geometry.ts';
import { isInside, type Place, placeAt, pointOf } from './places.ts';
import type { Stroke } from './stroke.ts';
import type { NamedTool } from './tools.ts';

export interface Hand {
  aim(): { tool: NamedTool; size: number };
  /** Where the cells are on the screen. */
  box(): DOMRect | undefined;
  /** Nothing if the stroke is given up. */
  moved(stroke?: Stroke): void;
  ended(stroke: Stroke): void;
}

/** How near its centre a drag must come to take a cell. A line leaves room to pass diagonally. */
const LINE_REACH = 0.42;
const AREA_REACH = 0.44;
/** A stroke is a drag once it has gone this far, in cells, so that a shaky tap stays a tap. */
const LEAST_DRAG = 0.4;
/** A quick drag is followed in steps of this part of a cell. */
const STRIDE = 0.1;

const clamped = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export class Pointer {
  readonly #hand: Hand;
  #under: { id: number; box: DOMRect; at: Point; drags: boolean; stroke: Stroke } | undefined;

  constructor(hand: Hand, surface: HTMLElement) {
    this.#hand = hand;
    surface.addEventListener('pointerdown', (event) => this.#down(event, surface), { capture: true });
    surface.addEventListener('pointermove', (event) => this.#move(event));
    surface.addEventListener('pointerup', (event) => this.#up(event));
    surface.addEventListener('pointercancel', () => this.#giveUp());
    // Chrome takes a quick drag for a fling, and would swallow the tap on the pad that comes next.
    surface.addEventListener(
      'touchmove',
      (event) => this.isDown && event.cancelable && event.preventDefault(),
      { passive: false },
    );
  }

  get isDown(): boolean {
    return this.#under !== undefined;
  }

  #pointOf({ clientX, clientY }: PointerEvent, { left, top, width, height }: DOMRect): Point {
    const { size } = this.#hand.aim();
    return { x: ((clientX - left) / width) * size + 0.5, y: ((clientY - top) / height) * size + 0.5 };
  }

  /** A finger that strays over the edge of the grid is still in the cell at the edge. */
  #placeAt({ x, y }: Point): Place {
    const { size, tool } = this.#hand.aim();
    const margin = tool.gesture === 'margin' ? 1 : 0;
    const line = (value: number): number => clamped(Math.round(value), 1 - margin, size + margin);
    return placeAt(line(x), line(y));
  }

  #takes(place: Place, point: Point): boolean {
    const { size, tool } = this.#hand.aim();
    const within = { x: clamped(point.x, 1, size), y: clamped(point.y, 1, size) };
    const centre = pointOf(place);
    if (!isInside(place, size)) return false;
    if (tool.gesture === 'line' || tool.slanted) return distance(centre, within) <= LINE_REACH;
    return Math.max(Math.abs(centre.x - within.x), Math.abs(centre.y - within.y)) <= AREA_REACH;
  }

  #down(event: PointerEvent, surface: HTMLElement): void {
    // A second finger means a pinch.
    this.#giveUp();
    const box = this.#hand.box();
    if (!box || !event.isPrimary || event.button !== 0) return;
    const at = this.#pointOf(event, box);
    const place = this.#placeAt(at);
    if (distance(at, pointOf(place)) > 1) return;
    this.#under = { id: event.pointerId, box, at, drags: false, stroke: { path: [place], point: at } };
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    this.#hand.moved(this.#under.stroke);
  }

  #move(event: PointerEvent): void {
    const under = this.#under;
    if (under?.id !== event.pointerId) return;
    const { path } = under.stroke;
    const before = path.length;
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) {
      const [from, to] = [under.at, this.#pointOf(sample, under.box)];
      under.drags ||= distance(from, to) >= LEAST_DRAG;
      if (!under.drags) continue;
      const strides = Math.ceil(distance(from, to) / STRIDE);
      for (let stride = 1; stride <= strides; stride++) {
        const part = stride / strides;
        const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
        const place = this.#placeAt(point);
        if (place !== path.at(-1) && this.#takes(place, point)) path.push(place);
      }
      under.at = to;
    }
    if (path.length > before) this.#hand.moved(under.stroke);
  }

  #up(event: PointerEvent): void {
    const under = this.#under;
    if (under?.id !== event.pointerId) return;
    this.#under = undefined;
    this.#hand.ended(under.stroke);
  }

  #giveUp(): void {
    if (!this.#under) return;
    this.#under = undefined;
    this.#hand.moved();
  }
}
