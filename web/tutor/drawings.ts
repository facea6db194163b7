// Steps and the nodes of their proofs, as drawings.
import type {
  CandidateName,
  HouseName,
  MoveName,
  Passage,
  PatternLink,
  PatternPart,
  ProofNode,
  Sentence,
  SetName,
  Step,
} from '../../wasm/types.ts';
import {
  type Area,
  type AreaRole,
  type Arrow,
  type Band,
  type Drawing,
  drawingOf,
  type MarkRole,
  ringed,
} from '../board/drawing.ts';
import { CLASSIC_GRID, type Grid } from '../game/cells.ts';
import type { AnyPosition } from '../game/positions.ts';
import { holderOf, openCandidatesOf, squareAt, stateOf } from '../game/state.ts';

/** With more sets than this, shading their houses would cover the board. */
const MOST_SETS_SHADED = 4;

type Marks = [CandidateName, MarkRole][];

/** The cell of a candidate, or the house of a digit's set. */
const afterDigit = (name = ''): string => name.replace(/^\d+/, '');

const marked = (names: CandidateName[], role: MarkRole): Marks => names.map((name) => [name, role]);

export function whereDrawing(houses: HouseName[], grid = CLASSIC_GRID): Drawing {
  return drawingOf({
    areas: houses.map((house) => ({ cells: grid.cellsOfHouse(house), role: 'where', outlined: true })),
  });
}

function areasOfPart({ role, cells, houses, candidates }: PatternPart, grid: Grid): Area[] {
  const areas = houses.map((house) => ({ cells: grid.cellsOfHouse(house), role, outlined: true }));
  const badgesSuffice =
    candidates.length > 0 && (role === 'on' || role === 'off' || (houses.length > 1 && role !== 'outline'));
  if (badgesSuffice) return areas;
  return [...areas, { cells: cells.map(grid.cellNamed), role, outlined: role === 'outline' }];
}

/** The sentences that follow a chain. The first has the number 1, in the text and on the board. */
export const linkSentences = (sentences: Sentence[]): Sentence[] => sentences.filter(({ links }) => links);

const leavesItsCell = ({ from, to }: PatternLink): boolean => afterDigit(from[0]) !== afterDigit(to[0]);

/** A sentence's number goes on the last of its links that has room for one. */
function numberedArrows(links: PatternLink[], sentences: Sentence[]): Arrow[] {
  const bearers = linkSentences(sentences).map(
    ({ links: own = [] }) => own.findLast((at) => links[at] && leavesItsCell(links[at])) ?? own[0],
  );
  return links.map((link, at) => ({ ...link, number: bearers.indexOf(at) + 1 || undefined }));
}

function patternDrawing({ pattern: { parts, links }, words }: Step, grid: Grid): Drawing {
  const areas = parts.flatMap((part) => areasOfPart(part, grid));
  // Beside arrows, the outline of a house would be taken for one more of them.
  if (links.length > 0) for (const area of areas) area.outlined &&= area.role === 'outline';
  const sets = new Set(parts.filter(({ role }) => role === 'outline').map(({ cells }) => cells.join()));
  for (const { through } of links) {
    if (!through?.length || sets.has(through.join())) continue;
    sets.add(through.join());
    areas.push({ cells: through.map(grid.cellNamed), role: 'outline', outlined: true });
  }
  const inSets = new Set(areas.filter(({ role }) => role === 'outline').flatMap(({ cells }) => cells));
  for (const area of areas) if (!area.outlined) area.cells = area.cells.filter((cell) => !inSets.has(cell));
  const nodes = new Map(links.flatMap(({ from, to }) => [from, to]).map((node) => [node.join(), node]));
  const groups = [...nodes.values()].filter((node) => node.length > 1);
  // Read along its arrows, a strong link leads to what is true and a weak link to what is false.
  const linked = links.flatMap(({ from, to, strong }) => [
    ...marked(from, strong ? 'off' : 'key'),
    ...marked(to, strong ? 'key' : 'off'),
  ]);
  const partMarks = (outlines: boolean): Marks =>
    parts
      .filter(({ role }) => (role === 'outline') === outlines)
      .flatMap((part) => marked(part.candidates, part.role));
  return {
    areas,
    bands: groups.map((candidates) => ({ candidates, role: 'group' })),
    arrows: numberedArrows(links, words.sentences ?? []),
    marks: new Map([...partMarks(true), ...linked, ...partMarks(false)]),
  };
}

const isCellSet = (set: SetName): boolean => set.startsWith('r');

