// The choices that outlast a game. They are a convenience: whatever cannot be read takes its default.
import type { Grade, Language } from '../../wasm/types.ts';
import type { Entry, Theme } from '../element/attributes.ts';
import { GRADES } from '../element/source.ts';
import type { MarkStyle } from '../game/game.ts';
import type { Order } from '../game/kinds.ts';
import { gradeCountOf } from '../game/offers.ts';
import { PREFERENCES_KEY as KEY, PREFERENCES_VERSION as VERSION } from '../records/formats.ts';
import type { MistakeMode, TechniqueChoice } from '../tutor/tutor.ts';
import { LANGUAGES } from '../words/language.ts';

export const THEMES: readonly Theme[] = ['auto', 'light', 'dark'];
export const MISTAKE_MODES: readonly MistakeMode[] = ['instant', 'request', 'never'];

export interface Preferences {
  language: Language | 'auto';
  theme: Theme;
  /** `graded` gives automatic candidates to puzzles harder than medium. */
  marks: MarkStyle | 'graded';
  centred: boolean;
  entry: Entry;
  mistakes: MistakeMode;
  timer: boolean;
  /** The grade of the last daily puzzle that was picked. Without one, the day of the week decides. */
  dailyGrade?: Grade;
  /** The kind and size that the Puzzles dialog offers. */
  order: Order;
  techniques: Required<TechniqueChoice>;
}

function stored(): Partial<Preferences> {
  try {
    const found = JSON.parse(localStorage.getItem(KEY) ?? '');
    return found.version === VERSION ? found : {};
  } catch {
    return {};
  }
}

export function loadPreferences(): Preferences {
  const { language, theme, marks, centred, entry, mistakes, timer, dailyGrade, order, techniques } = stored();
  return {
    language: LANGUAGES.find((known) => known === language) ?? 'auto',
    theme: THEMES.find((known) => known === theme) ?? 'auto',
    marks: marks === 'own' || marks === 'auto' ? marks : 'graded',
    centred: centred === true,
    entry: entry === 'digit' ? 'digit' : 'cell',
    mistakes: MISTAKE_MODES.find((known) => known === mistakes) ?? 'request',
    timer: timer !== false,
    dailyGrade: GRADES.find((known) => known === dailyGrade),
    order: order && gradeCountOf(order) > 0 ? { variant: order.variant, size: order.size } : {},
    techniques: {
      without: Array.isArray(techniques?.without) ? techniques.without.map(String) : [],
      unique: techniques?.unique !== false,
      shortest: techniques?.shortest === true,
    },
  };
}

/** Only what has been chosen is stored, so that a backup can fill in the rest. */
function savePreferences(changes: Partial<Preferences>): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes, version: VERSION }));
  } catch {
    // They still hold for this visit, and the game's own saving gives the notice.
  }
}

export class PreferenceStore {
  current = loadPreferences();
  #lastStored = this.current;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
    addEventListener('storage', ({ key }) => {
      if (key !== KEY) return;
      this.#catchUp();
      changed();
    });
  }

  change(changes: Partial<Preferences>): void {
    // A tab that was frozen has missed the others' events.
    this.#catchUp();
    this.current = { ...this.current, ...changes };
    savePreferences(changes);
    this.#lastStored = loadPreferences();
    this.#changed();
  }

  /** Takes over whatever another tab has changed, and nothing else. */
  #catchUp(): void {
    const latest = loadPreferences();
    const changes = Object.entries(latest).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(this.#lastStored, name)),
    );
    this.current = { ...this.current, ...Object.fromEntries(changes) };
    this.#lastStored = latest;
  }
}
