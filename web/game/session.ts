// The game on one board: every change goes through here, is saved, and is reported.
import type { Conflicts } from '../../wasm/types.ts';
import type { Grid } from './cells.ts';
import { Game, type GameRecord, type GameSettings } from './game.ts';
import { type Move, partsOf } from './moves.ts';
import { storyOf } from './packed.ts';
import { type AnyPosition, EMPTY_POSITION, identityOf, samePosition } from './positions.ts';
import { givensOf, type State, stateOf } from './state.ts';
import { GameStore, newSlot, type StorageNotice, type StoredGame } from './store.ts';
import { NO_TALLY, type Tally } from './tally.ts';

export type Change = Move | { kind: 'undo' | 'redo' } | { kind: 'open' } | { kind: 'settings' };

export interface SessionOwner {
  maySave(): boolean;
  changed(change: Change): void;
  notify(notice: StorageNotice): void;
}

/** The moves that a review asks about, which keep their time. */
const TIMED_KINDS = ['digit', 'strike', 'step', 'erase'];

export function freshGame(start: AnyPosition, settings: Partial<GameSettings>, layout?: Grid): Game {
  const game = new Game(
    {
      start,
      moves: [],
      cursor: 0,
      settings: { marks: 'auto', editing: false, ...settings, ...(start.puzzle && { editing: false }) },
    },
    layout,
  );
  if (start.puzzle && start.struck?.length) game.configure({ marks: 'auto' });
  if (start.candidates) {
    // Marks in every blank cell are a worked grid. Marks in only some are somebody's notes.
    const worked = stateOf(start).every(({ digit, marks }) => digit || marks);
    game.configure({ marks: worked ? 'auto' : 'own' });
  }
  return game;
}

const idleGame = (): Game => freshGame(EMPTY_POSITION, { marks: 'own' });

export class Session {
  readonly store: GameStore;
  /** An empty grid until a game is opened. */
  game = idleGame();
  opened = false;
  readonly #owner: SessionOwner;
  #slot = newSlot();
  #saved = false;
  /** The positions in which help has been counted. */
  readonly #helped = new WeakSet<State>();

  constructor(owner: SessionOwner) {
    this.#owner = owner;
    this.store = new GameStore((notice) => owner.notify(notice));
  }

  /** Names the game in storage. It changes if two tabs play the same game. */
  get id(): string {
    return this.#slot.id;
  }

  begin(start: AnyPosition, settings: Partial<GameSettings> = {}): void {
    this.#open(freshGame(start, settings), newSlot());
  }

  resume({ slot, game }: StoredGame): void {
    this.#open(new Game(game), slot);
  }

  /** Takes up the latest unfinished game of this position, if there is one. */
  beginOrResume(start: AnyPosition, settings: Partial<GameSettings> = {}): void {
    const earlier = this.#find(start, (game) => continues(new Game(game), start));
    if (!earlier) return this.begin(start, settings);
    const game = new Game(earlier.game);
    // A puzzle that was still being typed has now come whole.
    if (game.start.givens !== start.givens) game.configure({ editing: settings.editing ?? false });
    game.configure({
      daily: game.settings.daily ?? settings.daily,
      grade: game.settings.grade ?? settings.grade,
    });
    this.#open(game, earlier.slot);
  }

  /** Opens a game that comes with its moves. If storage has it at the same move, it is not kept twice. */
  adopt(record: GameRecord): void {
    const earlier = this.#find(record.start, (game) => storyOf(game) === storyOf(record));
    if (earlier) return this.resume(earlier);
    this.#open(new Game(record), newSlot());
  }

