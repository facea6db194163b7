// In a grid of more than nine digits a 1 may begin 10 to 16, so it waits a moment for a second figure.
import type { Command } from './keys.ts';

const PATIENCE_MS = 700;

type DigitCommand = Extract<Command, { digit: number }>;

export class TwoFigures {
  readonly #run: (command: Command) => void;
  #held: DigitCommand | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(run: (command: Command) => void) {
    this.#run = run;
  }

  /** `figure` is the one on the key that was pressed, if it has one. */
  press(command: Command, figure: number | undefined, size: number): void {
    const held = this.#held;
    if (held && figure !== undefined && 10 + figure <= size) {
      this.#held = { ...held, digit: 10 + figure };
      return this.flush();
    }
    this.flush();
    if (size < 10 || figure !== 1 || !('digit' in command)) return this.#run(command);
    this.#held = command;
    this.#timer = setTimeout(() => this.flush(), PATIENCE_MS);
  }

  /** Writes a 1 that is waiting, before anything else can move the selection. */
  flush(): void {
    const held = this.#held;
    this.forget();
    if (held) this.#run(held);
  }

  forget(): void {
    clearTimeout(this.#timer);
    this.#held = undefined;
  }
}
