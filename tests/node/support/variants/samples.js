// Seeded small puzzles for every kind of rule, each with all of its solutions by brute force.
import { bruteForce, meetsAll } from './brute-force.js';
import { conditionsOf, conditionsOfItem, layoutOf, range } from './meanings.js';
import { itemMakers } from './random-items.js';

/** Quicker than `seededRandom`, since most of the items that are drawn are thrown away. */
function diceOf(seed) {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 1);
  function below(limit) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  function shuffled(items) {
    const left = [...items];
    return items.map(() => left.splice(below(left.length), 1)[0]);
  }
  return { below, pick: (items) => items[below(items.length)], shuffled };
}

const ITEMS = Object.keys(itemMakers({}, {}));
const SIZES = [4, 6];

/**
 * `switches` are set before a solution is sought. Then come a `jigsaw`, `marks`, `items` of these kinds, and a
 * mark on every edge that calls for one under the rules in `negative`.
 */
export const RECIPES = {
  'other sizes': { sizes: [4, 5, 6] },
  jigsaw: { jigsaw: true, sizes: [4, 5, 6] },
  givenPencilMarks: { marks: true },
  'diagonal-': { switches: ['diagonal-'] },
  'diagonal+': { switches: ['diagonal+'] },
  antiknight: { switches: ['antiknight'] },
  antiking: { switches: ['antiking'], sizes: [5, 6] },
  disjointgroups: { switches: ['disjointgroups'] },
  nonconsecutive: { switches: ['nonconsecutive'], sizes: [5, 6] },
  'nonconsecutive with dots': { items: ['ratio'], negative: ['difference'] },
  'negative ratio': { items: ['ratio', 'difference'], negative: ['ratio'] },
  'negative xv': { negative: ['xv'] },
  ...Object.fromEntries(ITEMS.map((key) => [key, { items: [key] }])),
  'all Kropki dots': { negative: ['difference', 'ratio'] },
  'killer X': { switches: ['diagonal-', 'diagonal+'], items: ['killercage'] },
  'jigsaw with sums': { jigsaw: true, items: ['killercage', 'regionsumline', 'boxindexer'], sizes: [5, 6] },
  'mixed totals': { items: ['killercage', 'arrow', 'littlekillersum', 'xv', 'doublearrow', 'zipperline'] },
  'mixed lines': { switches: ['antiknight'], items: ['thermometer', 'renban', 'whispers', 'betweenline'] },
  'mixed marks': { marks: true, items: ['sandwichsum', 'skyscraper', 'minimum', 'maximum', 'odd', 'clone'] },
};

const digitsOf = (size) => range(size).map((index) => index + 1);

function randomSolution(puzzle, dice) {
  const conditions = conditionsOf(puzzle);
  for (;;) {
    const options = puzzle.grid.flat().map(() => dice.shuffled(digitsOf(puzzle.size)));
    const [solution] = bruteForce(conditions, options, { mostSolutions: 1, mostTrials: 50_000 }).solutions;
    if (solution) return solution;
  }
}

/** Two cells with one digit can trade regions. */
function cutJigsaw(puzzle, solution, dice) {
  for (let trades = 0; trades < puzzle.size; trades++) {
    const { cells, region } = layoutOf(puzzle);
    const first = dice.pick(cells);
    const second = dice.pick(cells.filter((cell) => cell !== first && solution[cell] === solution[first]));
    const entries = puzzle.grid.flat();
    [entries[first].region, entries[second].region] = [region(second), region(first)];
  }
}

function addMarks(puzzle, solution, dice) {
  puzzle.grid.flat().forEach((entry, cell) => {
    const isKept = (digit) => digit === solution[cell] || dice.below(2) === 0;
    if (dice.below(2) === 0) entry.givenPencilMarks = digitsOf(puzzle.size).filter(isKept);
  });
}

const placeOfItem = ({ cell, cells, lines }) => String(cell ?? cells?.toSorted() ?? lines);

function addItems(puzzle, key, count, solution, dice) {
  const layout = layoutOf(puzzle);
  const make = itemMakers(layout, dice)[key];
  const items = (puzzle[key] = []);
  for (let tries = 0; tries < 2000 && items.length < count; tries++) {
    const item = make();
    if (items.some((other) => placeOfItem(other) === placeOfItem(item))) continue;
    items.push(item);
    if (!meetsAll(conditionsOfItem(layout, key, item, puzzle), solution)) items.pop();
  }
}

