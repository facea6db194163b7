// Saved games in localStorage, each under a key of its own so that writing one never touches another.
import type { GameRecord } from './game.ts';
import type { AnyPosition } from './positions.ts';
import { decodeGame, encodeGame, glance, type SavedGame } from './saved.ts';

export const GAME_PREFIX = 'pigeonhole:game:';
const DAMAGED_PREFIX = 'pigeonhole:damaged:';
/** Games with moves in them stay until the player deletes them. */
const UNPLAYED_GAMES_KEPT = 12;

export type StorageNotice =
  'storage-full' | 'storage-blocked' | 'storage-damaged' | 'storage-newer' | 'storage-forked';

/** Where a game is kept, and what was there when this tab last read or wrote it. */
export interface Slot {
  id: string;
  json: string | null;
}

export interface StoredGame {
  slot: Slot;
  game: SavedGame;
}

export function newSlot(): Slot {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join('-'), json: null };
}

/** Whether another tab has changed the game, in more than its clock. */
function isTaken({ id, json }: Slot): boolean {
  const found = localStorage.getItem(GAME_PREFIX + id);
  if (found === null || found === json) return false;
  const [theirs, ours] = [found, json ?? ''].map((text) => {
    const game = decodeGame(text);
    return typeof game === 'object' ? encodeGame({ ...game, tally: undefined, updated: 0 }) : text;
  });
  return theirs !== ours;
}

export class GameStore {
  readonly #notify: (notice: StorageNotice) => void;

  constructor(notify: (notice: StorageNotice) => void) {
    this.#notify = notify;
  }

  /** The most recently changed first. Each is decoded only when it is reached, and only if its text is `wanted`. */
  *games(wanted: (json: string) => boolean = () => true): Generator<StoredGame, undefined> {
    const slots = this.#slots().filter(({ json }) => wanted(json));
    // One that was cut short is read first, so that the player hears of it.
    const dateOf = (json: string): number => (json.trimEnd().endsWith('}') ? glance.updated(json) : Infinity);
    const dated = slots.map(({ id, json }) => ({ id, updated: dateOf(json) }));
    for (const { id } of dated.toSorted((a, b) => b.updated - a.updated || 0)) {
      const stored = this.read(id);
      if (stored) yield stored;
    }
  }

  /** The latest game that may be of this puzzle, and passes the test. */
  find(position: AnyPosition, test: (game: SavedGame) => boolean): StoredGame | undefined {
    for (const stored of this.games((json) => glance.mayBeOf(json, position))) {
      if (test(stored.game)) return stored;
    }
    return undefined;
  }

  read(id: string): StoredGame | undefined {
    const json = this.#attempt(() => localStorage.getItem(GAME_PREFIX + id));
    if (typeof json !== 'string') return undefined;
    const game = decodeGame(json);
    if (typeof game === 'object') return { slot: { id, json }, game };
    if (game === 'damaged') this.#setAside(id, json);
    this.#notify(`storage-${game}`);
    return undefined;
  }

  /** Returns where the game now is: in a new slot, if another tab has written to this one. */
  write(slot: Slot, record: GameRecord): Slot {
    const written = this.#attempt(() => {
      const taken = isTaken(slot);
      const { id } = taken ? newSlot() : slot;
      const json = encodeGame({ ...record, updated: Date.now() });
      localStorage.setItem(GAME_PREFIX + id, json);
      if (taken) this.#notify('storage-forked');
      return { id, json };
    });
    return written ?? slot;
  }

  /** Saves the clock of a game that has had no other change. That is not worth a second copy, or a notice. */
  touch(slot: Slot, record: GameRecord): Slot {
    try {
      const key = GAME_PREFIX + slot.id;
      if (slot.json === null || localStorage.getItem(key) !== slot.json) return slot;
      const json = encodeGame({ ...record, updated: glance.updated(slot.json) });
      localStorage.setItem(key, json);
      return { id: slot.id, json };
    } catch {
      return slot;
    }
  }

  delete(id: string): void {
    this.#attempt(() => localStorage.removeItem(GAME_PREFIX + id));
  }

  forgetOldUnplayed(): void {
    const unplayed = [...this.games(glance.mayBeUnplayed)].filter(({ game }) => game.moves.length === 0);
    for (const { slot } of unplayed.slice(UNPLAYED_GAMES_KEPT)) this.delete(slot.id);
  }

  #slots(): { id: string; json: string }[] {
    const read = (key: string) => ({
      id: key.slice(GAME_PREFIX.length),
      json: localStorage.getItem(key) ?? '',
    });
    return (
      this.#attempt(() =>
        Object.keys(localStorage)
          .filter((key) => key.startsWith(GAME_PREFIX))
          .map(read),
      ) ?? []
    );
  }

  /** Keeps the text for anyone who wants to mend it, where it causes no second notice. */
  #setAside(id: string, json: string): void {
    this.#attempt(() => {
      localStorage.setItem(DAMAGED_PREFIX + id, json);
      localStorage.removeItem(GAME_PREFIX + id);
    });
  }

  #attempt<T>(use: () => T): T | undefined {
    try {
      return use();
    } catch (error) {
      const full = error instanceof DOMException && error.name === 'QuotaExceededError';
      this.#notify(full ? 'storage-full' : 'storage-blocked');
      return undefined;
    }
  }
}
