// The draft in localStorage. docs/storage.md has the format.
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

type Test = (value: unknown) => boolean;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText: Test = (value) => typeof value === 'string';
const isPlace: Test = (value) => typeof value === 'string' && /^R\d+C\d+$/.test(value);
const isSize: Test = (value) => SIZES.includes(value as number);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every((one) => test(one));
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const shaped =
  (fields: Record<string, Test>): Test =>
  (value) =>
    isObject(value) && Object.entries(fields).every(([key, test]) => test(value[key]));

const isItem = shaped({
  cell: optional(isPlace),
  cells: optional(listOf(isPlace)),
  cloneCells: optional(listOf(isPlace)),
  lines: optional(listOf(listOf(isPlace))),
  values: optional(listOf(Number.isInteger)),
});

const isDraft = shaped({
  size: isSize,
  pieces: listOf(
    shaped({ key: (key) => toolWithKey(String(key)) !== undefined, item: isItem, size: optional(isSize) }),
  ),
  rest: isObject,
  texts: (texts) => isObject(texts) && Object.values(texts).every(isText),
  tracing: optional(
    shaped({
      jpeg: (jpeg) =>
        typeof jpeg === 'string' &&
        /^[\w+/]*={0,2}$/.test(jpeg) &&
        jpeg.length % 4 === 0 &&
        !jpeg.includes('_'),
      placed: optional(isText),
    }),
  ),
});

const isStored = shaped({
  version: (version) => version === VERSION,
  draft: isDraft,
  earlier: optional(isDraft),
});

function decode(json: string): Stored | 'damaged' | 'newer' {
  try {
    const found: unknown = JSON.parse(json);
    if (isObject(found) && Number(found.version) > VERSION) return 'newer';
    return isStored(found) ? (found as Stored) : 'damaged';
  } catch {
    return 'damaged';
  }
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
