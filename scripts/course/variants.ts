// The material of the lessons on killers and jigsaws. A lesson's two scenes are from one puzzle, since they share a board.
import type { Sudoku, VariantStep } from '../../wasm/types.ts';
import type { Lesson } from '../../web/course/lesson.ts';
import {
  EXERCISES,
  type Material,
  type StoredExercise,
  type StoredScene,
} from '../../web/course/material.ts';
import { type StoredPosition, variantPositionOf } from '../../web/course/variant-positions.ts';
import { cellName, cellNamed, CELLS, cellsOfHouse, CLASSIC_GRID, gridOf } from '../../web/game/cells.ts';
import { digitAt } from '../../web/game/positions.ts';
import { openCandidatesOf } from '../../web/game/state.ts';
import { type Cage, type Sample, Stock } from './variant-stock.ts';

type Scenes = Pick<Material, 'example' | 'trap'>;

const HOUSES = Object.keys(CLASSIC_GRID.houses).toSorted();
const HOUSE_TOTAL = 45;

const named = (cells: number[]): string => cells.map(cellName).join(' ');
const without = (cells: number[], others: number[]): number[] =>
  cells.filter((cell) => !others.includes(cell));
const writtenIn = ({ givens, placed }: StoredPosition, cell: number): number =>
  digitAt(givens, cell) || digitAt(placed, cell);
const movesOf = ({ place, remove }: VariantStep): string =>
  [...place, ...remove.map((name) => `-${name}`)].join(' ');
const answerIn = ({ solution }: Sample, cells: number[]): string =>
  `answer ${cells.map((cell) => `${solution[cell]}${cellName(cell)}`).join(' ')}`;

function firstOf<Item, Found>(items: Item[], use: (item: Item) => Found | undefined): Found | undefined {
  for (const item of items) {
    const found = use(item);
    if (found) return found;
  }
  return undefined;
}

function openIn({ sudoku }: Sample, stored: StoredPosition, cells: number[]): string[] {
  const position = variantPositionOf(stored);
  const open = openCandidatesOf(position, gridOf(position.puzzle, sudoku.layout(position)));
  return [...open].filter((name) => cells.includes(cellNamed(name.slice(1))));
}

/** A cage of two empty cells, one of whose sets a digit in its house rules out. */
function cageExample(
  sample: Sample,
  stored: StoredPosition,
  { name, cells, sum }: Cage,
): StoredScene | undefined {
  if (cells.length !== 2 || cells.some((cell) => writtenIn(stored, cell))) return undefined;
  const sets = sample.sudoku.combinations(variantPositionOf(stored), name);
  const [out, ...otherOuts] = sets.filter(({ possible }) => !possible);
  if (sets.length !== 2 || !out || otherOuts.length > 0) return undefined;
  const used = sets.flatMap(({ digits, possible }) => (possible ? digits : []));
  const struck = openIn(sample, stored, cells).filter((open) => !used.includes(Number(open[0])));
  return firstOf(HOUSES, (house) => {
    const inHouse = cellsOfHouse(house);
    const digit = out.digits.find((it) => inHouse.some((cell) => writtenIn(stored, cell) === it));
    const lost = cells.map((cell) =>
      struck.filter((open) => open.slice(1) === cellName(cell)).map(([it]) => it),
    );
    if (!digit || without(cells, inHouse).length > 0 || lost[0]?.join() !== lost[1]?.join()) return undefined;
    const facts = {
      cage: `cage =${sum} ${named(cells)}`,
      ways: `ways =${sum} ${sets.map(({ digits }) => digits.join('+')).join(' ')} ${named(cells)}`,
      inside: `inside ${named(cells)} ${house}`,
      has: `has ${digit} ${house}`,
      out: `out ${out.digits.join('+')} ${named(cells)}`,
      move: `move ${struck.map((open) => `-${open}`).join(' ')}`,
    };
    return { ...stored, facts };
  });
}

