// Puts a puzzle on the board, from the attributes, from a text, or as it was before a reload.
import type { ReactiveController } from 'lit';
import { sharedEngine } from '../engine/shared.ts';
import { type Ask, Task } from '../engine/task.ts';
import { type BoardMemory, recallBoard, rememberBoard } from '../game/boards.ts';
import { Game, type GameSettings } from '../game/game.ts';
import { type Packed, packedGameIn } from '../game/packed.ts';
import { type AnyPosition, EMPTY_POSITION, samePosition } from '../game/positions.ts';
import type { Action } from '../tutor/card.ts';
import type { Tutor } from '../tutor/tutor.ts';
import type { AttributedElement, PuzzleInput } from './attributes.ts';
import { importGame, showWarnings } from './import.ts';
import { loaded } from './loaded.ts';
import { practiceCode } from './on-demand.ts';
import { takePlace } from './place.ts';
import {
  choiceLeftBy,
  chosenStepCard,
  currentIssueOf,
  exerciseFrom,
  firstPuzzle,
  puzzleFrom,
} from './source.ts';
import type { Umpire } from './umpire.ts';

/** A position may be a shared JSON record that the host has parsed. */
const packedIn = (puzzle?: PuzzleInput | null): Promise<Packed> =>
  packedGameIn(typeof puzzle === 'string' ? puzzle : JSON.stringify(puzzle ?? ''));

export class Loader implements ReactiveController {
  readonly task: Task;
  loaded = Promise.resolve();
  /** Whether the board opens what its attributes ask for. The page turns this off, and goes by its address. */
  followsAttributes = true;
  /** Whether the board takes up its last game after a reload. */
  remembers = true;
  readonly #element: AttributedElement;
  readonly #tutor: Tutor;
  readonly #umpire: Umpire;
  #work: ((ask: Ask) => Promise<void>) | undefined;
  #interrupted = false;
  #place: string | undefined;
  /** The date of the daily puzzle on the board. */
  #date: string | undefined;
  #resumed: Game | undefined;

  constructor(element: AttributedElement, tutor: Tutor, umpire: Umpire) {
    this.#element = element;
    this.#tutor = tutor;
    this.#umpire = umpire;
    this.task = new Task(sharedEngine, {
      changed: () => element.requestUpdate(),
      failed: (error) => tutor.fail(error, tutor.t('unreadable')),
    });
    element.addController(this);
  }

  /** The board is cleared first, so that an error never stands beside the puzzle that was there before. */
  openAttributes(): void {
    if (!this.followsAttributes) return;
    this.#tutor.session.close();
    void this.#load((ask) => this.#openAsAsked(ask));
  }

  open(puzzle: PuzzleInput): Promise<void> {
    return this.#load(async (ask) => {
      const { session } = this.#tutor;
      const packed = await packedIn(puzzle);
      const { position, warnings } = await firstPuzzle(this.#tutor, ask, puzzle);
      // A page that opens its puzzle from a script does so again on each reload.
      const start = typeof packed === 'object' ? packed.start : position;
      const again = session.game === this.#resumed && samePosition(session.game.start, start);
      this.#resumed = this.#date = undefined;
      if (again) return;
      importGame(this.#tutor, packed, position, () => this.#begin(position));
      showWarnings(this.#tutor, warnings);
      this.#keep();
    });
  }

  /** Offers another puzzle, if the attributes leave it to chance. */
  anotherActions(): Action[] {
    if (choiceLeftBy(this.#element) !== 'random') return [];
    return [{ label: this.#tutor.t('another'), run: () => void this.#load((ask) => this.#openAsAsked(ask)) }];
  }

  /** Notes which game this board shows, once that game is in storage. */
  remember(): void {
    const { id: game, saved } = this.#tutor.session;
    const place = this.#place;
    if (place && saved && recallBoard(place)?.game !== game) rememberBoard({ place, game, date: this.#date });
  }

  hostDisconnected(): void {
    this.#interrupted = this.task.running;
    this.task.cancel();
  }

  hostConnected(): void {
    if (this.#interrupted && this.#work) void this.#load(this.#work);
  }

  #load(work: (ask: Ask) => Promise<void>): Promise<void> {
    this.#work = work;
    this.loaded = this.task.run(work);
    return this.loaded;
  }

  async #openAsAsked(ask: Ask): Promise<void> {
    const element = this.#element;
    const tutor = this.#tutor;
    const choice = choiceLeftBy(element);
    const date = choice === 'today' ? currentIssueOf(element) : undefined;
    const packed = await packedIn(element.puzzle);
    const exercise = element.mode === 'diagram' ? undefined : await exerciseFrom(tutor, ask, element);
    const { position, warnings } = (exercise ? undefined : await puzzleFrom(tutor, ask, element)) ?? {};
    const remembers = this.remembers && element.saving && element.mode !== 'diagram';
    const place = remembers ? takePlace(element) : undefined;
    const memory = place && recallBoard(place.name);
    this.#place = place?.name;
    if (memory && place.first && this.#resume(memory)) return;
    this.#date = date;
    if (exercise) await (await loaded(tutor, practiceCode()))?.openExercise(tutor, ask, exercise);
    else if (position) importGame(tutor, packed, position, () => this.#begin(position));
    else if (element.mode !== 'diagram') this.#begin(EMPTY_POSITION, { editing: true });
    if (memory || exercise || choice === 'random') this.#keep();
    const step = String(element.step ?? '');
    if (element.mode !== 'diagram') return showWarnings(tutor, warnings);
    const { game } = tutor;
    await this.#umpire.settled;
    if (position && step && game === tutor.game && !game.layout.sketchy)
      tutor.show(await chosenStepCard(tutor, ask, step));
  }

  /** Takes up what this board showed before the page was loaded. An earlier day's puzzle waits only if in play. */
  #resume({ game, date }: BoardMemory): boolean {
    const tutor = this.#tutor;
    const { session, t } = tutor;
    const stored = session.store.read(game);
    if (!stored) return false;
    const outdated = date !== undefined && date !== currentIssueOf(this.#element);
    const { solved, cursor } = new Game(stored.game);
    if (outdated && (cursor === 0 || solved)) return false;
    this.#date = date;
    session.resume(stored);
    this.#resumed = session.game;
    const another = (): void => void this.#load((ask) => this.#openAsAsked(ask));
    if (outdated) {
      tutor.show({ text: t('earlier-daily', { date }), actions: [{ label: t('todays'), run: another }] });
    } else if (choiceLeftBy(this.#element) === 'random') {
      tutor.show({ text: t('earlier-game'), actions: this.anotherActions() });
    }
    return true;
  }

  /** For a game that the attributes alone would not bring back. */
  #keep(): void {
    if (!this.#place) return;
    this.#tutor.session.keep();
    this.remember();
  }

  #begin(position: AnyPosition, settings: Partial<GameSettings> = {}): void {
    const { marks, mode } = this.#element;
    // Most cells of a variant begin with every candidate, which would hide its clues.
    const own = marks ? marks === 'own' : mode === 'diagram' || position.puzzle !== undefined;
    this.#tutor.session.beginOrResume(position, { marks: own ? 'own' : 'auto', ...settings });
  }
}
