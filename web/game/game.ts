// A starting position, the moves made from it, and how many of them stand.
import type { CandidateName, Conflicts } from '../../wasm/types.ts';
import { bitOf, type DigitSet, type Grid, sketchOf } from './cells.ts';
import { afterMove, type Move, partsOf, type SingleMove } from './moves.ts';
import { type AnyPosition, lineOf } from './positions.ts';
import type { GameRecord, GameSettings } from './record.ts';
import { type PastMove, returningMarks } from './returning-marks.ts';
import {
  clashes,
  givensOf,
  positionOn,
  type Square,
  squareAt,
  type State,
  stateOf,
  unseenDigits,
} from './state.ts';
import { NO_TALLY, type Tally } from './tally.ts';

export type * from './record.ts';

export class Game {
  readonly start: AnyPosition;
  settings: GameSettings;
  tally: Tally;
  /** Whether the marks of `start` are part of the puzzle, as in a Sukaku. Unknown until the engine is asked. */
  startMarksArePuzzle: boolean | undefined;
  #layout: Grid;
  /** What the engine last said of a variant's digits, and of which. */
  #ruling: (Conflicts & { digits: string }) | undefined;
  #first: State = [];
  readonly #moves: Move[] = [];
  /** The state after each move. */
  readonly #states: State[] = [];
  /** The parts of each move, each with the state before it. */
  readonly #parts: PastMove[][] = [];
  #cursor = 0;

  /** Without a `layout`, a variant can be shown and saved, and waits for `layOut` before it is played. */
  constructor(
    { start, moves, cursor, settings, tally = NO_TALLY }: GameRecord,
    layout = sketchOf(start.puzzle),
  ) {
    this.tally = tally;
    this.start = start;
    this.settings = settings;
    this.#layout = layout;
    this.#replay(moves, cursor);
  }

  get layout(): Grid {
    return this.#layout;
  }

  get record(): GameRecord {
    const { start, settings, tally } = this;
    const givens = givensOf(this.state);
    return {
      start,
      ...(!start.puzzle && givens !== start.givens && { givens }),
      moves: this.#moves,
      cursor: this.#cursor,
      settings,
      tally,
    };
  }

  get cursor(): number {
    return this.#cursor;
  }

  get length(): number {
    return this.#moves.length;
  }

  get lastMove(): Move | undefined {
    return this.#moves[this.#cursor - 1];
  }

  /** The moves that stand, with those on several cells taken apart. */
  get standingMoves(): SingleMove[] {
    return this.#moves.slice(0, this.#cursor).flatMap(partsOf);
  }

  /** Whether the digits on the board came from Solve. */
  get revealed(): boolean {
    return (
      this.standingMoves.findLast(({ kind }) => kind === 'solve' || kind === 'restart')?.kind === 'solve'
    );
  }

