// The ways in for a puzzle: typing, a paste, a drop, a file, a photo and a link.
import type { GenerateOptions, Grade, Position } from '../../wasm/types.ts';
import { type AnyEntry, importGame, playableIn, showWarnings } from '../element/import.ts';
import { kindName } from '../element/kind-name.ts';
import { EngineError } from '../engine/engine.ts';
import { sharedEngine } from '../engine/shared.ts';
import { type Ask, Task } from '../engine/task.ts';
import type { GameSettings } from '../game/game.ts';
import { isClassic, type Kind, type Order } from '../game/kinds.ts';
import { writingOfMarks } from '../game/moves.ts';
import { type Packed, packedGameIn } from '../game/packed.ts';
import { type AnyPosition, EMPTY_POSITION, identityOf, positionIn, samePosition } from '../game/positions.ts';
import { looksLikeBackup } from '../records/formats.ts';
import type { Card } from '../tutor/card.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { type Translate, translator } from '../words/language.ts';
import { pagePhrases } from '../words/page-phrases.ts';
import { type FileKind, pickFile } from './file-picker.ts';
import { plainPuzzleIn } from './plain-link.ts';
import type { PreferenceStore } from './preferences.ts';

/** One more than the chooser lists, which tells it that the collection goes on. */
export const COLLECTION_LIMIT = 1001;
const LARGEST_FILE_MB = 64;

