// The page's own board, showing the draft and taking the strokes. Its styles need a shadow root.
import { adoptStyles, html, render, unsafeCSS } from 'lit';
import { board } from '../board/board.ts';
import boardStyles from '../board/board.css?inline';
import type { CellView } from '../board/cell-view.ts';
import { type Area, drawingOf } from '../board/drawing.ts';
import drawingStyles from '../board/drawing.css?inline';
import { Gestures } from '../board/gestures.ts';
import largeStyles from '../board/large.css?inline';
import markStyles from '../board/marks.css?inline';
import { bitOf } from '../game/cells.ts';
import { candidateAt, type Layout, layoutOf } from '../game/layout.ts';
import { type Draft, hasUsualBoxes, type Piece, placesIn, regionsOf, shownIn } from './draft.ts';
import { rulesOf } from './f-puzzles.ts';
import { suspectsIn } from './findings.ts';
import { indexOf, isInside, type Place, placeOfIndex } from './places.ts';
import { Pointer } from './pointer.ts';
import type { Screen } from './screen.ts';
import { spokenCell } from './speech.ts';
import stageStyles from './stage.css?inline';
import type { Stroke } from './stroke.ts';
import { addressOf } from './tracing.ts';

const STYLES = [boardStyles, drawingStyles, markStyles, largeStyles, stageStyles].map((text) =>
  unsafeCSS(text),
);
const COLOURS = 6;
/** Green, counted from 0. */
const TRACED = 2;

const BLANK: CellView = {
  digit: 0,
  kind: 'automatic',
  candidates: 0,
  corners: 0,
  guests: 0,
  centred: false,
  colours: [],
  tints: {},
};

const cellsAt = (places: Place[], size: number): number[] =>
  places.filter((place) => isInside(place, size)).map((place) => indexOf(place, size));

function piecesByCell(draft: Draft): Piece[][] {
  const cells = Array.from({ length: draft.size ** 2 }, (): Piece[] => []);
  for (const piece of shownIn(draft)) {
    for (const cell of cellsAt(placesIn(piece), draft.size)) cells[cell]?.push(piece);
  }
  return cells;
}

export class Stage {
  readonly element = Object.assign(document.createElement('div'), { className: 'editor-stage' });
  readonly #root = this.element.attachShadow({ mode: 'open' });
  readonly #screen: Screen;
  readonly #gestures: Gestures;
  /** Where a finger is down. */
  #pressed: Place | undefined;
  /** The board draws the rules again only for a new layout. */
  #drawn: { draft: Draft; layout: Layout; pieces: Piece[][] } | undefined;

