// The editor without its looks: the draft and its history, the tool in hand, the cursor and the selection.
import { drawArea, drawRegion } from './areas.ts';
import { changed, type Draft, type Piece, pieceOf, replaced, shownIn } from './draft.ts';
import { longestNumber, shortened, takesNumber, withKey } from './entries.ts';
import { drawLine, isStub } from './lines.ts';
import { isInside, type Place, placeAt } from './places.ts';
import { drawCells, drawSpot } from './spots.ts';
import { type Drawer, pieceAt, type Stroke, type Work } from './stroke.ts';
import { type Gesture, type NamedTool, type ToolId, toolWithId } from './tools.ts';

const DRAWERS: Record<Gesture, Drawer> = {
  digit: ({ draft }) => ({ draft }),
  area: drawArea,
  line: drawLine,
  cell: drawCells,
  pair: drawSpot,
  corner: drawSpot,
  margin: drawSpot,
};

const LONGEST_HISTORY = 1000;
const FIRST_CELL = placeAt(1, 1);

function withoutStubs(work: Work): Work {
  const stubs = work.draft.pieces.filter((piece) => piece !== work.selected && isStub(piece));
  return { ...work, draft: stubs.reduce((draft, stub) => replaced(draft, stub), work.draft) };
}

export class Desk {
  tool: NamedTool = toolWithId('killercage');
  cursor: Place = FIRST_CELL;
  /** Whether a new cage leaves the cells of others alone. */
  overlaps = false;
  #work: Work;
  /** What the stroke that is under way would make, if it ended here. */
  #preview: Work | undefined;
  #past: Work[] = [];
  #future: Work[] = [];
  /** Changes in a row under one name, such as the digits of a sum, are undone together. */
  #run: string | undefined;

  constructor(draft: Draft) {
    this.#work = { draft };
  }

  /** Without the stroke that is under way. */
  get draft(): Draft {
    return this.#work.draft;
  }

  get shown(): Work {
    return this.#preview ?? this.#work;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The piece that the pad would write in, or remove. */
  get target(): Piece | undefined {
    return this.#work.selected ?? pieceAt(this.draft, this.tool, this.cursor);
  }

  /** Whether a number has been begun that may get another digit. */
  get isMidNumber(): boolean {
    const digits = String(this.#work.selected?.item.value ?? '').length;
    return this.#run === 'keys' && takesNumber(this.tool) && digits < longestNumber(this.draft.size);
  }

  /** Starts a history, in which `earlier` is all that can be gone back to. */
  begin(draft: Draft, earlier?: Draft): void {
    this.#past = earlier ? [{ draft: earlier }] : [];
    this.#future = [];
    this.#show({ draft });
  }

  take(id: ToolId): void {
    this.deselect();
    this.tool = toolWithId(id);
  }

  deselect(): void {
    this.#work = withoutStubs({ draft: this.draft });
    this.#run = undefined;
  }

  /** A piece that is still being built stays selected, unless the cursor goes into another area. */
  moveTo(place: Place): void {
    if (place === this.cursor || !isInside(place, this.draft.size)) return;
    this.cursor = place;
    const { selected, open } = this.#work;
    const there = this.tool.gesture === 'area' && pieceAt(this.draft, this.tool, place);
    const isBuilt = open && (this.tool.gesture === 'area' || this.tool.gesture === 'line');
    if (!isBuilt || (there && there !== selected)) this.deselect();
  }

  /** Shows what a drag has made so far. Without one, takes the showing back. */
  preview(stroke?: Stroke): void {
    this.#preview = stroke && stroke.path.length > 1 ? this.#drawn(stroke) : undefined;
  }

  draw(stroke: Stroke): void {
    this.#commit(this.#drawn(stroke));
    this.cursor = stroke.path.findLast((place) => isInside(place, this.draft.size)) ?? this.cursor;
  }

  write(key: number): void {
    const { tool, draft, target } = this;
    if (!tool.entry || (!takesNumber(tool) && (key < 1 || key > draft.size))) return;
    const inCell = tool.gesture === 'digit';
    if (!target && !inCell && tool.gesture !== 'area') return;
    const piece =
      target ?? pieceOf(tool.key, inCell ? { cell: this.cursor } : { cells: [this.cursor] }, draft.size);
    const fresh = changed(piece, withKey(piece.item, tool, key, this.#run === 'keys', draft.size));
    const after = replaced(draft, target, fresh.item.values?.length === 0 ? undefined : fresh);
    this.#commit(
      inCell ? { draft: after } : { draft: after, selected: fresh },
      inCell ? `in ${this.cursor}` : 'keys',
    );
  }

  backspace(): void {
    if (!this.target) return;
    const work = shortened(this.#work, this.tool, this.target);
    this.#commit(work);
    if (work.selected) this.#run = 'keys';
  }

  remove(): void {
    if (this.target) this.#commit({ draft: replaced(this.draft, this.target) });
  }

  /** Any other change, such as the size or a switch. */
  change(draft: Draft, run?: string): void {
    const { selected } = this.#work;
    this.#commit(selected && shownIn(draft).includes(selected) ? { ...this.#work, draft } : { draft }, run);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #drawn(stroke: Stroke): Work {
    const tool =
      this.overlaps && this.tool.id === 'killercage' ? { ...this.tool, family: undefined } : this.tool;
    return withoutStubs(
      (tool.id === 'region' ? drawRegion : DRAWERS[tool.gesture])(this.#work, tool, stroke),
    );
  }

  #commit(work: Work, run?: string): void {
    if (work.draft !== this.draft) {
      if (run === undefined || run !== this.#run) this.#past.push(this.#work);
      if (this.#past.length > LONGEST_HISTORY) this.#past.shift();
      this.#future = [];
    }
    this.#show(work, run);
  }

  #travel(from: Work[], to: Work[]): void {
    const work = from.pop();
    if (!work) return;
    to.push(this.#work);
    this.#show(work.selected?.key === this.tool.key ? work : { draft: work.draft });
  }

  #show(work: Work, run?: string): void {
    this.#work = work;
    this.#run = run;
    this.#preview = undefined;
    if (!isInside(this.cursor, work.draft.size)) this.cursor = FIRST_CELL;
  }
}
