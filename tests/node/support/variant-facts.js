// Checks the facts of a lesson's scene in a 9×9 killer or jigsaw. docs/course.md says what each kind claims.
import assert from 'node:assert/strict';

const indexOf = (name) => (Number(name.at(-3)) - 1) * 9 + Number(name.at(-1)) - 1;
const totalOf = (numbers) => numbers.reduce((total, number) => total + number, 0);
const without = (cells, others) => cells.filter((cell) => !others.includes(cell));
const sameSet = (a, b) => assert.deepEqual(new Set(a), new Set(b));

/** Gives a function that throws unless its fact holds in the position. */
export function variantFactChecker(sudoku, position) {
  const { solutions, solution } = sudoku.solve({ version: 2, puzzle: position.puzzle });
  assert.equal(solutions, 'one');
  assert.deepEqual(sudoku.check(position).mistakes, []);
  const { houses: cellsOf, peers } = sudoku.layout(position);
  const cages = (position.puzzle.killercage ?? []).map(({ cells, value }, index) => ({
    name: `killercage ${index + 1}`,
    cells: cells.map(indexOf),
    sum: Number(value),
  }));
  const written = position.puzzle.grid.flat().map(({ value }) => value);
  for (const name of position.placed ?? []) written[indexOf(name)] = Number(name[0]);

  const isOpen = (name) =>
    !written[indexOf(name)] &&
    !position.struck?.includes(name) &&
    peers[indexOf(name)].every((peer) => written[peer] !== Number(name[0]));
  const holds = (move) => (solution[indexOf(move)] === move.at(-5)) !== move.startsWith('-');
  const inHouses = (houses) => houses.flatMap((house) => cellsOf[house]);

  function cageOf({ cells, sums }) {
    const cage = cages.find((it) => it.cells.includes(indexOf(cells[0])));
    sameSet(cage.cells, cells.map(indexOf));
    if (sums.length > 0) assert.deepEqual(sums, [cage.sum]);
    return sudoku.combinations(position, cage.name);
  }

  /** Either the cages within the house leave the cell, or those that reach into it stick out by it. */
  function rest({ houses, cells, sums }) {
    const house = inHouses(houses);
    const isInnie = house.includes(indexOf(cells[0]));
    const chosen = cages.filter((cage) =>
      cage.cells[isInnie ? 'every' : 'some']((cell) => house.includes(cell)),
    );
    const covered = chosen.flatMap((cage) => cage.cells);
    sameSet([...without(house, covered), ...without(covered, house)], cells.map(indexOf));
    const caged = totalOf(chosen.map(({ sum }) => sum));
    assert.deepEqual(sums, isInnie ? [45, caged] : [caged, 45]);
    assert.equal(Number(solution[indexOf(cells[0])]), sums[0] - sums[1]);
  }

  const checks = {
    cage: cageOf,
    way: (fact) => assert.ok(cageOf(fact).some(({ digits }) => digits.join() === fact.sets.join())),
    ways: (fact) =>
      sameSet(
        cageOf(fact).map(({ digits }) => digits.join()),
        fact.sets.map(String),
      ),
    out: (fact) =>
      sameSet(
        cageOf(fact).flatMap(({ digits, possible }) => (possible ? [] : digits.join())),
        fact.sets.map(String),
      ),
    inside: ({ cells, houses }) => assert.deepEqual(without(cells.map(indexOf), inHouses(houses)), []),
    outside: ({ cells, houses }) =>
      assert.ok(cells.every((cell) => !inHouses(houses).includes(indexOf(cell)))),
    has: ({ digits, houses }) =>
      assert.deepEqual(
        without(
          digits,
          inHouses(houses).map((cell) => written[cell]),
        ),
        [],
      ),
    total: ({ sums, houses }) =>
      assert.deepEqual(sums, [totalOf(inHouses(houses).map((cell) => Number(solution[cell])))]),
    cages({ cells, sums }) {
      const chosen = cages.filter((cage) => cells.some((cell) => cage.cells.includes(indexOf(cell))));
      sameSet(
        chosen.flatMap((cage) => cage.cells),
        cells.map(indexOf),
      );
      assert.deepEqual(
        sums,
        chosen.map(({ sum }) => sum),
      );
    },
    rest,
    lines: ({ houses }) => assert.match(houses.join(''), /^(r\d)+$|^(c\d)+$/),
    regions: ({ houses }) => assert.match(houses.join(''), /^(b\d)+$/),
    spare({ houses, cells }) {
      const own = houses.filter((house) => house[0] === houses[0][0]);
      assert.equal(2 * own.length, houses.length);
      sameSet(without(inHouses(own), inHouses(without(houses, own))), cells.map(indexOf));
    },
    lacks: ({ digits: [digit], cells }) =>
      assert.ok(cells.every((cell) => !isOpen(`${digit}${cell}`) && written[indexOf(cell)] !== digit)),
    holds: ({ moves }) => assert.ok(moves.every((move) => written[indexOf(move)] === Number(move[0]))),
    move: ({ moves }) => assert.ok(moves.every((move) => isOpen(move.slice(-5)) && holds(move))),
    lure: ({ moves }) => assert.ok(moves.every((move) => isOpen(move.slice(-5))) && !moves.every(holds)),
    answer: ({ moves }) => assert.ok(moves.every(holds)),
  };
  return (fact) => checks[fact.kind](fact);
}