  get state(): State {
    return this.stateAt(this.#cursor);
  }

  get full(): boolean {
    return this.state.every(({ digit }) => digit !== 0);
  }

  /** A variant is solved when the engine says so. Before it is laid out, that is known only from its past. */
  get solved(): boolean {
    if (!this.full) return false;
    if (this.layout.sketchy) return this.revealed || this.tally.finished !== undefined;
    if (this.layout.puzzle) return !this.awaitsRuling && this.#ruling?.solved === true;
    return !this.layout.cells.some((cell) => clashes(this.state, cell, this.layout));
  }

  /** Whether this is a variant whose digits the engine has not yet seen. */
  get awaitsRuling(): boolean {
    return this.layout.puzzle !== undefined && this.#ruling?.digits !== this.#digits;
  }

  /** The givens, and a variant's rules, and the marks too where they came as part of the puzzle. */
  get puzzle(): AnyPosition {
    if (this.start.puzzle) return { version: 2, puzzle: this.start.puzzle };
    const givens = givensOf(this.state);
    return this.startMarksArePuzzle && givens === this.start.givens ? this.start : { givens };
  }

  /** What the engine may reason from. */
  get position(): AnyPosition {
    return this.positionAt(this.#cursor);
  }

  /** What the player sees, with their own marks however few they are. */
  get writtenPosition(): AnyPosition {
    const { state, layout } = this;
    // A variant's position lists what is gone, so a cell that is not yet marked must not seem to have lost all.
    const marksAt = (cell: number): DigitSet =>
      squareAt(state, cell).marks || (layout.puzzle ? this.openCandidates(cell) : 0);
    return this.hasOwnMarks ? positionOn(layout, state, marksAt) : this.position;
  }

  get hasOwnMarks(): boolean {
    return this.settings.marks === 'own' && this.state.some(({ digit, marks }) => !digit && marks);
  }

  /** Whether the player has marks that may or may not be meant as complete. */
  get marksAreInDoubt(): boolean {
    const { marks: style, complete } = this.settings;
    const handWritten = this.state.some(({ digit, marks, filled }) => !digit && marks && !filled);
    return style === 'own' && complete === undefined && handWritten;
  }

  /** Whether the board shows every open candidate. */
  get showsCandidates(): boolean {
    const allMarked = this.state.every(
      (square) => square.digit || (square.marks && this.trustsMarks(square)),
    );
    return this.settings.marks === 'auto' || allMarked;
  }

  stateAt(cursor: number): State {
    return this.#states[cursor - 1] ?? this.#first;
  }

  positionAt(cursor: number): AnyPosition {
    const state = this.stateAt(cursor);
    return positionOn(this.layout, state, (cell) => this.openCandidates(cell, state));
  }

  /** The candidates that the engine is told of. */
  openCandidates(cell: number, state = this.state): DigitSet {
    return this.possibleDigits(cell, state) & ~this.leftOut(squareAt(state, cell));
  }

  isOpen(name: CandidateName): boolean {
    const { cell, digit } = this.layout.candidateNamed(name);
    return !squareAt(this.state, cell).digit && (this.openCandidates(cell) & bitOf(digit)) !== 0;
  }

  /** Whether a cell's marks are taken to list all its candidates. */
  trustsMarks({ filled }: Square): boolean {
    return this.settings.marks === 'own' && (this.settings.complete ?? filled);
  }

  /** The digits that the player has ruled out. A cell without marks is taken as not yet marked. */
  leftOut(square: Square): DigitSet {
    if (square.marks && this.trustsMarks(square)) return this.layout.allDigits & ~square.marks;
    const areNotes = this.settings.marks === 'own' && this.settings.complete === false;
    return areNotes ? square.struck & ~square.unlisted : square.struck;
  }

  /** The digits that neither a peer nor the puzzle's own marks rule out, whatever the player has marked. */
  possibleDigits(cell: number, state = this.state): DigitSet {
    const allowed = this.startMarksArePuzzle && this.puzzle.candidates && squareAt(this.#first, cell).marks;
    return unseenDigits(state, cell, this.layout) & (allowed || this.layout.allDigits);
  }

  /** A game with the same past, for trying moves out. */
  copy(): Game {
    const copy = new Game(this.record, this.layout);
    copy.startMarksArePuzzle = this.startMarksArePuzzle;
    copy.#ruling = this.#ruling;
    return copy;
  }

  /** Plays a variant's moves again, now that it is known which marks each digit wipes. */
  layOut(layout: Grid): void {
    this.#layout = layout;
    this.#replay(this.#moves.splice(0), this.#cursor);
  }

  /** Takes the engine's word on the digits as they stand. */
  rule(conflicts: Conflicts): void {
    this.#ruling = { ...conflicts, digits: this.#digits };
  }

  /** Whether a cell's digit breaks a rule. A broken sum stays marked until the next ruling, so as not to blink. */
  breaksRule(cell: number): boolean {
    return (
      clashes(this.state, cell, this.layout) || !!this.#ruling?.cells.includes(this.layout.cellName(cell))
    );
  }

  configure(settings: Partial<GameSettings>): void {
    const chosen = 'editing' in settings ? { playingAt: undefined } : {};
    const settled = 'marks' in settings ? { byGrade: undefined } : {};
    this.settings = { ...this.settings, ...chosen, ...settled, ...settings };
  }

  play(move: Move): void {
    const history = this.#parts.slice(0, this.#cursor).flat();
    let now = this.state;
    const withReturns = <Part extends SingleMove>(part: Part): Part => {
      const before = now;
      const next = afterMove(before, part, this.#first, this.layout);
      const isComplete = (cell: number): boolean => this.#seemsComplete(before, cell);
      const returns =
        part.kind === 'restart' ? [] : returningMarks(history, before, next, isComplete, this.layout);
      const whole = returns.length > 0 ? { ...part, returns } : part;
      history.push({ move: whole, before });
      now = afterMove(before, whole, this.#first, this.layout);
      return whole;
    };
    this.#append(
      move.kind === 'several' ? { ...move, moves: move.moves.map(withReturns) } : withReturns(move),
    );
    this.configure({ playingAt: undefined, ...(!this.settings.editing && { byGrade: undefined }) });
  }

  /** Undoing a given is a return to typing the puzzle, and should look like one until it is redone. */
  goTo(cursor: number): void {
    const { editing, playingAt } = this.settings;
    const [from, givens] = [this.#cursor, givensOf(this.state)];
    this.#cursor = Math.max(0, Math.min(cursor, this.length));
    if (playingAt !== undefined && this.#cursor >= playingAt) {
      this.configure({ editing: false });
    } else if (!editing && this.#cursor < from && givensOf(this.state) !== givens) {
      this.configure({ editing: true, playingAt: from });
    }
  }

  get #digits(): string {
    return lineOf(this.state.map(({ digit }) => digit));
  }

  #replay(moves: Move[], cursor: number): void {
    this.#first = stateOf(this.start, this.layout);
    this.#cursor = 0;
    for (const move of moves) this.#append(move);
    this.#cursor = Math.min(cursor, this.length);
  }

  /** Until the player has been asked, marks that list every possible digit are taken to be meant so. */
  #seemsComplete(state: State, cell: number): boolean {
    const square = squareAt(state, cell);
    const unasked = this.settings.marks === 'own' && this.settings.complete === undefined;
    return this.trustsMarks(square) || (unasked && square.marks === this.possibleDigits(cell, state));
  }

  #append(move: Move): void {
    let state = this.state;
    const parts = partsOf(move).map((part) => {
      const before = state;
      state = afterMove(before, part, this.#first, this.layout);
      return { move: part, before };
    });
    this.#moves.splice(this.#cursor, Infinity, move);
    this.#states.splice(this.#cursor, Infinity, state);
    this.#parts.splice(this.#cursor, Infinity, parts);
    this.#cursor += 1;
  }
}