  /** The latest unfinished game that began as this one and went further. */
  sequelTo(record: GameRecord): StoredGame | undefined {
    const { cursor, settings } = record;
    const story = storyOf(record);
    return this.#find(
      record.start,
      (game) =>
        game.cursor > cursor && storyOf({ ...game, cursor, settings }) === story && !new Game(game).solved,
    );
  }

  /** Follows another tab, or a backup, that has taken this game further. Unsaved moves are never given up for it. */
  catchUp(): void {
    const stored = this.#saved ? this.store.read(this.id) : undefined;
    if (!stored || stored.slot.json === this.#slot.json) return;
    if (storyOf(stored.game) !== storyOf(this.game.record)) this.resume(stored);
  }

  /** Leaves the board empty and idle. */
  close(): void {
    this.#open(idleGame(), newSlot(), false);
  }

  play(move: Move): void {
    const { game } = this;
    if (game.layout.sketchy) return;
    if (move.kind === 'step') this.countHelp();
    if (move.kind === 'solve') this.count({ revealed: true });
    if (move.kind === 'restart' && game.tally.finished) game.tally = NO_TALLY;
    if (!game.tally.begun) this.count({ begun: Date.now() });
    const at = partsOf(move).some(({ kind }) => TIMED_KINDS.includes(kind)) && Math.floor(game.tally.seconds);
    const helped =
      this.#helped.has(game.state) && partsOf(move).some(({ kind }) => kind === 'digit' || kind === 'strike');
    game.play({ ...move, ...(at && { at }), ...(helped && { helped }) });
    this.#countFinish();
    this.#commit(move);
  }

  /** Takes the engine's word on a variant's digits, which may finish the game. */
  rule(conflicts: Conflicts): void {
    const { game } = this;
    game.rule(conflicts);
    if (game.tally.finished || game.cursor === 0) return;
    this.#countFinish();
    if (game.tally.finished) this.saveTally();
  }

  /** Changes the tally of an unfinished game. It is saved with the next move, or by `saveTally`. */
  count(changes: Partial<Tally>): void {
    const { game } = this;
    if (!game.tally.finished) game.tally = { ...game.tally, ...changes };
  }

  /** All the help that is taken in one position counts as one hint. */
  countHelp(): void {
    const { state, tally } = this.game;
    if (this.#helped.has(state)) return;
    this.#helped.add(state);
    this.count({ hints: tally.hints + 1 });
    this.saveTally();
  }

  saveTally(): void {
    if (this.#saved && this.#owner.maySave()) this.#slot = this.store.touch(this.#slot, this.game.record);
  }

  goTo(cursor: number): void {
    const { game } = this;
    const before = game.cursor;
    if (!game.layout.sketchy) game.goTo(cursor);
    if (game.cursor === before) return;
    this.#commit({ kind: cursor < before ? 'undo' : 'redo' });
  }

  configure(settings: Partial<GameSettings>): void {
    this.game.configure(settings);
    this.#commit({ kind: 'settings' });
  }

  /** Whether storage holds the game as it stands. */
  get saved(): boolean {
    return this.#saved;
  }

  /** Saves a game that has had no move yet, so that it is among the recent ones. */
  keep(): void {
    if (this.#slot.json !== null || !this.#owner.maySave()) return;
    this.#save();
    this.store.forgetOldUnplayed();
  }

  #countFinish(): void {
    const { settings, revealed, solved } = this.game;
    if (!settings.editing && !revealed && solved) this.count({ finished: Date.now() });
  }

  #find(position: AnyPosition, test: (game: GameRecord) => boolean): StoredGame | undefined {
    this.saveTally();
    return this.#owner.maySave() ? this.store.find(position, test) : undefined;
  }

  #open(game: Game, slot: StoredGame['slot'], opened = true): void {
    if (slot.id !== this.id) this.saveTally();
    this.game = game;
    this.#slot = slot;
    this.#saved = slot.json !== null;
    this.opened = opened;
    this.#owner.changed({ kind: 'open' });
  }

  #commit(change: Change): void {
    if (this.#owner.maySave()) this.#save();
    this.#owner.changed(change);
  }

  #save(): void {
    const before = this.#slot;
    this.#slot = this.store.write(before, this.game.record);
    this.#saved = this.#slot !== before;
  }
}

/** Whether someone who opens this position would expect this game of theirs. */
function continues(
  { start, state, settings, solved, writtenPosition }: Game,
  position: AnyPosition,
): boolean {
  if (solved || settings.exercise) return false;
  if (position.puzzle) {
    const known = [{ version: 2 as const, puzzle: position.puzzle }, writtenPosition, start];
    return identityOf(start) === identityOf(position) && known.some((it) => samePosition(it, position));
  }
  if (start.puzzle) return false;
  if (samePosition(position, EMPTY_POSITION)) return samePosition(start, position);
  // A puzzle is known by its givens as they now stand, however they were first typed, scanned or mended.
  const starts = [{ givens: givensOf(state) }, writtenPosition, start];
  return givensOf(state) === position.givens && starts.some((known) => samePosition(known, position));
}
