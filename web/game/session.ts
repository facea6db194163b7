// The game on one board: every change goes through here, is saved, and is reported.
import type { Position } from '../../wasm/types.ts';
import { Game, type GameSettings } from './game.ts';
import type { Move } from './moves.ts';
import { EMPTY_POSITION, givensOf, isSolved, stateOf } from './state.ts';
import { GameStore, newSlot, type StorageNotice, type StoredGame } from './store.ts';

export type Change = Move | { kind: 'undo' | 'redo' } | { kind: 'open' } | { kind: 'settings' };

export interface SessionOwner {
  maySave(): boolean;
  changed(change: Change): void;
  notify(notice: StorageNotice): void;
}

function freshGame(start: Position, settings: Partial<GameSettings>): Game {
  const game = new Game({
    start,
    moves: [],
    cursor: 0,
    settings: { marks: 'auto', editing: false, ...settings },
  });
  if (start.candidates) {
    // Marks in every blank cell are a worked grid. Marks in only some are somebody's notes.
    const worked = stateOf(start).every(({ digit, marks }) => digit || marks);
    game.settings = { ...game.settings, marks: worked ? 'auto' : 'own' };
  }
  return game;
}

function samePosition(a: Position, b: Position): boolean {
  return a.givens === b.givens && a.placed === b.placed && a.candidates === b.candidates;
}

export class Session {
  readonly store: GameStore;
  /** An empty grid until a game is opened. */
  game = freshGame(EMPTY_POSITION, {});
  opened = false;
  readonly #owner: SessionOwner;
  #slot = newSlot();

  constructor(owner: SessionOwner) {
    this.#owner = owner;
    this.store = new GameStore((notice) => owner.notify(notice));
  }

  /** Names the game in storage. It changes if two tabs play the same game. */
  get id(): string {
    return this.#slot.id;
  }

  begin(start: Position, settings: Partial<GameSettings> = {}): void {
    this.#open(freshGame(start, settings), newSlot());
  }

  resume({ slot, game }: StoredGame): void {
    this.#open(new Game(game), slot);
  }

  /** Takes up an unfinished saved game from this position, if there is one. */
  beginOrResume(start: Position, settings: Partial<GameSettings> = {}): void {
    const saved = this.#owner.maySave() ? this.store.list() : [];
    const earlier = saved.find(({ game }) => samePosition(game.start, start) && canResume(new Game(game)));
    if (earlier) this.resume(earlier);
    else this.begin(start, settings);
  }

  /** Leaves the board empty and idle. */
  close(): void {
    this.#open(freshGame(EMPTY_POSITION, {}), newSlot(), false);
  }

  play(move: Move): void {
    this.game.play(move);
    this.#commit(move);
  }

  goTo(cursor: number): void {
    const { game } = this;
    const { cursor: before, state } = game;
    game.goTo(cursor);
    if (game.cursor === before) return;
    // Undoing a given is a return to typing the puzzle, and should look like one.
    if (cursor < before && givensOf(game.state) !== givensOf(state))
      game.settings = { ...game.settings, editing: true };
    this.#commit({ kind: cursor < before ? 'undo' : 'redo' });
  }

  configure(settings: Partial<GameSettings>): void {
    this.game.settings = { ...this.game.settings, ...settings };
    this.#commit({ kind: 'settings' });
  }

  /** Saves a game that has had no move yet, so that it is among the recent ones. */
  keep(): void {
    if (this.#slot.json !== null || !this.#owner.maySave()) return;
    this.#save();
    this.store.forgetOldUnplayed();
  }

  #open(game: Game, slot: StoredGame['slot'], opened = true): void {
    this.game = game;
    this.#slot = slot;
    this.opened = opened;
    this.#owner.changed({ kind: 'open' });
  }

  #commit(change: Change): void {
    if (this.#owner.maySave()) this.#save();
    this.#owner.changed(change);
  }

  #save(): void {
    this.#slot = this.store.write(this.#slot, this.game.record);
  }
}

/** A game whose givens were since changed is another puzzle, unless it was typed onto an empty grid. */
function canResume({ start, state }: Game): boolean {
  return !isSolved(state) && [givensOf(state), EMPTY_POSITION.givens].includes(start.givens);
}
