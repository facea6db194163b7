// What the tutor asks the board to draw. The engine turns steps and passages into drawings: see core/draw.
import type {
  CandidateName,
  HouseName,
  MoveName,
  Passage,
  ProofNode,
  Sentence,
  SetName,
  Step,
} from '../../wasm/types.ts';
import { type AreaRole, type Drawing, drawingOf, type MarkRole, ringed } from '../board/drawing.ts';
import { CLASSIC_GRID, type Grid } from '../game/cells.ts';
import type { AnyPosition } from '../game/positions.ts';
import { holderOf, stateOf } from '../game/state.ts';

export function whereDrawing(houses: HouseName[], grid = CLASSIC_GRID): Drawing {
  return drawingOf({
    areas: houses.map((house) => ({ cells: grid.cellsOfHouse(house), role: 'where', outlined: true })),
  });
}

/** A step that rests on one cage or line names it at this stage, so that is shown in place of its boxes. */
export function lookForDrawing({ pattern: { parts }, words }: Step, grid: Grid): Drawing {
  const [part] = parts;
  if (parts.length !== 1 || part?.name !== 'rule') return whereDrawing(words.whereHouses, grid);
  return drawingOf({ areas: [{ cells: part.cells.map(grid.cellNamed), role: 'where', outlined: true }] });
}

/** The sentences that follow a chain. The first has the number 1, in the text and on the board. */
export const linkSentences = (sentences: Sentence[]): Sentence[] => sentences.filter(({ links }) => links);

export function membersOf(set: SetName, grid = CLASSIC_GRID): CandidateName[] {
  if (set.startsWith('r')) return grid.digits.map((digit) => `${digit}${set}`);
  const house = set.replace(/^\d+/, '');
  return grid.cellsOfHouse(house).map((cell) => grid.candidateName(cell, Number.parseInt(set)));
}

/** Such a step's legend speaks of needs and slots. */
export function isDrawnAsCount({ technique, pattern }: Step): boolean {
  return technique === 'count' || pattern.parts.length + pattern.links.length === 0;
}

export const needsOf = (proof: ProofNode[]): SetName[] =>
  proof.flatMap((node) => ('needs' in node ? node.needs : 'only' in node ? node.only : []));

/** A conclusion shows at once, without waiting for the engine. */
function conclusion(place: CandidateName[], remove: CandidateName[]): Drawing['marks'] {
  return new Map<CandidateName, MarkRole>([
    ...remove.map((name) => [name, 'remove'] as const),
    ...place.map((name) => [name, 'place'] as const),
  ]);
}

export function stepDrawing(step: Step, position: AnyPosition): Drawing {
  return drawingOf({ subject: { step, position }, marks: conclusion(step.place, step.remove) });
}

/** `open` is what is still possible when the proof comes to this passage. */
export function passageDrawing(passage: Passage, open: Set<CandidateName>): Drawing {
  return drawingOf({
    subject: { passage: { ...passage, inside: [], parts: [] }, open: [...open] },
    marks: conclusion(passage.forced, passage.removed),
  });
}

/** The links of a drawing, and whether it has slots. The legend needs these before the engine has drawn it. */
export function strokesIn({ subject, arrows, areas, bands }: Drawing): {
  links: { strong: boolean }[];
  slots: boolean;
} {
  if (!subject) return { links: arrows, slots: [...areas, ...bands].some(({ role }) => role === 'cover') };
  if ('passage' in subject) return { links: [], slots: subject.passage.slots.length > 0 };
  const { pattern, proof } = subject.step;
  return { links: pattern.links, slots: proof.some((node) => 'slots' in node) };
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