export function membersOf(set: SetName, grid = CLASSIC_GRID): CandidateName[] {
  if (isCellSet(set)) return grid.digits.map((digit) => `${digit}${set}`);
  return grid.cellsOfHouse(afterDigit(set)).map((cell) => grid.candidateName(cell, Number.parseInt(set)));
}

/** A slot's stripe joins only the candidates that the count is about, so that it strikes through no others. */
function countDrawing(
  needs: SetName[],
  slots: (SetName | CandidateName[])[],
  open: Set<CandidateName>,
  removed: CandidateName[],
  grid: Grid,
): Drawing {
  const drawing = drawingOf();
  const shadeHouses = needs.length + slots.length <= MOST_SETS_SHADED;
  const draw = (set: SetName, role: Band['role'] & MarkRole): void => {
    const candidates = membersOf(set, grid).filter((name) =>
      role === 'base' ? open.has(name) : drawing.marks.has(name) || removed.includes(name),
    );
    if (isCellSet(set)) drawing.areas.push({ cells: [grid.cellNamed(set)], role, outlined: true });
    else if (shadeHouses)
      drawing.areas.push({ cells: grid.cellsOfHouse(afterDigit(set)), role, outlined: true });
    else if (candidates.length > 0) drawing.bands.push({ candidates, role });
    if (role === 'base') for (const name of candidates) drawing.marks.set(name, role);
  };
  for (const set of new Set(needs)) draw(set, 'base');
  for (const set of new Set(slots)) {
    if (typeof set === 'string') draw(set, 'cover');
  }
  return drawing;
}

function concluded(drawing: Drawing, place: CandidateName[], remove: CandidateName[]): Drawing {
  return {
    ...drawing,
    marks: new Map([...drawing.marks, ...marked(remove, 'remove'), ...marked(place, 'place')]),
  };
}

/** For a single, the digits on the board that shut out the rest of its set. */
function witnesses([node, ...others]: ProofNode[], position: AnyPosition, grid: Grid): Area[] {
  if (!node || !('only' in node) || others.length > 0) return [];
  const state = stateOf(position, grid);
  const cells = membersOf(node.only, grid)
    .map(grid.candidateNamed)
    .filter(({ cell }) => !squareAt(state, cell).digit)
    .flatMap(({ cell, digit }) => holderOf(state, cell, digit, grid) ?? []);
  return [...new Set(cells)].map((cell) => ({ cells: [cell], role: 'cover', outlined: true }));
}

/** A bare count's pattern leaves out its slots, which its proof has. */
export function isDrawnAsCount({ technique, pattern }: Step): boolean {
  return technique === 'count' || pattern.parts.length + pattern.links.length === 0;
}

export const needsOf = (proof: ProofNode[]): SetName[] =>
  proof.flatMap((node) => ('needs' in node ? node.needs : 'only' in node ? node.only : []));

export function stepDrawing(step: Step, position: AnyPosition, grid = CLASSIC_GRID): Drawing {
  const { proof, place, remove } = step;
  const slots = proof.flatMap((node) => ('slots' in node ? node.slots : []));
  const drawing = isDrawnAsCount(step)
    ? countDrawing(needsOf(proof), slots, openCandidatesOf(position, grid), remove, grid)
    : patternDrawing(step, grid);
  drawing.areas.push(...witnesses(proof, position, grid));
  return concluded(drawing, place, remove);
}

/** `open` is what is still possible when the proof comes to this passage. */
export function passageDrawing(
  { needs, slots, forced, removed, contradiction }: Passage,
  open: Set<CandidateName>,
  grid = CLASSIC_GRID,
): Drawing {
  const drawing = concluded(countDrawing(needs, slots, open, removed, grid), forced, removed);
  if (!contradiction) return drawing;
  return {
    ...drawing,
    areas: drawing.areas.map((area) => (area.role === 'base' ? { ...area, role: 'wrong' } : area)),
  };
}

/** A move alone, with its cell ringed. `position` adds the digit there that rules it out at sight, if one does. */
export function moveDrawing(
  move: MoveName,
  role: AreaRole = 'where',
  position?: AnyPosition,
  grid = CLASSIC_GRID,
): Drawing {
  const strike = move.startsWith('-');
  const name = move.replace('-', '');
  const { cell, digit } = grid.candidateNamed(name);
  const holder = position && !strike ? holderOf(stateOf(position, grid), cell, digit, grid) : undefined;
  return drawingOf({
    areas: ringed(holder === undefined ? [cell] : [cell, holder], role),
    marks: new Map([[name, strike ? 'remove' : role === 'wrong' ? 'off' : 'key']]),
  });
}
