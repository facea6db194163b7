// The player's hand: the selection, the pen, the digit in hand, and what a key or a tap then does.
import type { CandidateName } from '../../wasm/types.ts';
import type { CellPointer } from '../board/gestures.ts';
import { COLOURS } from '../game/annotations.ts';
import { erasing, writing, type WritingPen } from '../game/edits.ts';
import type { Filter } from '../game/game.ts';
import type { Move } from '../game/moves.ts';
import { squareAt } from '../game/state.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { Selection } from './selection.ts';

export type Pen = WritingPen | 'link' | 'filter';

/** What has just happened, for a screen reader to be told. */
export type News = 'pen' | 'selection' | 'cells' | 'filter' | 'anchor' | 'no-candidate';

export interface ControlsOwner {
  /** Whether a digit is picked first, and then the cells for it. */
  readonly digitFirst: boolean;
  announce(news: News): void;
  /** Whether the move is an answer to an exercise, which is judged before it is played. */
  submits(move: Move): boolean;
}

export class Controls implements CellPointer {
  readonly selection = new Selection();
  pen: Pen = 'digit';
  /** The digit that is highlighted, which in digit-first entry is the one in hand. 0 for none. */
  highlight = 0;
  colour = 1;
  /** The kind of the next link. */
  strong = true;
  /** The candidate from which the next link starts. */
  anchor: CandidateName | undefined;
  /** Whether each tap adds a cell to the selection, as with Ctrl held. */
  gathering = false;
  /** Whether an exercise has chosen the pen. The row of pens then stays out of the way. */
  guided = false;
  readonly #tutor: Tutor;
  readonly #owner: ControlsOwner;
  /** The pen that Notes takes up. */
  #notePen: Pen = 'centre';
  /** What the stroke in progress does to the cells that it crosses. */
  #stroke: 'selects' | 'adds' | 'removes' = 'selects';

  constructor(tutor: Tutor, owner: ControlsOwner) {
    this.#tutor = tutor;
    this.#owner = owner;
  }

  /** The cell where the player is working. */
  get selected(): number | undefined {
    const { cursor, cells, list } = this.selection;
    return cursor !== undefined && cells.has(cursor) ? cursor : list[0];
  }

  get digitFirst(): boolean {
    return this.#owner.digitFirst && !this.#editing;
  }

  /** The key that a tap on a cell would write in digit-first entry, or 0. */
  get inHand(): number {
    if (!this.digitFirst || this.pen === 'filter') return 0;
    return this.pen === 'colour' ? this.colour : this.highlight;
  }