/** A cage of three cells with two sets, of which the first is not the true one. */
function cageTrap(sample: Sample, { name, cells, sum }: Cage): StoredScene | undefined {
  const sets = sample.sudoku.combinations(variantPositionOf(sample.start), name).map(({ digits }) => digits);
  const [first = [], second = []] = sets;
  const stray = cells.find((cell) => !first.includes(sample.solution[cell] ?? 0));
  if (cells.length !== 3 || sets.length !== 2 || stray === undefined) return undefined;
  const lost = second.filter((digit) => !first.includes(digit));
  const lure = cells.flatMap((cell) => lost.map((digit) => `${digit}${cellName(cell)}`));
  if (!lure.every((it) => openIn(sample, sample.start, cells).includes(it))) return undefined;
  const facts = {
    cage: `cage =${sum} ${named(cells)}`,
    way: `way =${sum} ${first.join('+')} ${named(cells)}`,
    lure: `lure ${lure.map((it) => `-${it}`).join(' ')}`,
    ways: `ways =${sum} ${sets.map((set) => set.join('+')).join(' ')} ${named(cells)}`,
    answer: answerIn(sample, [stray]),
  };
  return { ...sample.start, facts };
}

function cageScenes(sample: Sample): Scenes | undefined {
  const stored = sample.after(sample.path.filter(({ place }) => place.length > 0).slice(0, 10));
  const example = firstOf(sample.cages, (cage) => cageExample(sample, stored, cage));
  const trap = firstOf(sample.cages, (cage) => cageTrap(sample, cage));
  return example && trap && { example, trap };
}

/** A house that the cages lying mostly within it cover, but for so many cells on each side. */
function coverOf({ cages }: Sample, innieCount: number, outieCount: number, kinds: string) {
  return firstOf(
    HOUSES.filter((house) => kinds.includes(house.charAt(0))),
    (house) => {
      const inHouse = cellsOfHouse(house);
      const chosen = cages.filter(({ cells }) => {
        const inside = cells.length - without(cells, inHouse).length;
        return outieCount === 0
          ? inside === cells.length
          : innieCount === 0
            ? inside > 0
            : 2 * inside > cells.length;
      });
      const covered = chosen.flatMap(({ cells }) => cells);
      const [innies, outies] = [without(inHouse, covered), without(covered, inHouse)];
      if (innies.length !== innieCount || outies.length !== outieCount) return undefined;
      return {
        house,
        odd: [...innies, ...outies],
        sum: chosen.reduce((total, { sum }) => total + sum, 0),
        total: `total =${HOUSE_TOTAL} ${house}`,
        cages: `cages ${chosen.map(({ sum }) => `=${sum}`).join(' ')} ${named(covered)}`,
      };
    },
  );
}

function sumScenes(sample: Sample): Scenes | undefined {
  const [inner, outer, mixed] = [
    coverOf(sample, 1, 0, 'b'),
    coverOf(sample, 0, 1, 'rc'),
    coverOf(sample, 1, 1, 'b'),
  ];
  if (!inner || !outer || !mixed || mixed.sum >= HOUSE_TOTAL || inner.odd[0] === outer.odd[0])
    return undefined;
  const example = {
    house: inner.total,
    cages: inner.cages,
    rest: `rest =${HOUSE_TOTAL} =${inner.sum} ${inner.house} ${named(inner.odd)}`,
    move: answerIn(sample, inner.odd).replace('answer', 'move'),
    other: outer.total,
    cover: outer.cages,
    excess: `rest =${outer.sum} =${HOUSE_TOTAL} ${outer.house} ${named(outer.odd)}`,
    outie: answerIn(sample, outer.odd).replace('answer', 'move'),
  };
  const trap = {
    house: mixed.total,
    cages: mixed.cages,
    lure: `lure ${HOUSE_TOTAL - mixed.sum}${named(mixed.odd.slice(0, 1))}`,
    stray: `outside ${named(mixed.odd.slice(1))} ${mixed.house}`,
    answer: answerIn(sample, mixed.odd),
  };
  return { example: { ...sample.start, facts: example }, trap: { ...sample.start, facts: trap } };
}

