// A starting position, the moves made from it, and how many of them stand.
import type { Position } from '../../wasm/types.ts';
import type { DigitSet } from './cells.ts';
import { afterMove, type Move } from './moves.ts';
import { automaticCandidates, positionOf, squareAt, type State, stateOf, unseenDigits } from './state.ts';

/** Automatic candidates that can be struck, or the player's own pencil marks. */
export type MarkStyle = 'auto' | 'own';

export interface GameSettings {
  marks: MarkStyle;
  /** Whether the player's own marks list every candidate. Unknown until asked. */
  complete?: boolean;
  /** Whether digits go in as givens. */
  editing: boolean;
  title?: string;
  /** Techniques that a hint leaves aside in the starting position, for practice. */
  without?: string[];
}

export interface GameRecord {
  start: Position;
  moves: Move[];
  /** How many of the moves stand. The rest can be redone. */
  cursor: number;
  settings: GameSettings;
}

export class Game {
  readonly start: Position;
  settings: GameSettings;
  readonly #first: State;
  readonly #moves: Move[] = [];
  /** The state after each move. */
  readonly #states: State[] = [];
  #cursor = 0;

  constructor({ start, moves, cursor, settings }: GameRecord) {
    this.start = start;
    this.settings = settings;
    this.#first = stateOf(start);
    for (const move of moves) this.play(move);
    this.goTo(cursor);
  }

  get record(): GameRecord {
    return { start: this.start, moves: this.#moves, cursor: this.#cursor, settings: this.settings };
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

  get state(): State {
    return this.stateAt(this.#cursor);
  }

  /** What the engine may reason from. */
  get position(): Position {
    return this.positionAt(this.#cursor);
  }

  /** What the player sees, with their own marks however few they are. */
  get writtenPosition(): Position {
    const { state } = this;
    return this.hasOwnMarks ? positionOf(state, (cell) => squareAt(state, cell).marks) : this.position;
  }

  get hasOwnMarks(): boolean {
    return this.settings.marks === 'own' && this.state.some(({ digit, marks }) => !digit && marks);
  }

  stateAt(cursor: number): State {
    return this.#states[cursor - 1] ?? this.#first;
  }

  positionAt(cursor: number): Position {
    const state = this.stateAt(cursor);
    return positionOf(state, (cell) => this.openCandidates(cell, state));
  }

  /** The candidates that the engine is told of. A cell without marks is taken as not yet marked. */
  openCandidates(cell: number, state = this.state): DigitSet {
    const trusted = this.settings.marks === 'own' && this.settings.complete ? squareAt(state, cell).marks : 0;
    return trusted ? trusted & unseenDigits(state, cell) : automaticCandidates(state, cell);
  }

  play(move: Move): void {
    const next = afterMove(this.state, move, this.#first);
    this.#moves.splice(this.#cursor, Infinity, move);
    this.#states.splice(this.#cursor, Infinity, next);
    this.#cursor += 1;
  }

  goTo(cursor: number): void {
    this.#cursor = Math.max(0, Math.min(cursor, this.length));
  }
}
