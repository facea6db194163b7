// The ways in for a puzzle: typing, a paste, a drop, a file, a photo and a link.
import type { Entry, Position } from '../../wasm/types.ts';
import { sharedEngine } from '../engine/shared.ts';
import { Task } from '../engine/task.ts';
import type { GameSettings } from '../game/game.ts';
import { EMPTY_POSITION } from '../game/state.ts';
import type { PigeonholePage } from './page.ts';

/** One more than the chooser lists, which tells it that the collection goes on. */
export const COLLECTION_LIMIT = 1001;
const LARGEST_FILE_MB = 64;

const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, input');

export class Intake {
  readonly #page: PigeonholePage;
  readonly #task: Task;

  constructor(page: PigeonholePage) {
    this.#page = page;
    this.#task = new Task(sharedEngine, {
      changed: () => page.requestUpdate(),
      failed: (error) => page.tutor.fail(error),
    });
    addEventListener('paste', (event) => this.#receive(event, event.clipboardData), { capture: true });
    addEventListener('drop', (event) => this.#receive(event, event.dataTransfer));
    addEventListener('dragover', (event) => event.preventDefault());
  }

  type(): void {
    this.#task.cancel();
    this.#page.session.begin(EMPTY_POSITION, { marks: this.#page.preferences.marks, editing: true });
    this.#page.focusBoard();
  }

  /** Takes up the player's earlier game of this position, if there is one, and says so. */
  openPosition(position: Position, settings: Partial<GameSettings> = {}): void {
    const { session, tutor, preferences, t } = this.#page;
    const chosen = { marks: preferences.marks, ...settings };
    session.beginOrResume(position, chosen);
    session.keep();
    if (session.game.cursor === 0) return;
    tutor.show({
      text: t('resumed'),
      actions: [{ label: t('afresh'), run: () => session.begin(position, chosen) }],
    });
  }

  /** Opens an entry whose digits conflict too, ready to be mended. */
  openEntry({ position, error }: Entry): void {
    if (position) this.openPosition(position, { editing: Boolean(error) && !position.placed });
  }

  /** Text that cannot be read is handed back in a dialog, to be mended there. */
  openText(text: string): Promise<void> {
    return this.#read(text, (message) =>
      this.#page.withDialogs((dialogs) => dialogs.enter(this.#page, text, message)),
    );
  }

  /** A bad link leaves an empty grid, since any puzzle on view would be taken for the link's. */
  openLink(fragment: string): Promise<void> {
    const { session, tutor, t } = this.#page;
    return this.#read(fragment, async (text) => {
      session.begin(EMPTY_POSITION, { editing: true });
      tutor.show({ title: t('bad-link'), text, tone: 'danger' });
    });
  }

  async openFile(file: File): Promise<void> {
    const { tutor, t } = this.#page;
    const refuse = async (text: string): Promise<void> => {
      this.#page.closeDialog();
      tutor.show({ title: tutor.t('unreadable'), text, tone: 'danger' });
    };
    if (file.type.startsWith('image/')) return this.#openPhoto(file);
    if (file.size > LARGEST_FILE_MB * 2 ** 20) return refuse(t('file-too-large', { limit: LARGEST_FILE_MB }));
    const bytes = await file.arrayBuffer().catch(() => undefined);
    return bytes
      ? this.#read(new Uint8Array(bytes), refuse)
      : refuse(t('file-unreadable', { name: file.name }));
  }

  /** `accept` is as for a file input. */
  chooseFile(accept = ''): void {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept });
    input.addEventListener('change', () => input.files?.[0] && void this.openFile(input.files[0]));
    input.click();
  }

  async #openPhoto(image: Blob): Promise<void> {
    const page = this.#page;
    page.closeDialog();
    const scanner = await page.lazily(import('../scan/index.ts'));
    const reading = await scanner?.scanPhoto(image, { lang: page.language });
    if (reading) this.openPosition(reading);
  }

  #read(input: string | Uint8Array, refuse: (message: string) => Promise<void>): Promise<void> {
    const page = this.#page;
    return this.#task.run(async (ask) => {
      const entries = await ask('read', input, { lang: page.language, limit: COLLECTION_LIMIT });
      const [first] = entries;
      if (!first || !entries.some(({ position }) => position)) return refuse(first?.error?.message ?? '');
      if (entries.length > 1) return page.withDialogs((dialogs) => dialogs.collection(page, entries));
      page.closeDialog();
      return this.openEntry(first);
    });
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
