// <pigeonhole-sudoku>: the attributes, properties and methods that a host sees.
import { LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import type {
  Format,
  Grade,
  Period,
  Language,
  PictureTheme,
  Position,
  VariantPosition,
} from '../../wasm/types.ts';
import boardStyles from '../board/board.css?inline';
import drawingStyles from '../board/drawing.css?inline';
import markStyles from '../board/marks.css?inline';
import { sharedEngine, sharedEngineLease } from '../engine/shared.ts';
import type { Ask } from '../engine/task.ts';
import type { MarkStyle } from '../game/game.ts';
import controlStyles from '../styles/controls.css?inline';
import tokenStyles from '../styles/tokens.css?inline';
import type { MistakeMode, TechniqueChoice } from '../tutor/tutor.ts';
import { chooseLanguage } from '../words/language.ts';
import type { Attributes, Entry, Mode, PuzzleInput, Theme } from './attributes.ts';
import { SudokuController } from './controller.ts';
import type { SudokuEventMap } from './events.ts';
import keypadStyles from './keypad.css?inline';
import layoutStyles from './layout.css?inline';
import { exportCode } from './on-demand.ts';
import panelStyles from './panel.css?inline';
import { pictureOf } from './picture.ts';
import type { PictureFormat } from '../tutor/save-picture.ts';
import teachingStyles from './teaching.css?inline';
import { view } from './view.ts';

const STYLES = [
  tokenStyles,
  controlStyles,
  boardStyles,
  drawingStyles,
  markStyles,
  layoutStyles,
  keypadStyles,
  panelStyles,
  teachingStyles,
];
const SOURCE_PROPERTIES = [
  'puzzle',
  'variant',
  'size',
  'grade',
  'seed',
  'daily',
  'series',
  'period',
  'exercise',
  'narrowed',
  'mode',
  'step',
];

/** On unless the attribute says otherwise, which a plain Boolean attribute cannot express. */
const allowed = { converter: (value: string | null) => !/^(off|false|no|0)$/i.test(value ?? '') };
const askedFor = { converter: (value: string | null) => value !== null && allowed.converter(value) };

/** `Shown` is the kind of position that the host expects on the board: for a variant, `VariantPosition`. */
export class PigeonholeSudoku<Shown extends Position | VariantPosition = Position>
  extends LitElement
  implements Attributes
{
  static override styles = STYLES.map(unsafeCSS);

  static override properties = {
    mode: {},
    puzzle: {},
    variant: {},
    size: {},
    grade: {},
    seed: {},
    daily: {},
    series: {},
    period: {},
    exercise: {},
    narrowed: askedFor,
    step: {},
    theme: {},
    marks: {},
    entry: {},
    mistakes: {},
    timer: askedFor,
    hints: allowed,
    solving: allowed,
    saving: allowed,
    techniques: { attribute: false },
    languageTag: { attribute: 'lang' },
  };

  declare mode: Mode;
  /** In any format that the engine reads. It comes before `daily`, `grade` and `seed`. */
  declare puzzle: PuzzleInput | null;
  /** The kind of puzzle that `daily`, `grade` and `seed` make, such as `killer`, and the cells along its side. */
  declare variant: string | null;
  declare size: number | string | null;
  declare grade: Grade | null;
  declare seed: number | string | null;
  /** A date such as `2026-03-14`, or empty for today. */
  declare daily: string | null;
  /** A name of the host's own, for a daily or weekly puzzle that no other site has. It implies `daily`. */
  declare series: string | null;
  /** How often that puzzle changes. It implies `daily` too. */
  declare period: Period | null;
  /** The id of a technique to practise: in `puzzle` if there is one, or else in a position made from `seed`. */
  declare exercise: string | null;
  /** Whether an exercise opens with all but what matters dimmed. */
  declare narrowed: boolean;
  /** For a diagram: a step's number in the path, from 1, or a technique's id. */
  declare step: number | string | null;
  declare theme: Theme;
  declare marks: MarkStyle | null;
  declare entry: Entry;
  /** When a wrong digit is pointed out. */
  declare mistakes: MistakeMode;
  declare timer: boolean;
  declare hints: boolean;
  declare solving: boolean;
  declare saving: boolean;
  /** What hints may use. */
  declare techniques: TechniqueChoice;
  /** Follows the `lang` attribute. */
  declare protected languageTag: string | null;

  declare addEventListener: HTMLElement['addEventListener'] &
    (<Name extends keyof SudokuEventMap>(
      name: Name,
      listener: (event: SudokuEventMap<Shown>[Name]) => void,
      options?: boolean | AddEventListenerOptions,
    ) => void);

  /** For the page that is built around the element. It may change in any release. */
  readonly controller: SudokuController = new SudokuController(this);

  constructor() {
    super();
    this.mode = 'play';
    this.theme = 'auto';
    this.entry = 'cell';
    this.mistakes = 'request';
    this.timer = this.narrowed = false;
    this.hints = this.solving = this.saving = true;
    this.techniques = {};
    this.addController(sharedEngineLease);
  }

  /** From the nearest `lang` attribute, or else the browser's. */
  get language(): Language {
    return chooseLanguage(this.closest('[lang]')?.getAttribute('lang'));
  }

  /** The board as the player has it. */
  get position(): Shown {
    return this.controller.session.game.writtenPosition as Shown;
  }

  get solved(): boolean {
    return this.controller.session.game.solved;
  }

  /** Resolves once the puzzle that was last asked for is on the board, or its error is. */
  get ready(): Promise<void> {
    const { coaching, loader, umpire } = this.controller;
    return this.updateComplete
      .then(() => loader.loaded)
      .then(() => umpire.settled)
      .then(() => coaching.ready);
  }

  /** Opens a text in any format, or a position. If it cannot be read, the game on the board stays. */
  async open(puzzle: PuzzleInput): Promise<void> {
    await this.updateComplete;
    await this.controller.loader.open(puzzle);
    await this.controller.umpire.settled;
  }

  /** As the Hint button: each call gives the next stage, and the fourth applies the step. */
  async hint(): Promise<void> {
    await this.ready;
    await this.controller.run({ name: 'hint' });
    await this.controller.umpire.settled;
  }

  async solve(): Promise<void> {
    await this.ready;
    await this.controller.run({ name: 'solve' });
    await this.controller.umpire.settled;
  }

  undo(): void {
    void this.controller.run({ name: 'undo' });
  }

  redo(): void {
    void this.controller.run({ name: 'redo' });
  }

  restart(): void {
    void this.controller.run({ name: 'restart' });
  }

  /** The position as text. Only `json` and `link` can hold `position` as it is, with notes for candidates. */
  async export(format: Format): Promise<string> {
    await this.ready;
    const { exportGame, textIn } = await exportCode();
    const ask: Ask = (method, ...args) => sharedEngine.call(method, args);
    const whole = format === 'json' || format === 'link';
    const exported = whole ? undefined : await exportGame(this.controller.session.game, format, ask);
    return exported?.text ?? textIn(format, this.position, ask, { lang: this.language });
  }

  /** The board as it is drawn, with the player's marks, colours and links and any hint on view. */
  async picture(format: PictureFormat = 'svg', { theme }: { theme?: PictureTheme } = {}): Promise<Blob> {
    if (!['svg', 'png'].includes(format))
      throw new TypeError(`A picture is "svg" or "png", not "${format}".`);
    await this.ready;
    return pictureOf(this.controller, format, theme);
  }

  /** Focuses the selected cell. */
  override focus(): void {
    this.controller.focus.request('cell');
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { loader, session, tutor } = this.controller;
    const any = (...names: string[]): boolean => names.some((name) => changed.has(name));
    const stateless = this.mode === 'diagram' || !session.opened;
    if (any(...SOURCE_PROPERTIES) || (stateless && any('languageTag', 'marks', 'techniques'))) {
      loader.openAttributes();
      return;
    }
    if (stateless) return;
    if (any('marks') && !session.game.settings.exercise)
      session.configure({ marks: this.marks === 'own' ? 'own' : 'auto' });
    if (any('hints', 'solving', 'techniques')) tutor.dismiss();
    if (any('languageTag')) this.controller.retell();
  }

  protected override render(): TemplateResult {
    return view(this, this.controller);
  }
}