  constructor(screen: Screen) {
    const { desk } = screen;
    this.#screen = screen;
    adoptStyles(this.#root, STYLES);
    const follow = (stroke: Stroke | undefined, change: () => void): void => {
      this.#pressed = stroke?.path.at(-1);
      screen.act(change);
    };
    const pointer = new Pointer(
      {
        aim: () => ({ tool: desk.tool, size: desk.draft.size }),
        box: () => this.#root.querySelector('[role="grid"]')?.getBoundingClientRect(),
        moved: (stroke) => follow(stroke, () => desk.preview(stroke)),
        ended: (stroke) => {
          follow(undefined, () => desk.draw(stroke));
          this.focus({ preventScroll: true });
        },
      },
      this.element,
    );
    const placeOf = (cell: number): Place => placeOfIndex(cell, desk.draft.size);
    // Only a screen reader's click, which comes with no pointer, is left to the board's own gestures.
    this.#gestures = new Gestures({
      press: (cell) => pointer.isDown || screen.act(() => desk.draw({ path: [placeOf(cell)] })),
      focus: (cell) =>
        pointer.isDown || placeOf(cell) === desk.cursor || screen.act(() => desk.moveTo(placeOf(cell))),
      drag() {},
      release() {},
    });
  }

  focus(options?: FocusOptions): void {
    this.#root.querySelector<HTMLElement>('[tabindex="0"]')?.focus(options);
  }

  render(zoomed: boolean): void {
    const screen = this.#screen;
    const { desk, aids } = screen;
    const { draft, selected } = desk.shown;
    const { size } = draft;
    if (this.#drawn?.draft !== draft)
      this.#drawn = { draft, layout: layoutOf(rulesOf(draft)), pieces: piecesByCell(draft) };
    const { layout, pieces } = this.#drawn;
    const tracing = aids.picture && size === 9 ? draft.tracing : undefined;
    const areas = this.#areas();
    const marked = new Set(areas.flatMap(({ role, cells }) => (role === 'wrong' ? cells : [])));
    const cursor = indexOf(desk.cursor, size);
    const lit = this.#pressed ? [this.#pressed] : desk.tool.gesture === 'digit' ? [desk.cursor] : [];
    const hadFocus = this.#root.activeElement !== null;
    const view = board({
      layout,
      cells: this.#cells(layout, pieces, tracing !== undefined),
      links: [],
      steady: true,
      drawing: drawingOf({ areas }),
      label: screen.t('board'),
      nameOf: (cell, shown) =>
        spokenCell(screen, placeOfIndex(cell, size), shown, pieces[cell] ?? [], marked.has(cell)),
      selected: new Set(cellsAt([...lit, ...(selected ? placesIn(selected) : [])], size)),
      cursor,
      related: [],
      highlight: 0,
      gestures: this.#gestures,
    });
    const looks = [
      desk.tool.gesture,
      tracing && (tracing.dark ? 'over-dark' : 'over-light'),
      !desk.shown.open && 'closed',
      zoomed && 'zoomed',
    ];
    const picture = tracing ? `--picture: url(${addressOf(tracing)})` : '';
    render(
      html`<div class="room ${looks.filter(Boolean).join(' ')}" .style=${picture}>${view}</div>`,
      this.#root,
    );
    if (hadFocus && !this.#pressed) this.focus({ preventScroll: true });
  }

  /** Over a picture the cages that are done are shaded, since their outlines only cover the printed ones. */
  #cells(layout: Layout, pieces: Piece[][], isTracing: boolean): CellView[] {
    const { desk, verdict } = this.#screen;
    const { draft } = desk.shown;
    const regions = desk.tool.id === 'region' && !hasUsualBoxes(draft) ? regionsOf(draft) : [];
    const cells = pieces.map((there, cell): CellView => {
      const itemOf = (wanted: string) => there.find(({ key }) => key === wanted)?.item;
      const colour = regions[cell] ?? (isTracing && itemOf('killercage')?.value ? TRACED : -1);
      const digit = Number(itemOf('given')?.value ?? 0);
      const allowed = verdict.findings.candidates ? [] : (itemOf('givenPencilMarks')?.values ?? []);
      return {
        ...BLANK,
        digit,
        kind: digit ? 'given' : allowed.length > 0 ? 'pencil' : 'automatic',
        candidates: allowed.reduce((set, one) => set | bitOf(one), 0),
        colours: colour < 0 ? [] : [(colour % COLOURS) + 1],
      };
    });
    const { possible = [], undecided = [] } = verdict.findings.candidates ?? {};
    for (const name of [...possible, ...undecided]) {
      const { cell, digit } = candidateAt(layout, name);
      const view = cells[cell];
      if (view && !view.digit) view.candidates |= bitOf(digit);
    }
    return cells;
  }

  #areas(): Area[] {
    const { desk, verdict } = this.#screen;
    const outlined = (role: Area['role'], sets: Place[][]): Area[] =>
      sets.map((places) => ({ cells: cellsAt(places, desk.draft.size), role, outlined: true }));
    const spare = (verdict.findings.spare?.spare ?? []).map(({ cells }) => cells);
    const areas = [...outlined('extra', spare), ...outlined('wrong', suspectsIn(verdict.findings))];
    return areas.filter(({ cells }) => cells.length > 0);
  }
}
