import { html, type TemplateResult } from 'lit';
import { CLASSIC_GRID, type Grid } from '../game/cells.ts';
import { squareAt, type State } from '../game/state.ts';

const SIDE = 45;
const MARGIN = 1.5;

/** The cells that the items of a rule list, as f-puzzles writes them: in `cells`, or in `lines`. */
function listsIn(items: unknown, key: 'cells' | 'lines', { cellNamed }: Grid): number[][] {
  const lists = [items]
    .flat()
    .flatMap((item) => (key === 'lines' ? Object(item).lines : [Object(item).cells]));
  return lists
    .filter(Array.isArray)
    .map((names) => names.map((name) => cellNamed(String(name).toLowerCase())));
}

/** A variant may have no givens, and is then known by its cages or regions, and its lines. In units of a cell. */
function rulesPath(grid: Grid): string {
  const { puzzle, cells, regions, size, rowOf, columnOf } = grid;
  if (!puzzle) return '';
  const cages = listsIn(puzzle.killercage, 'cells', grid);
  const areas = cages.length > 0 ? cells.map((cell) => cages.findIndex((it) => it.includes(cell))) : regions;
  const borders = cells.map((cell) => {
    const [x, y] = [columnOf(cell), rowOf(cell)];
    const left = x > 0 && areas[cell - 1] !== areas[cell] ? `M${x} ${y}v1` : '';
    return left + (y > 0 && areas[cell - size] !== areas[cell] ? `M${x} ${y}h1` : '');
  });
  const lines = Object.values(puzzle)
    .flatMap((items) => listsIn(items, 'lines', grid))
    .filter((line) => line.length > 1 && line.every((cell) => cell in cells))
    .map((line) => `M${line.map((cell) => `${columnOf(cell) + 0.5} ${rowOf(cell) + 0.5}`).join('L')}`);
  return [...borders, ...lines].join('');
}

/** The pattern of filled cells, which is enough to know a puzzle by. */
export function thumbnail(state: State, grid = CLASSIC_GRID): TemplateResult {
  const squares = (given: boolean): string =>
    grid.cells
      .filter((cell) => squareAt(state, cell).digit && squareAt(state, cell).given === given)
      .map((cell) => `M${grid.columnOf(cell)}.1 ${grid.rowOf(cell)}.1h.8v.8h-.8z`)
      .join('');
  return html`<svg class="thumbnail" viewBox="0 0 48 48" aria-hidden="true">
    <g transform="translate(${MARGIN} ${MARGIN}) scale(${SIDE / grid.size})">
      <path class="given" d=${squares(true)} />
      <path class="placed" d=${squares(false)} />
      <path class="rules" d=${rulesPath(grid)} />
    </g>
  </svg>`;
}
