// The board at one step of a scene: the facts that the step states, over those of earlier steps that last.
import type { CellName, HouseName } from '../../wasm/types.ts';
import { type AreaRole, type Drawing, drawingOf, type MarkRole, ringed } from '../board/drawing.ts';
import { cellName, cellNamed, CELLS, cellsOfHouse, sketchOf } from '../game/cells.ts';
import type { AnyPosition } from '../game/positions.ts';
import { openCandidatesOf, squareAt, stateOf } from '../game/state.ts';
import type { Scene as Picture } from '../tutor/card.ts';
import { candidateIn, cellIn, denies, digitIn, type Fact } from './facts.ts';
import type { Lesson, Text } from './lesson.ts';
import { type Scene, sceneOf } from './material.ts';
import { factsStatedIn } from './telling.ts';

/** Whether a fact belongs to one step of an argument, and would mislead in the next. */
const passes = ({ kind, cells, houses, moves }: Fact): boolean =>
  kind === 'case' ||
  kind === 'blind' ||
  (kind === 'lure' && !moves.some(denies)) ||
  (kind === 'inside' && houses.length > cells.length);

class Painter {
  readonly drawing = drawingOf();
  /** The digits that the steps so far have written. */
  readonly written: string[] = [];
  readonly open: Set<string>;
  readonly #position: AnyPosition;
  readonly #marksOptions: boolean;
  readonly #onlyDigit: number | undefined;

  constructor(position: AnyPosition, marksOptions: boolean, onlyDigit: number | undefined) {
    this.open = openCandidatesOf(position);
    this.#position = position;
    this.#marksOptions = marksOptions;
    this.#onlyDigit = onlyDigit;
  }

  paint(fact: Fact): void {
    const { digits, houses, cells, others, moves } = fact;
    switch (fact.kind) {
      case 'inside':
        if (this.#onlyDigit) this.#markOpen([this.#onlyDigit], cells, 'key');
        else this.#ring(cells, 'key');
        return this.#houses(houses, 'cover');
      case 'gaps':
        this.#ring(cells, 'key');
        return this.#houses(houses, 'base');
      case 'missing':
      case 'wants':
        return this.#houses(houses, 'base');
      case 'has': {
        const state = stateOf(this.#position);
        const holders = houses
          .flatMap(cellsOfHouse)
          .filter((cell) => digits.includes(squareAt(state, cell).digit));
        this.drawing.areas.push({ cells: holders, role: 'cover', outlined: false });
        return this.#houses(houses, 'cover');
      }
      case 'blocks':
        this.#mark(
          others.map((cell) => `${digits[0]}${cell}`),
          'remove',
        );
        this.#ring(cells, 'on');
        return this.#houses(houses, 'cover');
      case 'places':
        this.#markOpen(digits, cells, 'key');
        return this.#houses(houses, 'base');
      case 'options':
        if (this.#marksOptions) this.#markOpen(digits, cells, 'key');
        return this.#ring(cells, 'key');
      case 'either':
        if (this.drawing.arrows.length === 0) this.#markOpen(digits, cells, 'on');
        return this.#ring(cells, 'on');
      case 'pairs':
        return this.#ring(cells, 'on');
      case 'sees':
        if (digits.length === 0) return this.#ring(cells, 'extra');
        this.#markOpen(digits, others, 'remove');
        return this.#ring(others, 'wrong');
      case 'blind':
        return this.#ring([...cells, ...others], 'extra');
      case 'colours':
        this.drawing.bands = houses.map((house) => ({
          candidates: cellsOfHouse(house)
            .map((cell) => `${digits[0]}${cellName(cell)}`)
            .filter((name) => this.open.has(name)),
          role: 'base',
        }));
        this.#markOpen(digits, cells, 'on');
        return this.#markOpen(digits, others, 'off');
      case 'slots':
        for (const slot of fact.slots) this.#markOpen([Number(slot[0])], cells, 'key');
        return this.#houses(
          fact.slots.map((slot) => slot.slice(1)),
          'cover',
        );
      case 'case':
      case 'chain':
        return this.#follow(moves);
      case 'move':
        return moves.some(denies) ? this.#strike(fact) : this.#write(fact);
      case 'lure':
        if (moves.some(denies)) return this.#strike(fact);
        this.written.push(...moves);
        return this.#ring(cells, 'wrong');
      case 'answer':
        return this.#write(fact);
      default:
        return this.#paintVariant(fact);
    }
  }

  /** The facts about cages and regions. Arithmetic is left to the words. */
  #paintVariant(fact: Fact): void {
    const { houses, cells } = fact;
    switch (fact.kind) {
      case 'cage':
        return this.#add([{ cells: cells.map(cellNamed), role: 'key', outlined: false }]);
      case 'total':
        // Each house begins a sum of its own.
        this.drawing.areas = [];
        return this.#houses(houses, 'base');
      case 'cages':
        return this.#add([{ cells: cells.map(cellNamed), role: 'cover', outlined: false }]);
      case 'lines':
        return this.#add([{ cells: houses.flatMap(cellsOfHouse), role: 'base', outlined: true }]);
      case 'regions':
        return this.#add([{ cells: this.#cellsOfRegions(houses), role: 'cover', outlined: false }]);
      case 'spare':
        return this.#ring(cells, houses[0]?.startsWith('b') ? 'extra' : 'key');
      case 'outside':
        return this.#ring(cells, 'extra');
      case 'holds':
        return this.#ring(cells, 'on');
      default:
    }
  }