/** Puts a mark on each edge where the negative rule would otherwise be broken. */
function addNegative(puzzle, key, solution) {
  const { nameOf } = layoutOf(puzzle);
  if (key === 'difference') puzzle.nonconsecutive = true;
  else puzzle.negative = [key];
  for (const { cells } of conditionsOf(puzzle).filter((condition) => !meetsAll([condition], solution))) {
    const [low, high] = cells.map((cell) => solution[cell]).toSorted();
    const value = { difference: '1', ratio: String(high / low), xv: low + high === 5 ? 'V' : 'X' }[key];
    (puzzle[key] ??= []).push({ cells: cells.map(nameOf), value });
  }
}

function randomRules(recipe, size, dice) {
  const { switches = [], items = [], negative = [] } = recipe;
  const puzzle = { size, grid: range(size).map(() => range(size).map(() => ({}))) };
  for (const key of switches) puzzle[key] = true;
  const solution = randomSolution(puzzle, dice);
  if (recipe.jigsaw) cutJigsaw(puzzle, solution, dice);
  if (recipe.marks) addMarks(puzzle, solution, dice);
  for (const key of items)
    addItems(puzzle, key, Math.ceil((size - 2 + dice.below(size)) / items.length), solution, dice);
  for (const key of negative) addNegative(puzzle, key, solution);
  return { puzzle, solution };
}

/** `givens` has a digit for each cell, or 0. */
function withGivens(puzzle, givens) {
  const entryOf = (entry, value) =>
    value ? { ...entry, value, given: true, givenPencilMarks: undefined } : entry;
  const grid = puzzle.grid.map((row, r) =>
    row.map((entry, c) => entryOf(entry, givens[r * puzzle.size + c])),
  );
  return { ...puzzle, grid };
}

/** Three puzzles with the same rules: one with several solutions if it can be had, one with one, and one with none. */
function samplesFrom({ puzzle, solution }, dice) {
  const conditions = conditionsOf(puzzle);
  const layout = layoutOf(puzzle);
  const givens = solution.map(() => 0);
  const search = () =>
    bruteForce(
      conditions,
      givens.map((digit) => (digit ? [digit] : digitsOf(puzzle.size))),
      { mostSolutions: 40, mostTrials: 30_000 },
    );
  const samples = [];
  const keep = (solutions) =>
    samples.push({ puzzle: withGivens(puzzle, givens), givens: [...givens], solutions });
  for (;;) {
    const { solutions, isWhole } = search();
    if (isWhole && (solutions.length === 1 || samples.length === 0)) keep(solutions);
    if (isWhole && solutions.length === 1) break;
    const blanks = layout.cells.filter((cell) => !givens[cell]);
    const doubtful = blanks.filter((cell) => solutions.some((other) => other[cell] !== solution[cell]));
    const cell = dice.pick(doubtful.length > 0 ? doubtful : blanks);
    givens[cell] = solution[cell];
  }

  // A given that breaks a rule at sight is bad input. So the wrong one goes where no item and no other given is near.
  const isSeen = (cell, digit) =>
    conditions.some(({ cells, holds }) => {
      const digits = cells.map((other) => (other === cell ? digit : givens[other]));
      if (!cells.includes(cell) || digits.filter(Boolean).length < Math.min(2, cells.length)) return false;
      return cells.length > 2 || !holds(digits);
    });
  const slips = layout.cells
    .flatMap((cell) => (givens[cell] ? [] : digitsOf(puzzle.size).map((digit) => [cell, digit])))
    .filter(([cell, digit]) => digit !== solution[cell] && !isSeen(cell, digit));
  if (slips.length > 0) {
    const [cell, digit] = dice.pick(slips);
    givens[cell] = digit;
    keep([]);
  }
  return samples;
}

/** @returns {{ puzzle: object, givens: number[], solutions: number[][] }[]} */
export function samplesOf(name, rounds, sizes = RECIPES[name].sizes ?? SIZES) {
  const recipe = RECIPES[name];
  return range(rounds).flatMap((round) =>
    sizes.flatMap((size) => {
      const dice = diceOf(`${name} ${size} ${round}`);
      return samplesFrom(randomRules(recipe, size, dice), dice);
    }),
  );
}
