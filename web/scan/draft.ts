// A reading while a person checks and mends it.
import type { CellName, Position, Reading } from '../../wasm/types.ts';
import { cellName, columnOf, rowOf } from '../game/cells.ts';

export const BLANK = '.';
const NO_MARKS = BLANK.repeat(9);

export interface DraftCell {
  value: string;
  /** The player's digit, and not a given. */
  mine: boolean;
  /** Nine characters, each its digit or a blank. They count only while the cell has no value. */
  marks: string;
  doubtful: boolean;
}

export class Draft {
  readonly cells: DraftCell[];
  selected = 0;
  /** Whether the person has changed any cell. */
  changed = false;
  /** Whether the picture showed pencil marks. */
  readonly hasMarks: boolean;
  /** Whether digits change the selected cell's marks, and not its value. */
  marking = false;

  constructor({ givens, placed, marks, doubtful }: Reading) {
    this.hasMarks = marks !== undefined;
    this.cells = Array.from(givens, (given, index) => {
      const own = placed?.[index] ?? BLANK;
      return {
        value: own === BLANK ? given : own,
        mine: own !== BLANK,
        marks: marks?.slice(9 * index, 9 * index + 9) ?? NO_MARKS,
        doubtful: doubtful.includes(cellName(index)),
      };
    });
    this.select(
      Math.max(
        this.cells.findIndex((cell) => cell.doubtful),
        0,
      ),
    );
  }

  get current(): DraftCell {
    return this.cells[this.selected] as DraftCell;
  }

  get doubtful(): CellName[] {
    return this.cells.flatMap((cell, index) => (cell.doubtful ? [cellName(index)] : []));
  }

  get doubts(): number {
    return this.doubtful.length;
  }

  get allMine(): boolean {
    return this.cells.every(({ value, mine }) => mine || value === BLANK);
  }

  get position(): Position {
    const line = (mine: boolean) =>
      this.cells.map((cell) => (cell.mine === mine ? cell.value : BLANK)).join('');
    const candidates = this.cells.map((cell) => (cell.value === BLANK ? cell.marks : NO_MARKS)).join('');
    return { givens: line(false), placed: line(true), ...(/\d/.test(candidates) && { candidates }) };
  }

  select(index: number): void {
    this.selected = index;
    this.marking = this.current.value === BLANK && this.current.marks !== NO_MARKS;
  }

  /** Settles the selected cell. From a doubtful one it moves on to the next, so that each takes one tap. */
  enter(value: string): void {
    if (this.marking && value !== BLANK) return this.#toggleMark(value);
    const cell = this.current;
    const next = this.cells.findIndex((other) => other.doubtful && other !== cell);
    const movesOn = cell.doubtful && next >= 0;
    this.changed ||= cell.value !== value;
    Object.assign(cell, { value, doubtful: false, mine: cell.mine && value !== BLANK });
    if (movesOn) this.select(next);
  }

  #toggleMark(digit: string): void {
    const cell = this.current;
    const marks = [...cell.marks];
    marks[Number(digit) - 1] = marks.includes(digit) ? BLANK : digit;
    Object.assign(cell, { value: BLANK, mine: false, marks: marks.join(''), doubtful: false });
    this.changed = true;
  }

  toggleMine(): void {
    this.current.mine = !this.current.mine;
    this.changed = true;
  }

  toggleAllMine(): void {
    const mine = !this.allMine;
    for (const cell of this.cells) cell.mine = mine && cell.value !== BLANK;
    this.changed = true;
  }

  move(across: number, down: number): void {
    this.select(9 * ((rowOf(this.selected) + down + 9) % 9) + ((columnOf(this.selected) + across + 9) % 9));
  }
}
