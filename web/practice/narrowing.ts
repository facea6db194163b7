// What a narrowed view keeps of the board: enough to find a step in, and more than the step itself.
import type { Step } from '../../wasm/types.ts';
import { CLASSIC_GRID, type Grid } from '../game/cells.ts';
import type { Narrowing } from '../game/exercise.ts';
import { isSingle } from '../tutor/steps.ts';

/** A pattern that reaches into more boxes than this would leave little to dim, so only its own cells are kept. */
const MOST_BOXES = 5;

/** What matters for a single is the digits that shut it in. */
function singleNarrowing({ technique, place: [name = ''], pattern }: Step, grid: Grid): Narrowing {
  const { candidateNamed, cellName, cellsOfHouse, peersOf } = grid;
  const { cell, digit } = candidateNamed(name);
  const house = pattern.parts.flatMap(({ houses }) => houses).flatMap(cellsOfHouse);
  const cells = (house.length > 0 ? house : [cell, ...peersOf(cell)]).map(cellName);
  return technique === 'hidden-single' ? { cells, digits: [digit] } : { cells };
}

export function narrowingOf(step: Step, grid = CLASSIC_GRID): Narrowing {
  const { candidateNamed, cellName, cellNamed, cellsOfHouse } = grid;
  const {
    pattern: { parts, links },
    place,
    remove,
  } = step;
  if (isSingle(step)) return singleNarrowing(step, grid);
  const inPattern = [
    ...parts.flatMap((part) => part.candidates),
    ...links.flatMap(({ from, to }) => from.concat(to)),
  ];
  const candidates = [...inPattern, ...place, ...remove].map(candidateNamed);
  const digits = [...new Set(candidates.map(({ digit }) => digit))];
  if (digits.length === 1 && place.length === 0) return { digits };
  const inHouses = parts.flatMap(({ houses }) => houses).flatMap(cellsOfHouse);
  const others = [
    ...candidates.map(({ cell }) => cell),
    ...parts.flatMap(({ cells }) => cells).map(cellNamed),
  ].filter((cell) => !inHouses.includes(cell));
  const boxes = grid.digits
    .map((box) => cellsOfHouse(`b${box}`))
    .filter((box) => box.some((cell) => others.includes(cell)));
  return {
    cells: [...new Set([...inHouses, ...(boxes.length <= MOST_BOXES ? boxes.flat() : others)])].map(cellName),
  };
}