  get #editing(): boolean {
    return this.#tutor.game.settings.editing;
  }

  reset(): void {
    this.selection.only(this.#editing ? 0 : undefined);
    this.pen = 'digit';
    this.#notePen = 'centre';
    this.highlight = 0;
    this.anchor = undefined;
    this.gathering = this.guided = false;
  }

  select(cell: number): void {
    const moved = cell !== this.selection.single;
    this.selection.only(cell);
    if (moved && !this.digitFirst) {
      this.highlight = this.#editing ? 0 : squareAt(this.#tutor.game.state, cell).digit || this.highlight;
    }
    if (moved) this.#tutor.card?.onSelect?.(cell);
    this.#changed();
  }

  extend(cell: number, selected = true): void {
    if (this.#editing) return this.select(cell);
    this.selection.set(cell, selected);
    this.#changed('selection');
  }

  selectAll(): void {
    if (!this.#editing) this.selection.all(this.#tutor.game.state.length);
    this.#changed('selection');
  }

  focus(cell: number): void {
    if (cell !== this.selection.cursor) this.select(cell);
  }

  press(cell: number, adding: boolean): void {
    const keeps = adding || this.gathering;
    this.#stroke = !keeps ? 'selects' : this.selection.cells.has(cell) ? 'removes' : 'adds';
    if (keeps) this.drag(cell);
    else this.select(cell);
  }

  drag(cell: number): void {
    this.extend(cell, this.#stroke !== 'removes');
  }

  release(): void {
    if (this.#stroke === 'selects' && !this.#tutor.card?.onSelect) this.useHand();
  }

  /** Writes what is in hand. On a cell with another digit it takes up that digit, so a slip writes over nothing. */
  useHand(): void {
    if (!this.digitFirst) return;
    const { single } = this.selection;
    const { digit, given } = squareAt(this.#tutor.game.state, single ?? -1);
    if (single === undefined || !digit || this.pen === 'colour') {
      if (this.inHand) this.#use(this.pen, this.inHand);
    } else if (digit === this.highlight && !given && this.pen === 'digit') {
      this.erase();
    } else {
      this.highlight = digit;
      this.#changed();
    }
  }

  toggleHighlight(digit: number): void {
    this.highlight = digit === this.highlight ? 0 : digit;
    this.#changed();
  }

  toggleNotes(): void {
    this.takePen(this.pen === 'digit' ? this.#notePen : 'digit');
  }

  takePen(pen: Pen): void {
    if (this.#editing) return;
    this.guided &&= pen === this.pen;
    this.pen = pen;
    this.anchor = undefined;
    this.strong = true;
    if (pen === 'digit') this.gathering = false;
    if (pen === 'centre' || pen === 'corner') this.#notePen = pen;
    this.#changed('pen');
  }

  /** After an undo or a redo, the chain goes on from the last link that stands. */
  takeUpChain(): void {
    const last = this.#tutor.game.lastMove;
    const link = this.pen === 'link' && last?.kind === 'link' ? last : undefined;
    this.anchor = link?.to;
    this.strong = !link?.strong;
  }

  /** Chooses among the options of the pens. */
  choose(options: Partial<Pick<Controls, 'colour' | 'strong' | 'gathering'>>): void {
    Object.assign(this, options);
    this.#changed('pen');
  }

  /** A key of the keypad. In digit-first entry it is only taken in hand, unless several cells are waiting for it. */
  tapKey(key: number): void {
    if (!this.digitFirst || this.pen === 'filter' || this.gathering) this.enter(key);
    else if (this.pen === 'colour') this.choose({ colour: key });
    else this.toggleHighlight(key);
  }

  /** Uses a key on the selection, with the pen in hand unless another is named. */
  enter(key: number, pen = this.pen): void {
    if (this.#editing) this.#enterGiven(key);
    else this.#use(pen, key);
  }

  /** Shift gives a corner mark. With automatic candidates it swaps a digit for a strike, or a strike for a digit. */
  enterShifted(key: number): void {
    if (this.pen === 'tint') return COLOURS.includes(key) ? this.choose({ colour: key }) : undefined;
    if (this.#tutor.game.settings.marks === 'own') this.enter(key, 'corner');
    else this.enter(key, this.pen === 'centre' ? 'digit' : 'centre');
  }

  filter(changes: Filter): void {
    const { game, session } = this.#tutor;
    const filter = { ...game.settings.filter, ...changes };
    session.configure({ filter: filter.digit || filter.pairs ? filter : undefined });
    this.highlight = filter.digit ?? 0;
    this.#changed('filter');
  }

  /** Lets go of one thing: the start of a link, or else all cells but one, the filter, or the highlight. */
  letGo(): void {
    if (this.anchor) this.anchor = undefined;
    else if (this.selection.cells.size > 1) this.selection.only(this.selection.cursor);
    else if (this.#tutor.game.settings.filter) this.filter({ digit: undefined, pairs: false });
    else this.highlight = 0;
    this.#changed();
  }

  /** Leaves a cell blank. While givens are being typed it also moves on. */
  blank(): void {
    if (this.#leaveOtherPosition()) return;
    this.#clear();
    if (this.#editing) this.#advance();
  }

  /** While givens are being typed it works like Backspace in a text. */
  erase(): void {
    if (this.#leaveOtherPosition()) return;
    const cell = this.selected ?? 0;
    if (this.#editing && !squareAt(this.#tutor.game.state, cell).digit) this.select(Math.max(0, cell - 1));
    this.#clear();
  }

  #use(pen: Pen, key: number): void {
    if (this.#leaveOtherPosition()) return;
    const { game, host, session } = this.#tutor;
    if (pen === 'filter')
      return this.filter({ digit: game.settings.filter?.digit === key ? undefined : key });
    if (pen === 'link') return this.#link(key);
    if (pen === 'colour' && !COLOURS.includes(key)) return;
    if (pen === 'colour') this.colour = key;
    const move = writing(game, pen, this.selection.list, key, this.colour);
    if (move && pen === 'corner' && !game.settings.centred) {
      session.configure({ centred: true });
      host.chose({ centred: true });
    }
    if (move?.kind === 'digit') this.highlight = key;
    if (move) this.#play(move);
    else if (pen === 'tint') this.#changed('no-candidate');
    else if (pen !== 'colour' && !this.digitFirst) this.#highlightInstead(key);
  }

  /** Where nothing can be written, a digit highlights. */
  #highlightInstead(digit: number): void {
    const square = squareAt(this.#tutor.game.state, this.selection.single ?? -1);
    if (square.given || square.digit !== digit) this.toggleHighlight(digit);
  }

  /** Each link starts where the last one ended, and is of the other kind, as in a chain. */
  #link(digit: number): void {
    const { game } = this.#tutor;
    const from = this.anchor && game.isOpen(this.anchor) ? this.anchor : undefined;
    const to = this.selected === undefined ? undefined : game.layout.candidateName(this.selected, digit);
    if (!to || !game.isOpen(to)) return this.#changed('no-candidate');
    this.anchor = to === from ? undefined : to;
    if (!from || to === from) return this.#changed('anchor');
    const { strong } = this;
    this.strong = !strong;
    this.#play({ kind: 'link', from, to, strong });
  }

  #clear(): void {
    this.anchor = undefined;
    this.#play(erasing(this.#tutor.game, this.pen === 'filter' ? 'digit' : this.pen, this.selection.list));
  }

  #play(move: Move | undefined): void {
    if (move && this.#owner.submits(move)) return this.#changed();
    if (move) this.#tutor.session.play(move);
    this.#changed(move && 'cells');
  }

  #enterGiven(digit: number): void {
    if (this.#leaveOtherPosition()) return;
    this.selection.only(this.selected ?? 0);
    const { game, session } = this.#tutor;
    session.play({ kind: 'given', candidate: game.layout.candidateName(this.selected ?? 0, digit) });
    this.#advance();
  }

  #advance(): void {
    this.select(Math.min((this.selected ?? 0) + 1, this.#tutor.game.state.length - 1));
  }

  /** A key meant for the position on view must not land in the game behind it. */
  #leaveOtherPosition(): boolean {
    const elsewhere = this.#tutor.card?.elsewhere ?? false;
    if (elsewhere) this.#tutor.dismiss();
    return elsewhere;
  }

  #changed(news?: News): void {
    if (news) this.#owner.announce(news);
    this.#tutor.host.changed();
  }
}
