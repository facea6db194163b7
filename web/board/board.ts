// The board: an ARIA grid that draws the data it is given and knows no rules.
import { html, nothing, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { guard } from 'lit/directives/guard.js';
import type { RuleShapes } from '../../wasm/painter.ts';
import { bitOf } from '../game/cells.ts';
import { candidateAt, digitsOf, type Layout, symbolOf } from '../game/layout.ts';
import type { CellView } from './cell-view.ts';
import type { Light } from './drawing.ts';
import { candidateGrid, CELL_SIZE } from './geometry.ts';
import type { Gestures } from './gestures.ts';
import { marksIn, marksKeyOf, type MarksView } from './marks.ts';
import { overlay } from './overlay.ts';
import { type Picture, ShapeKeeper, type Shapes } from './shapes.ts';
import { registerUnit } from './unit.ts';

export interface BoardView extends Picture, MarksView {
  light?: Light;
  label: string;
  nameOf: (cell: number, view: CellView) => string;
  selected: ReadonlySet<number>;
  /** The cell that the keyboard is at. */
  cursor?: number;
  /** The cells to shade along with the selection. */
  related: readonly number[];
  /** Left out for a still diagram. */
  gestures?: Gestures;
  /** Shown in place of the cells. */
  cover?: TemplateResult;
}

function shadeOf(
  cell: number,
  { digit, picked }: CellView,
  { selected, related, highlight, drawing }: BoardView,
): string {
  if (selected.has(cell)) return 'selected';
  if (drawing) return '';
  if (picked || (digit !== 0 && digit === highlight)) return 'highlighted';
  return related.includes(cell) ? 'peer' : '';
}

function paintOn({ colours }: CellView): TemplateResult | typeof nothing {
  if (colours.length === 0) return nothing;
  return html`<span class="paints"
    >${colours.map((colour) => html`<i class="paint colour-${colour}"></i>`)}</span
  >`;
}

function inside(cell: number, view: CellView, board: BoardView): unknown {
  if (!view.digit) return marksIn(cell, view, board);
  return html`<span class="digit" part="digit" aria-hidden="true"
    >${symbolOf(board.layout, view.digit)}</span
  >`;
}

function gridCell(cell: number, view: CellView, board: BoardView): TemplateResult {
  const { gestures, cursor, layout } = board;
  const selected = board.selected.has(cell);
  const looks = [
    view.fault && 'wrong',
    view.centred && 'centred',
    view.colours.length > 0 && 'painted',
    view.dimmed && 'dimmed',
    view.room && 'cramped',
  ];
  return html`<div
    role="gridcell"
    class="cell ${view.kind} ${shadeOf(cell, view, board)} ${looks.filter(Boolean).join(' ')}"
    part="cell ${view.digit ? view.kind : 'blank'}${selected ? ' selected' : ''}"
    .style=${view.room ? `--top: ${view.room.top}; --bottom: ${view.room.bottom}; --sides: ${view.room.sides}` : ''}
    data-cell=${cell}
    aria-label=${board.nameOf(cell, view)}
    aria-selected=${gestures ? selected : nothing}
    aria-readonly=${view.kind === 'given' || nothing}
    tabindex=${gestures ? (cell === (cursor ?? 0) ? 0 : -1) : nothing}
  >
    ${paintOn(view)}<span class="inside"
      >${guard([layout, marksKeyOf(view, board)], () => inside(cell, view, board))}</span
    >
  </div>`;
}

function gridRow(first: number, view: BoardView): TemplateResult {
  const cells = view.cells.slice(first, first + view.layout.size);
  return html`<div role="row">${cells.map((cell, column) => gridCell(first + column, cell, view))}</div>`;
}

function grid(view: BoardView, shapes: Shapes): TemplateResult {
  const { layout, gestures } = view;
  return html`<div
      role="grid"
      aria-label=${view.label}
      aria-multiselectable=${gestures ? 'true' : nothing}
      @focusin=${(event: FocusEvent) => gestures?.focus(event)}
      @click=${(event: MouseEvent) => gestures?.click(event)}
      @pointerdown=${(event: PointerEvent) => gestures?.down(event, layout)}
      @mousedown=${(event: MouseEvent) => gestures && event.preventDefault()}
      @pointermove=${(event: PointerEvent) => gestures?.move(event, layout)}
      @touchmove=${gestures?.touchMoved}
      @pointerup=${(event: PointerEvent) => gestures?.up(event)}
      @pointercancel=${() => gestures?.cancel()}
    >
      ${digitsOf(layout).map((row) => gridRow((row - 1) * layout.size, view))}
    </div>
    ${overlay(layout, shapes, view.light)}`;
}

const labels = (layout: Layout, side: string): TemplateResult =>
  html`<div class="labels ${side}" part="labels" aria-hidden="true">
    ${digitsOf(layout).map((number) => html`<span>${number}</span>`)}
  </div>`;

/** Adds the candidates that the engine's drawing marks, and the room that the rules leave for them. */
function shaped(view: BoardView, { rules, hint }: Shapes): BoardView {
  const { layout, drawing } = view;
  const cells = view.cells.map((cell, at) => ({ ...cell, room: rules?.rooms[at] }));
  const marks = (drawing?.subject && hint?.drawing.marks) ?? {};
  for (const name of Object.keys(marks).filter((other) => !drawing?.marks.has(other))) {
    const { cell, digit } = candidateAt(layout, name);
    const blank = cells[cell];
    if (blank?.digit === 0)
      cells[cell] = { ...blank, candidates: blank.candidates | bitOf(digit), centred: false };
  }
  return { ...view, cells, badges: { ...marks, ...Object.fromEntries(drawing?.marks ?? []) } };
}

/** As parts of the board's width. The shorter way is padded, so that the grid stays square. */
function marginsOf({ size }: Layout, { top, right, bottom, left }: RuleShapes['margin']): string {
  const extra = Math.max(top + bottom, left + right);
  const part = (units: number): number => units / (size * CELL_SIZE + extra);
  return `--before: ${part(left)}; --after: ${part(extra - left)}; --above: ${part(top)}; --below: ${part(extra - top)}`;
}

/** A killer has only empty groups under its digits, and is spared the halos, which are slow to paint. */
const hasInk = (markup = ''): boolean => /<(?!\/?g\b)/.test(markup);

function boardWith(view: BoardView, shapes: Shapes): TemplateResult {
  const { layout, drawing, cover } = view;
  const { across, down } = candidateGrid(layout);
  const margin = shapes.rules?.margin;
  const margined = margin && Object.values(margin).some(Boolean);
  // Set as a property, since a strict content policy refuses a style attribute.
  const sizes = `--size: ${layout.size}; --across: ${across}; --down: ${down}; ${margined ? marginsOf(layout, margin) : ''}`;
  const looks = [
    drawing && 'drawn',
    hasInk(shapes.rules?.under) && 'ruled',
    margined && 'margined',
    shapes.pending && 'pending',
  ];
  return html`<div class="board ${margined ? 'clued' : ''}" part="board" .style=${sizes}>
    ${labels(layout, 'columns')}${labels(layout, 'rows')}
    <div class="field ${looks.filter(Boolean).join(' ')}">${cover ?? grid(shaped(view, shapes), shapes)}</div>
  </div>`;
}

/** Shows the cells at once, and draws itself again as the shapes arrive. */
class Board extends AsyncDirective {
  #view: BoardView | undefined;
  readonly #keeper = new ShapeKeeper(() => this.#redraw());

  render(view: BoardView): TemplateResult {
    this.#view = view;
    return boardWith(view, this.#keeper.shapesOf(view));
  }

  protected override reconnected(): void {
    this.#redraw();
  }

  #redraw(): void {
    if (this.isConnected && this.#view) this.setValue(this.render(this.#view));
  }
}

registerUnit();

export const board = directive(Board);
