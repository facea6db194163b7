// What a blank cell shows: its candidates each at its digit's place, or centre marks with corner marks round them.
import { html, nothing, type TemplateResult } from 'lit';
import type { CandidateName } from '../../wasm/types.ts';
import { bitOf, digitsIn } from '../game/cells.ts';
import { digitsOf, type Layout, nameAt, symbolOf } from '../game/layout.ts';
import { type CellView, shownIn } from './cell-view.ts';
import { slotOf } from './geometry.ts';

export interface MarksView {
  layout: Layout;
  /** The role of each candidate that a drawing marks. */
  badges?: Readonly<Record<CandidateName, string>>;
  /** The digit to highlight wherever it stands, or 0. */
  highlight: number;
  /** The one digit whose marks are shown, outside the selection. */
  only?: number;
  /** The candidate from which a link is being drawn. */
  anchor?: CandidateName;
}

/** Corner marks take the corners first, and then the sides. */
const CORNER_PLACES = ['1 / 1', '1 / 3', '3 / 1', '3 / 3', '1 / 2', '3 / 2', '2 / 1', '2 / 3', '2 / 2'];

const LONGEST_LINE = 5;
/** Where candidates may have two figures. */
const LONGEST_WIDE_LINE = 3;
const MOST_LINES = 4;

function mark(
  cell: number,
  digit: number,
  view: CellView,
  board: MarksView,
  corner: boolean,
  area = '',
): TemplateResult {
  const { layout, badges, highlight, only, anchor } = board;
  const name = nameAt(layout, cell, digit);
  const symbol = symbolOf(layout, digit);
  const [role, tint] = [badges?.[name], view.tints[digit]];
  const look = role ? `badge ${role}` : tint ? `tint colour-${tint}` : digit === highlight && 'highlighted';
  const classes = [
    look,
    corner && 'corner',
    symbol.length > 1 && 'double',
    name === anchor && 'anchor',
    only && only !== digit && 'filtered',
  ];
  // A cell's text has to be a run of its name, such as "1 2", so any other digits are drawn by the style sheet.
  const inName = view.centred && corner ? !view.candidates : (view.candidates || view.corners) & bitOf(digit);
  return html`<span
    class="candidate ${classes.filter(Boolean).join(' ')}"
    part="candidate"
    aria-hidden="true"
    .style=${area && `grid-area: ${area}`}
    >${inName ? (symbol.length > 1 ? html`<span>${symbol} </span>` : `${symbol} `) : html`<span data-symbol=${symbol}></span>`}</span
  >`;
}

/** Changes whenever what is inside the cell may have. */
export function marksKeyOf(view: CellView, { badges, highlight, only, anchor }: MarksView): string {
  const { digit, candidates, corners, guests, centred, tints } = view;
  const lit = shownIn(view) & bitOf(highlight);
  return JSON.stringify([digit, candidates, corners, guests, centred, tints, lit, only, anchor, badges]);
}

export function marksIn(cell: number, view: CellView, board: MarksView): unknown {
  if (!shownIn(view)) return nothing;
  if (!view.centred) {
    // Each digit keeps its place in the list, so that striking one leaves the others' elements alone.
    return digitsOf(board.layout).map((digit) => {
      if (!(shownIn(view) & bitOf(digit))) return nothing;
      const { x, y } = slotOf(board.layout, digit);
      return mark(cell, digit, view, board, (view.corners & bitOf(digit)) !== 0, `${y + 1} / ${x + 1}`);
    });
  }
  const centre = digitsIn(view.candidates).map((digit) => mark(cell, digit, view, board, false));
  const corners = digitsIn(view.corners).map((digit, at) =>
    mark(cell, digit, view, board, true, CORNER_PLACES[at]),
  );
  // Corner marks leave room for one line only.
  const spaced = board.layout.size > 9;
  const longest = spaced ? LONGEST_WIDE_LINE : LONGEST_LINE;
  const lines = corners.length === 0 ? Math.min(MOST_LINES, Math.ceil(centre.length / longest) || 1) : 1;
  const line = Math.max(1, Math.ceil(centre.length / lines));
  return html`<span class="centre ${spaced ? 'spaced' : ''}" .style=${`--line-length: ${line}`}
      >${centre}</span
    >${corners}`;
}
