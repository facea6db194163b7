// The draft in localStorage. docs/storage.md has the format.
import { type Check, isNewerThan, isString, listOf, optional, parsed, shape, text } from '../game/shapes.ts';
import { type Draft, SIZES } from './draft.ts';
import { toolWithKey } from './tools.ts';

export const DRAFT_KEY = 'pigeonhole:draft';
const DAMAGED_KEY = 'pigeonhole:damaged:draft';
const VERSION = 1;

export interface Stored {
  draft: Draft;
  /** The draft that another puzzle, or a fresh start, last took the place of. */
  earlier?: Draft;
}

export type StorageTrouble = 'damaged' | 'newer' | 'unsaved';

const isObject: Check = (value) => shape({})(value) && !Array.isArray(value);
const isPlace = text(/^R\d+C\d+$/);
const isSize: Check = (value) => SIZES.includes(value as number);
const isBase64: Check = (value) => text(/^[A-Za-z\d+/]*={0,2}$/)(value) && String(value).length % 4 === 0;

const isItem = shape({
  cell: optional(isPlace),
  cells: optional(listOf(isPlace)),
  cloneCells: optional(listOf(isPlace)),
  lines: optional(listOf(listOf(isPlace))),
  values: optional(listOf(Number.isInteger)),
});

const isDraft = shape({
  size: isSize,
  pieces: listOf(
    shape({ key: (key) => toolWithKey(String(key)) !== undefined, item: isItem, size: optional(isSize) }),
  ),
  rest: isObject,
  texts: (texts) => isObject(texts) && Object.values(texts as object).every(isString),
  tracing: optional(shape({ jpeg: isBase64, placed: optional(isString) })),
});

const isStored = shape({
  version: (version) => version === VERSION,
  draft: isDraft,
  earlier: optional(isDraft),
});

function decode(json: string): Stored | 'damaged' | 'newer' {
  const found = parsed(json);
  if (isNewerThan(VERSION)(found)) return 'newer';
  return isStored(found) ? (found as Stored) : 'damaged';
}

export class DraftStore {
  trouble: StorageTrouble | undefined;
  /** What was there when this tab last looked. */
  #json: string | null = null;

  /** Nothing unless a draft is there that this tab has not seen. A damaged one is set aside. */
  load(): Stored | undefined {
    try {
      const json = localStorage.getItem(DRAFT_KEY);
      if (json === null || json === this.#json) return undefined;
      this.#json = json;
      const found = decode(json);
      if (typeof found === 'object') return found;
      this.trouble = found;
      if (found === 'damaged') localStorage.setItem(DAMAGED_KEY, json);
    } catch {
      this.trouble = 'unsaved';
    }
    return undefined;
  }

  /** A later version's draft is left alone. */
  save({ draft, earlier }: Stored): void {
    if (this.trouble === 'newer') return;
    try {
      const json = JSON.stringify({ version: VERSION, draft, earlier });
      localStorage.setItem(DRAFT_KEY, json);
      this.#json = json;
      this.trouble = undefined;
    } catch {
      this.trouble = 'unsaved';
    }
  }
}