/** Whether a fragment names a puzzle, or tries to. Sites add others of their own, such as `#_=_`. */
const isLink = (fragment: string): boolean => /[#&?](p|bd)=|[\d.*_-]{40}|N4I/.test(fragment);

const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, input');

/** A new puzzle. A variant comes with its grade. */
type Made = AnyPosition & { grade?: Grade };

/** A text or file of several puzzles, and the first of them. */
export interface Collection {
  input: string | Uint8Array;
  entries: AnyEntry[];
}

/** What the intake has the page put on screen. */
export interface Screens {
  focusBoard(): void;
  closeDialog(): void;
  /** Whether the marks that came with a game are complete. */
  askAboutMarks(): Promise<void>;
  /** Hands back a text that could not be read, with the reason. */
  mendText(text: string, problem: string): Promise<void>;
  restoreBackup(text: string): Promise<void>;
  chooseEntry(collection: Collection): Promise<void>;
  /** Gives nothing if the person gives up. */
  reviewPhoto(image: Blob): Promise<Position | undefined>;
}

export class Intake {
  readonly #tutor: Tutor;
  readonly #preferences: PreferenceStore;
  readonly #screens: Screens;
  readonly #task: Task;
  #waiting: Card | undefined;

  constructor(tutor: Tutor, preferences: PreferenceStore, screens: Screens) {
    this.#tutor = tutor;
    this.#preferences = preferences;
    this.#screens = screens;
    this.#task = new Task(sharedEngine, {
      changed: () => this.#showWait(),
      failed: (error) => tutor.fail(error),
    });
    addEventListener('paste', (event) => this.#receive(event, event.clipboardData), { capture: true });
    addEventListener('drop', (event) => this.#receive(event, event.dataTransfer));
    addEventListener('dragover', (event) => event.preventDefault());
  }

  get #t(): Translate<typeof pagePhrases> {
    return translator(pagePhrases, this.#tutor.language);
  }

  get #preferred(): Partial<GameSettings> {
    const { marks, centred } = this.#preferences.current;
    return {
      ...(marks === 'graded' ? { marks: 'own', byGrade: true } : { marks }),
      ...(centred && { centred }),
    };
  }

  /** A new game, with the kind of marks that the player prefers. */
  begin(position: AnyPosition, settings: Partial<GameSettings> = {}): void {
    this.#tutor.session.begin(position, { ...this.#preferred, ...settings });
  }

  type(): void {
    this.#task.cancel();
    this.begin(EMPTY_POSITION, { editing: true });
    this.#screens.focusBoard();
  }

  /** Takes up the player's earlier game of this position, if there is one, and says so. */
  openPosition(position: AnyPosition, settings: Partial<GameSettings> = {}): void {
    const { session } = this.#tutor;
    session.beginOrResume(position, { ...this.#preferred, ...settings });
    session.keep();
    if (session.game.cursor === 0 && samePosition(session.game.start, position)) return;
    const afresh = (): void => {
      this.begin(position, settings);
      session.keep();
    };
    this.#tutor.show({ text: this.#t('resumed'), actions: [{ label: this.#t('afresh'), run: afresh }] });
  }

  /** Without a `grade`, a variant gets the usual one for its kind. */
  async openNew(
    ask: Ask,
    grade: Grade | undefined,
    onProgress?: GenerateOptions['onProgress'],
    order: Order = {},
  ): Promise<void> {
    const shape = isClassic(order) ? { symmetry: 'rotate180' as const } : order;
    const made: Made = await ask('generate', { ...this.#tutor.options, grade, ...shape, onProgress });
    const given = made.grade ?? grade;
    this.openPosition(positionIn(made), { title: this.nameOf(order, given), grade: given });
  }

  /** A daily puzzle that has been solved opens as it was finished. */
  async openDaily(ask: Ask, date: string, chosen?: Grade, order: Order = {}): Promise<void> {
    const { options, session } = this.#tutor;
    const asked = chosen ?? (isClassic(order) ? this.#preferences.current.dailyGrade : undefined);
    const made: Made = await ask('daily', date, { ...options, grade: asked, ...order });
    const position = positionIn(made);
    const grade = made.grade ?? asked ?? (await ask('rate', position, { path: false })).grade;
    const title = this.#t('daily-title', { date, grade: this.nameOf(order, grade) });
    const last = session.store.find(position, ({ start }) => identityOf(start) === identityOf(position));
    if (!last?.game.tally?.finished) return this.openPosition(position, { title, grade, daily: date });
    session.resume(last);
    if (!last.game.settings.daily) session.configure({ grade, daily: date });
  }

  /** `Hard`, or `Killer 6×6 · Hard`. */
  nameOf(kind: Kind, grade: Grade | undefined): string {
    const parts = [!isClassic(kind) && kindName(kind, this.#tutor.language), grade && this.#t(grade)];
    return parts.filter(Boolean).join(' · ');
  }

  /** Opens an entry whose digits conflict too, ready to be mended. */
  openEntry(entry: AnyEntry, packed?: Packed): void {
    const position = playableIn(entry);
    if (!position) return;
    const editing = Boolean(entry.error) && !position.placed;
    importGame(this.#tutor, packed, position, () => this.openPosition(position, { editing }));
    showWarnings(this.#tutor, entry.warnings);
  }

  /** Text that cannot be read is handed back in a dialog, to be mended there. */
  openText(text: string): Promise<void> {
    return this.#task.run((ask) => this.#read(ask, text, (message) => this.#screens.mendText(text, message)));
  }

  /**
   * A bad link leaves an empty grid, since any puzzle on view would be taken for the link's. So does one that the
   * engine is not there to read, and then the answer is false and `retry` is offered.
   */
  async openLink(fragment: string, retry: () => void): Promise<boolean> {
    const tutor = this.#tutor;
    const refuse = async (text: string): Promise<void> => {
      if (!isLink(fragment)) return;
      tutor.session.begin(EMPTY_POSITION, { editing: true });
      tutor.show({ title: this.#t('bad-link'), text, tone: 'danger' });
    };
    const plain = plainPuzzleIn(fragment);
    if (plain) {
      this.#task.cancel();
      this.#screens.closeDialog();
      this.openPosition(plain);
      return true;
    }
    let answered = true;
    await this.#task.run((ask) =>
      this.#read(ask, fragment, refuse).catch((error: unknown) => {
        if (!(error instanceof EngineError && isLink(fragment))) throw error;
        answered = false;
        tutor.session.close();
        const actions = [{ label: tutor.t('try-again'), primary: true, run: retry }];
        tutor.show({ text: tutor.problemOf(error).message, tone: 'danger', actions });
      }),
    );
    return answered;
  }

  async openFile(file: File): Promise<void> {
    const tutor = this.#tutor;
    const t = this.#t;
    const refuse = async (text: string): Promise<void> => {
      this.#screens.closeDialog();
      tutor.show({ title: tutor.t('unreadable'), text, tone: 'danger' });
    };
    if (file.type.startsWith('image/')) return this.#openPhoto(file);
    if (file.size > LARGEST_FILE_MB * 2 ** 20) return refuse(t('file-too-large', { limit: LARGEST_FILE_MB }));
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return refuse(t('file-unreadable', { name: file.name }));
    if (looksLikeBackup(await file.slice(0, 1000).text()))
      return this.#screens.restoreBackup(await file.text());
    return this.#task.run((ask) => this.#read(ask, new Uint8Array(bytes), refuse));
  }

  async chooseFile(kind: FileKind): Promise<void> {
    const file = await pickFile(kind);
    if (file) await this.openFile(file);
  }

  /** The first variant has to wait for its engine to download. */
  #showWait(): void {
    const tutor = this.#tutor;
    if (this.#task.slow && !tutor.card) tutor.show((this.#waiting = { title: tutor.t('working') }));
    else if (!this.#task.slow && tutor.card && tutor.card === this.#waiting) tutor.show(undefined);
  }

  async #openPhoto(image: Blob): Promise<void> {
    this.#screens.closeDialog();
    const reading = await this.#screens.reviewPhoto(image);
    if (!reading) return;
    const { candidates, ...digits } = reading;
    if (!candidates) return this.openPosition(digits);
    // Written as a move, since the candidates of a game's start would bind even if they prove to be mere notes.
    this.begin(digits, { marks: 'own', byGrade: undefined });
    this.#tutor.session.play(writingOfMarks(candidates));
    await this.#screens.askAboutMarks();
  }

  async #read(
    ask: Ask,
    input: string | Uint8Array,
    refuse: (message: string) => Promise<void>,
  ): Promise<void> {
    const packed = await packedGameIn(input);
    const entries = await ask('read', input, {
      ...this.#tutor.options,
      limit: COLLECTION_LIMIT,
      variants: true,
    });
    const [first] = entries;
    if (!first || !entries.some(playableIn)) return refuse(first?.error?.message ?? '');
    if (entries.length > 1) return this.#screens.chooseEntry({ input, entries });
    // A visit's own link arrives late on a slow line, and must not close what was opened meanwhile.
    if (this.#tutor.session.opened || input !== location.hash) this.#screens.closeDialog();
    this.openEntry(first, packed);
    return this.#tutor.session.keep();
  }

  #receive(event: Event, data: DataTransfer | null): void {
    const text = data?.getData('text/plain') ?? '';
    // Cells copied from a spreadsheet come with a picture of themselves, and their text is the better source.
    const file = event.type === 'paste' && /\d[\t\n]/.test(text) ? undefined : data?.files[0];
    if (event.defaultPrevented || (!file && (isTextField(event.target) || !text.trim()))) return;
    event.preventDefault();
    void (file ? this.openFile(file) : this.openText(text));
  }
}
