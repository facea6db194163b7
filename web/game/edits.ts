// From a pen, a key and the selected cells to the move that they make.
import type { CandidateName } from '../../wasm/types.ts';
import { linksOf } from './annotations.ts';
import { bitOf, digitsIn } from './cells.ts';
import type { Game } from './game.ts';
import { type Move, type SingleMove, together } from './moves.ts';
import { type Square, squareAt } from './state.ts';

/** With automatic candidates `centre` strikes. `colour` is for cells, and `tint` for candidates. */
export type WritingPen = 'digit' | 'centre' | 'corner' | 'colour' | 'tint';

interface Switch {
  /** Whether the cell can take it. */
  fits(square: Square, cell: number): unknown;
  isOn(square: Square): unknown;
  move(cell: number): SingleMove;
}

function switchFor(game: Game, pen: Exclude<WritingPen, 'digit'>, key: number, colour: number): Switch {
  const { candidateName, cellName } = game.layout;
  const bit = bitOf(key);
  const note = (kind: 'mark' | 'corner' | 'strike', layer: 'marks' | 'corners' | 'struck'): Switch => ({
    // A strike on a candidate that is not on view would be found only later, as a mistake.
    fits: ({ digit }, cell) => !digit && (kind !== 'strike' || game.possibleDigits(cell) & bit),
    isOn: (square) => square[layer] & bit,
    move: (cell) => ({ kind, candidate: candidateName(cell, key) }),
  });
  switch (pen) {
    case 'centre':
      return game.settings.marks === 'auto' ? note('strike', 'struck') : note('mark', 'marks');
    case 'corner':
      return note('corner', 'corners');
    case 'colour':
      return {
        fits: () => true,
        isOn: ({ colours }) => colours.includes(key),
        move: (cell) => ({ kind: 'colour', cell: cellName(cell), colour: key }),
      };
    case 'tint':
      return {
        fits: (_, cell) => game.isOpen(candidateName(cell, key)),
        isOn: ({ tints }) => tints[key] === colour,
        move: (cell) => ({ kind: 'tint', candidate: candidateName(cell, key), colour }),
      };
  }
}

/** Turns it on wherever it is off. If it is on in every cell, turns it off. */
function switchAll({ state }: Game, cells: number[], { fits, isOn, move }: Switch): Move | undefined {
  const fitting = cells.filter((cell) => fits(squareAt(state, cell), cell));
  const off = fitting.filter((cell) => !isOn(squareAt(state, cell)));
  return together((off.length > 0 ? off : fitting).map(move));
}

/** `key` is a digit, or for the pen `colour` a colour. `colour` is the one that `tint` paints with. */
export function writing(
  game: Game,
  pen: WritingPen,
  cells: number[],
  key: number,
  colour = 1,
): Move | undefined {
  if (pen !== 'digit') return switchAll(game, cells, switchFor(game, pen, key, colour));
  const { arePeers, candidateName } = game.layout;
  // Among several cells, a digit that is already there is never written over.
  const free = cells.filter((cell) => {
    const { given, digit } = squareAt(game.state, cell);
    return cells.length > 1 ? !digit : !given && digit !== key;
  });
  // Cells that see each other cannot all have the digit, so the player means "it is one of these".
  if (free.some((cell) => free.some((other) => arePeers(cell, other)))) {
    return writing(
      game,
      game.settings.marks === 'own' && !game.settings.centred ? 'centre' : 'corner',
      free,
      key,
    );
  }
  return together(free.map((cell) => ({ kind: 'digit', candidate: candidateName(cell, key) })));
}

type Layer = WritingPen | 'link';

function linkErasures(game: Game, cells: number[]): SingleMove[] {
  const touches = (name: CandidateName): boolean => cells.includes(game.layout.candidateNamed(name).cell);
  return linksOf(game.state)
    .filter(({ from, to }) => touches(from) || touches(to))
    .map((link) => ({ kind: 'link', ...link }));
}

function erasuresIn(game: Game, layer: Exclude<Layer, 'link'>, cell: number): SingleMove[] {
  const { digit, given, marks, struck, corners, colours, tints } = squareAt(game.state, cell);
  const { candidateName, cellName } = game.layout;
  const erase: SingleMove[] = [{ kind: 'erase', cell: cellName(cell) }];
  switch (layer) {
    case 'digit':
      return digit && (!given || game.settings.editing) ? erase : [];
    case 'centre':
      return !digit && (game.settings.marks === 'own' ? marks : struck & game.possibleDigits(cell))
        ? erase
        : [];
    case 'corner':
      return digitsIn(digit ? 0 : corners).map((key) => ({
        kind: 'corner',
        candidate: candidateName(cell, key),
      }));
    case 'colour':
      return colours.map((colour) => ({ kind: 'colour', cell: cellName(cell), colour }));
    case 'tint':
      return Object.entries(tints).map(([key, colour]) => ({
        kind: 'tint',
        candidate: candidateName(cell, Number(key)),
        colour,
      }));
  }
}

function erasures(game: Game, layer: Layer, cells: number[]): SingleMove[] {
  return layer === 'link'
    ? linkErasures(game, cells)
    : cells.flatMap((cell) => erasuresIn(game, layer, cell));
}

const DRAWN_LAYERS: Layer[] = ['link', 'tint', 'colour'];

/** Clears one layer of the cells: the pen's own if it has anything, or else the uppermost that has. */
export function erasing(game: Game, pen: Layer, cells: number[]): Move | undefined {
  const layers: Layer[] = [pen, 'digit', 'centre', 'corner', ...DRAWN_LAYERS];
  return together(
    layers.map((layer) => erasures(game, layer, cells)).find((moves) => moves.length > 0) ?? [],
  );
}

/** Takes every colour and link off the board. */
export function clearingDrawings(game: Game): Move | undefined {
  return together(DRAWN_LAYERS.flatMap((layer) => erasures(game, layer, game.layout.cells)));
}

/** Marks every candidate, but for those that the player is known to have ruled out. */
export function filling(game: Game): Move | undefined {
  const { cells, candidateName } = game.layout;
  const marks = cells.flatMap((cell) => {
    const square = squareAt(game.state, cell);
    const done = square.digit || (square.marks && game.trustsMarks(square));
    return digitsIn(done ? 0 : game.openCandidates(cell)).map((digit) => candidateName(cell, digit));
  });
  return marks.length > 0 ? { kind: 'fill', marks } : undefined;
}
