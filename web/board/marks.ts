// What a blank cell shows: its candidates each at its digit's place, or centre marks with corner marks round them.
import { html, type TemplateResult } from 'lit';
import type { CandidateName } from '../../wasm/types.ts';
import { bitOf, digitsIn } from '../game/cells.ts';
import { type Layout, nameAt, symbolOf } from '../game/layout.ts';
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
  const [role, tint] = [badges?.[name], view.tints[digit]];
  const look = role ? `badge ${role}` : tint ? `tint colour-${tint}` : digit === highlight && 'highlighted';
  const classes = [
    look,
    corner && 'corner',
    name === anchor && 'anchor',
    only && only !== digit && 'filtered',
  ];
  // A cell's text has to be a run of its name, such as "1 2", so any other digits are drawn by the style sheet.
  const symbol = symbolOf(layout, digit);
  const inName = view.centred && corner ? !view.candidates : (view.candidates || view.corners) & bitOf(digit);
  return html`<span
    class="candidate ${classes.filter(Boolean).join(' ')}"
    part="candidate"
    aria-hidden="true"
    .style=${area && `grid-area: ${area}`}
    >${inName ? `${symbol} ` : html`<span data-symbol=${symbol}></span>`}</span
  >`;
}

export function marksIn(cell: number, view: CellView, board: MarksView): unknown {
  if (!view.centred) {
    return digitsIn(shownIn(view)).map((digit) => {
      const { x, y } = slotOf(board.layout, digit);
      return mark(cell, digit, view, board, (view.corners & bitOf(digit)) !== 0, `${y + 1} / ${x + 1}`);
    });
  }
  const centre = digitsIn(view.candidates).map((digit) => mark(cell, digit, view, board, false));
  const corners = digitsIn(view.corners).map((digit, at) =>
    mark(cell, digit, view, board, true, CORNER_PLACES[at]),
  );
  // Corner marks leave room for one line only.
  const lines = centre.length > LONGEST_LINE && corners.length === 0 ? 2 : 1;
  const line = Math.max(1, Math.ceil(centre.length / lines));
  return html`<span class="centre" .style=${`--line-length: ${line}`}>${centre}</span>${corners}`;
}