function leftoverScenes(sample: Sample): Scenes | undefined {
  const { path, start } = sample;
  const at = path.findIndex(({ technique }) => technique === 'leftovers');
  const [step, stored] = [path[at], sample.after(path.slice(0, at), true)];
  const [base, cover] = step?.pattern.parts ?? [];
  if (!step || !base || !cover || base.houses.length !== 2 || base.cells.length > 3) return undefined;
  const [lines, regions] = base.houses[0]?.startsWith('b') ? [cover, base] : [base, cover];
  const shared = {
    lines: `lines ${lines.houses.join(' ')}`,
    regions: `regions ${regions.houses.join(' ')}`,
    a: `spare ${[...lines.houses, ...regions.houses, ...lines.cells].join(' ')}`,
    b: `spare ${[...regions.houses, ...lines.houses, ...regions.cells].join(' ')}`,
  };
  const lacks = `lacks ${step.remove[0]?.[0]} ${base.cells.join(' ')}`;
  const trap = firstOf([...base.cells, ...cover.cells], (holder) => {
    const digit = writtenIn(start, cellNamed(holder));
    const others = (base.cells.includes(holder) ? cover : base).cells.map(cellNamed);
    const right = others.filter((cell) => sample.solution[cell] === digit && !writtenIn(start, cell));
    const lure = openIn(sample, start, without(others, right)).find((name) => name[0] === String(digit));
    if (!lure || right.length === 0) return undefined;
    return {
      ...shared,
      holds: `holds ${digit}${holder}`,
      lure: `lure ${lure}`,
      answer: answerIn(sample, right),
    };
  });
  const example = { ...stored, facts: { ...shared, lacks, move: `move ${movesOf(step)}` } };
  return trap && { example, trap: { ...start, facts: trap } };
}

/** A position in which the lesson's technique is the first hint. The later exercises of a killer are further on. */
function exerciseIn(
  sample: Sample,
  { technique, variant, shows }: Lesson,
  index: number,
): StoredExercise | undefined {
  const { path } = sample;
  const placings = path.filter(({ place }) => place.length > 0);
  const stored =
    variant === 'jigsaw'
      ? sample.after(
          path.slice(
            0,
            path.findIndex((step) => step.technique === technique),
          ),
          true,
        )
      : sample.after(placings.slice(0, shows === 'none' ? 0 : 8 * index));
  const [step] = sample.sudoku.hint(variantPositionOf(stored), { techniques: [technique] }).steps;
  if (step?.technique !== technique || step.place.length > 0 !== (shows === 'none')) return undefined;
  const houses = step.pattern.parts.flatMap((part) => (part.role === 'base' ? part.houses : []));
  return houses.length <= (variant === 'jigsaw' ? 2 : 1) ? { ...stored, intended: movesOf(step) } : undefined;
}

const RECIPES = {
  'cage-combination': { grade: 'easy', scenes: cageScenes },
  innies: { grade: 'medium', scenes: sumScenes },
  leftovers: { grade: 'hard', scenes: leftoverScenes },
} as const;

export function pickVariantMaterial(sudoku: Sudoku, lesson: Lesson): Material {
  const { grade, scenes } = RECIPES[lesson.id as keyof typeof RECIPES];
  const stock = new Stock(sudoku, lesson.variant ?? 'killer', grade);
  return {
    ...stock.first(scenes),
    exercises: CELLS.slice(0, EXERCISES + 1).map((index) =>
      stock.first((sample) => exerciseIn(sample, lesson, index)),
    ),
    puzzle: stock.first(({ start }) =>
      sudoku.rate(variantPositionOf(start)).hardest === lesson.technique ? start : undefined,
    ),
  };
}
