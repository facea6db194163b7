// The editor's keys. Shift and the arrows make a drag, and Space makes a tap.
import { arrowSteps } from '../widgets/arrows.ts';
import type { Desk } from './desk.ts';
import { takesNumber } from './entries.ts';
import { isInside, shifted } from './places.ts';
import type { Stroke } from './stroke.ts';

export class Keyboard {
  readonly #desk: Desk;
  #stroke: Stroke | undefined;
  /** Whether the last key was a 1, which in a large grid may begin a digit such as 12. */
  #afterOne = false;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  /** Returns whether the key was the editor's. `onBoard` if a cell has the focus. */
  pressed(event: KeyboardEvent, onBoard: boolean): boolean {
    const desk = this.#desk;
    const { key } = event;
    if (key === 'Shift' || event.altKey) return false;
    const step = arrowSteps[key];
    const afterOne = this.#afterOne;
    this.#afterOne = false;
    if (step && event.shiftKey && onBoard) return this.#extend(...step);
    this.endStroke();
    if (event.ctrlKey || event.metaKey) return this.#travel(key.toLowerCase(), event.shiftKey);

    if (step && onBoard) desk.moveTo(shifted(desk.cursor, ...step));
    else if ((key === ' ' || key === 'Enter') && onBoard) desk.draw({ path: [desk.cursor] });
    else if (key === 'Backspace') desk.backspace();
    else if (key === 'Delete') desk.remove();
    else if (key === 'Escape' && desk.shown.open && onBoard) desk.deselect();
    else return this.#write(event, afterOne);
    return true;
  }

  endStroke(): void {
    if (this.#stroke) this.#desk.draw(this.#stroke);
    this.#stroke = undefined;
  }

  #extend(across: number, down: number): boolean {
    const desk = this.#desk;
    const place = shifted(desk.cursor, across, down);
    if (!isInside(place, desk.draft.size)) return true;
    (this.#stroke ??= { path: [desk.cursor] }).path.push(place);
    desk.cursor = place;
    desk.preview(this.#stroke);
    return true;
  }

  #travel(letter: string, shift: boolean): boolean {
    if (letter !== 'z' && letter !== 'y') return false;
    if (letter === 'z' && !shift) this.#desk.undo();
    else this.#desk.redo();
    return true;
  }

  /** A digit goes by its key's place too, since Shift may still be down after a drag. */
  #write({ key, code }: KeyboardEvent, afterOne: boolean): boolean {
    const desk = this.#desk;
    const isLetter = /^[a-g]$/i.test(key) && !takesNumber(desk.tool);
    const digit =
      isLetter || /^\d$/.test(key) ? Number.parseInt(key, 36) : Number(/^Digit(\d)$/.exec(code)?.[1]);
    if (Number.isNaN(digit)) return false;
    const isGiven = desk.tool.entry === 'digit';
    const isTeen = isGiven && afterOne && 10 + digit <= desk.draft.size;
    this.#afterOne = digit === 1 && !isTeen;
    if (isGiven && digit === 0 && !isTeen) desk.remove();
    else desk.write(isTeen ? 10 + digit : digit);
    return true;
  }
}
