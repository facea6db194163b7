// The parts of a backup. Each knows how to read itself from storage, and how to merge a copy into it.
import type { GameRecord } from '../game/game.ts';
import { movesText } from '../game/move-text.ts';
import { positionText } from '../game/positions.ts';
import { decodeGame, encodeGame, type SavedGame } from '../game/saved.ts';
import { isNewerThan, parsed, shape } from '../game/shapes.ts';
import { GAME_PREFIX, GameStore, newSlot } from '../game/store.ts';
import { PREFERENCES_KEY, PREFERENCES_VERSION } from './formats.ts';
import {
  encodeResults,
  isResultList,
  mergeResults,
  type Result,
  RESULTS_KEY,
  RESULTS_VERSION,
  storedResults,
} from './results.ts';

/** What restoring would put into storage, by key, and how many things in it are new to this device. */
export interface Merge {
  writes: Map<string, string>;
  added: number;
}

/** `blocked` if what this device has is unreadable, and so cannot be merged with. */
export type Refusal = 'damaged' | 'newer' | 'blocked';

export interface Section {
  /** Plain data, or nothing if there is none. */
  read(): unknown;
  /** Changes nothing itself. */
  merge(copy: unknown): Merge | Refusal;
}

const storedGames = () => [...new GameStore(() => {}).games()];

/** A text that begins with that of every earlier moment of the same game. */
const historyOf = ({ start, moves }: GameRecord): string =>
  `${positionText(start)}${moves.map((move) => ` ${movesText([move])}`).join('')} `;

export const games: Section = {
  read: () => Object.fromEntries(storedGames().map(({ slot, game }) => [slot.id, parsed(encodeGame(game))])),

  /** A game that has gone further replaces its own beginning. One that has gone another way is kept beside it. */
  merge(copy) {
    if (!shape({})(copy) || Array.isArray(copy)) return 'damaged';
    const here = new Map(storedGames().map(({ slot, game }) => [slot.id, historyOf(game)]));
    const histories = [...here.values()];
    const writes = new Map<string, string>();
    for (const [id, stored] of Object.entries(copy as object)) {
      const game: SavedGame | Refusal = decodeGame(JSON.stringify(stored));
      if (typeof game === 'string') return game;
      const history = historyOf(game);
      if (histories.some((other) => other.startsWith(history))) continue;
      const own = here.get(id);
      const free = own ? history.startsWith(own) : localStorage.getItem(GAME_PREFIX + id) === null;
      writes.set(GAME_PREFIX + (free ? id : newSlot().id), encodeGame(game));
    }
    return { writes, added: writes.size };
  },
};

export const results: Section = {
  read: () => parsed(encodeResults(storedResults() ?? [])),

  merge(copy) {
    if (!isResultList(copy)) return isNewerThan(RESULTS_VERSION)(copy) ? 'newer' : 'damaged';
    const here = storedResults();
    if (!here) return 'blocked';
    const merged = mergeResults(here, (copy as { results: Result[] }).results);
    return { writes: new Map([[RESULTS_KEY, encodeResults(merged)]]), added: merged.length - here.length };
  },
};

export const preferences: Section = {
  read: () => parsed(localStorage.getItem(PREFERENCES_KEY)),

  /** What has been chosen on this device stays. The values are checked whenever they are loaded. */
  merge(copy) {
    if (isNewerThan(PREFERENCES_VERSION)(copy)) return 'newer';
    if (!shape({ version: (version) => version === PREFERENCES_VERSION })(copy)) return 'damaged';
    const merged = { ...(copy as object), ...(preferences.read() as object | undefined) };
    return { writes: new Map([[PREFERENCES_KEY, JSON.stringify(merged)]]), added: 0 };
  },
};
