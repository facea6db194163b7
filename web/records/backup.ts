// Everything in storage as one file, and that file merged into another device's storage. See docs/storage.md.
import { isNewerThan, parsed, shape } from '../game/shapes.ts';
import { course } from './course-progress.ts';
import { BACKUP_FORMAT as FORMAT, looksLikeBackup } from './formats.ts';
import { games, preferences, type Refusal, results, type Section } from './sections.ts';

const VERSION = 1;

const SECTIONS = { games, results, preferences, course } satisfies Record<string, Section>;

export type SectionName = keyof typeof SECTIONS;

export type Restoration =
  | { added: Record<SectionName, number> }
  /** `section` is the part at fault, unless the whole file is. */
  | { refusal: Refusal | 'foreign' | 'no-room'; section?: SectionName };

const NAMES = Object.keys(SECTIONS) as SectionName[];

export function backupText(): string {
  const sections = Object.fromEntries(NAMES.map((name) => [name, SECTIONS[name].read()]));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...sections })}\n`;
}

/** All of them, or none. */
function writeAll(writes: [string, string][]): boolean {
  const before = writes.map(([key]) => [key, localStorage.getItem(key)] as const);
  try {
    for (const [key, value] of writes) localStorage.setItem(key, value);
    return true;
  } catch {
    // The new keys go first, so that there is room for the old values.
    for (const [key, value] of before) if (value === null) localStorage.removeItem(key);
    for (const [key, value] of before) if (value !== null) localStorage.setItem(key, value);
    return false;
  }
}

/** Nothing is written unless the whole file can be read, and all of it fits. */
export function restore(text: string): Restoration {
  const file = parsed(text);
  if (!shape({ format: (format) => format === FORMAT })(file))
    return { refusal: looksLikeBackup(text) ? 'damaged' : 'foreign' };
  if (isNewerThan(VERSION)(file)) return { refusal: 'newer' };
  if (!shape({ version: (version) => version === VERSION, games: Boolean })(file))
    return { refusal: 'damaged' };
  const writes: [string, string][] = [];
  const added = {} as Record<SectionName, number>;
  for (const section of NAMES) {
    const copy: unknown = Reflect.get(file as object, section);
    const merge = copy === undefined ? { writes: [], added: 0 } : SECTIONS[section].merge(copy);
    if (typeof merge === 'string') return { refusal: merge, section };
    writes.push(...merge.writes);
    added[section] = merge.added;
  }
  return writeAll(writes) ? { added } : { refusal: 'no-room' };
}
