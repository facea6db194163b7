// Saved games in localStorage, each under a key of its own so that writing one never touches another.
import type { GameRecord } from './game.ts';
import { decodeGame, encodeGame, type SavedGame } from './saved.ts';

const GAME_PREFIX = 'pigeonhole:game:';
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

export class GameStore {
  readonly #notify: (notice: StorageNotice) => void;

  constructor(notify: (notice: StorageNotice) => void) {
    this.#notify = notify;
  }

  /** The most recently changed first. */
  list(): StoredGame[] {
    const keys = this.#attempt(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => key.startsWith(GAME_PREFIX))
      .flatMap((key) => this.read(key.slice(GAME_PREFIX.length)) ?? [])
      .toSorted((a, b) => b.game.updated - a.game.updated);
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
      const found = localStorage.getItem(GAME_PREFIX + slot.id);
      const taken = found !== null && found !== slot.json;
      const { id } = taken ? newSlot() : slot;
      const json = encodeGame({ ...record, updated: Date.now() });
      localStorage.setItem(GAME_PREFIX + id, json);
      if (taken) this.#notify('storage-forked');
      return { id, json };
    });
    return written ?? slot;
  }

  delete(id: string): void {
    this.#attempt(() => localStorage.removeItem(GAME_PREFIX + id));
  }

  forgetOldUnplayed(): void {
    const unplayed = this.list().filter(({ game }) => game.moves.length === 0);
    for (const { slot } of unplayed.slice(UNPLAYED_GAMES_KEPT)) this.delete(slot.id);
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
