// Tells the host what has become of the game, as events on the element.
import type { AnyPosition } from '../game/positions.ts';
import type { Change, Session } from '../game/session.ts';
import { scoreOf } from '../game/tally.ts';
import { sudokuEvent, type SudokuEventDetails } from './events.ts';

export class Reporter {
  readonly #element: EventTarget;
  readonly #session: Session;
  readonly #finished: () => void;
  #wasSolved = false;

  /** `finished` is called just before each `solved` event. */
  constructor(element: EventTarget, session: Session, finished: () => void) {
    this.#element = element;
    this.#session = session;
    this.#finished = finished;
  }

  emit<Name extends keyof SudokuEventDetails>(
    name: Name,
    detail: SudokuEventDetails<AnyPosition>[Name],
  ): void {
    this.#element.dispatchEvent(sudokuEvent(name, detail));
  }

  changed(change: Change): void {
    const { writtenPosition: position, solved } = this.#session.game;
    if (change.kind === 'open') {
      this.#wasSolved = solved;
      this.emit('open', { position });
    } else if (change.kind !== 'settings') {
      this.emit('move', { move: change, position });
      this.checkSolved();
    }
  }

  checkSolved(): void {
    const { game } = this.#session;
    const newly = game.solved && !this.#wasSolved;
    this.#wasSolved = game.solved;
    if (!newly) return;
    this.#finished();
    const { seconds: time, hints, mistakes } = scoreOf(game.tally);
    this.emit('solved', { position: game.writtenPosition, revealed: game.revealed, time, hints, mistakes });
  }
}