  #cellsOfRegions(houses: HouseName[]): number[] {
    const { regions } = sketchOf(this.#position.puzzle);
    return CELLS.filter((cell) => houses.includes(`b${Number(regions[cell]) + 1}`));
  }

  #ring(cells: CellName[], role: AreaRole): void {
    this.#add(ringed(cells.map(cellNamed), role));
  }

  #houses(houses: string[], role: AreaRole): void {
    this.#add(houses.map((house) => ({ cells: cellsOfHouse(house), role, outlined: true })));
  }

  /** A later outline of the same cells takes the place of an earlier one. */
  #add(areas: Drawing['areas']): void {
    for (const area of areas) {
      const earlier = this.drawing.areas.filter(({ cells }) => cells.join() !== area.cells.join());
      this.drawing.areas = [...earlier, area];
    }
  }

  #mark(candidates: string[], role: MarkRole): void {
    for (const name of candidates) this.drawing.marks.set(name, role);
  }

  /** `key` is the plainest mark, and covers no other. */
  #markOpen(digits: number[], cells: CellName[], role: MarkRole): void {
    const names = digits.flatMap((digit) => cells.map((cell) => `${digit}${cell}`));
    const free = (name: string): boolean => role !== 'key' || !this.drawing.marks.has(name);
    this.#mark(
      names.filter((name) => this.open.has(name) && free(name)),
      role,
    );
  }

  #follow(moves: string[]): void {
    for (const [at, move] of moves.entries()) {
      this.#mark([candidateIn(move)], denies(move) ? 'off' : 'on');
      const next = moves[at + 1];
      if (next)
        this.drawing.arrows.push({
          from: [candidateIn(move)],
          to: [candidateIn(next)],
          strong: denies(move),
        });
    }
  }

  #strike({ moves, cells }: Fact): void {
    this.#mark(moves.map(candidateIn), 'remove');
    this.#ring(cells, 'wrong');
  }

  #write({ moves, cells }: Fact): void {
    this.written.push(...moves);
    this.#ring(cells, 'on');
  }
}

/** For a lesson that shows the candidates of one digit alone, that digit. */
export function onlyDigitIn(lesson: Lesson, which: 'example' | 'trap'): number | undefined {
  const { move, lure } = sceneOf(lesson, which).facts;
  return lesson.shows === 'digit' ? (move ?? lure)?.digits[0] : undefined;
}

/** `steps` are those so far. The last of them is the one on view. */
export function pictureOf(lesson: Lesson, { position, facts }: Scene, steps: Text[]): Picture {
  const onlyDigit = onlyDigitIn(lesson, facts.move ? 'example' : 'trap');
  // Where one candidate among a cell's is to be placed, marking them all would hide it.
  const strikes = (facts.move ?? facts.lure)?.moves.some(denies) ?? false;
  const painter = new Painter(position, strikes || lesson.shows === 'none', onlyDigit);
  const { drawing, written, open } = painter;
  // A step may speak of the cell before it says what goes there.
  if (steps.some(([english]) => english.includes('{move.cells}')))
    drawing.areas.push(...ringed(facts.move?.cells.map(cellNamed) ?? [], 'where'));
  for (const step of steps) {
    for (const fact of factsStatedIn(step).flatMap((name) => facts[name] ?? [])) {
      if (step === steps.at(-1) || !passes(fact)) painter.paint(fact);
    }
  }
  // Beside arrows, the outline of a house would be taken for one more of them.
  if (drawing.arrows.length > 0) for (const area of drawing.areas) area.outlined &&= area.cells.length === 1;
  // A killer starts with every candidate in every cell, and only those of the cage matter.
  const isShown = (name: string): boolean =>
    lesson.shows === 'all' ? (facts.cage?.cells.includes(cellIn(name)) ?? true) : digitIn(name) === onlyDigit;
  const excluded = [...open].filter((name) => !isShown(name));
  return { position, drawing, excluded, assumed: written };
}
