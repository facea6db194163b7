// The positions on which lessons are taught. scripts/pick-lessons.mjs writes them to material.json.
import type { SetName } from '../../wasm/types.ts';
import { candidateName, CELLS, DIGITS } from '../game/cells.ts';
import type { AnyPosition } from '../game/positions.ts';
import { openCandidatesOf } from '../game/state.ts';
import { type Fact, factOf } from './facts.ts';
import type { Lesson } from './lesson.ts';
import stored from './material.json' with { type: 'json' };
import { type StoredPosition, variantPositionOf } from './variant-positions.ts';

export type { StoredPosition };

export interface StoredScene extends StoredPosition {
  facts: Record<string, string>;
}

export interface StoredExercise extends StoredPosition {
  /** The move that the exercise was chosen for, with spaces between its parts. Other instances are right too. */
  intended: string;
  /** For a single or a count: the sets that the move's proof starts from, to which the view can be narrowed. */
  needs?: string;
}

export interface Material {
  example: StoredScene;
  trap: StoredScene;
  /** The last is kept back for the placement test and for going over mistakes. */
  exercises: StoredExercise[];
  /** A classic puzzle is its givens. */
  puzzle: string | StoredPosition;
}

export interface Scene {
  position: AnyPosition;
  facts: Record<string, Fact>;
}

export interface Problem {
  position: AnyPosition;
  intended: string[];
  needs: SetName[];
}

/** How many exercises a lesson sets. */
export const EXERCISES = 3;

const MATERIAL: Record<string, Material | undefined> = stored;

function materialOf({ id }: Lesson): Material {
  const material = MATERIAL[id];
  if (!material) throw new Error(`material.json has nothing for the lesson "${id}"`);
  return material;
}

function positionOf(kept: StoredPosition): AnyPosition {
  const { givens, placed, struck, cages, regions } = kept;
  if (cages || regions) return variantPositionOf(kept);
  const position = placed ? { givens, placed } : { givens };
  if (!struck) return position;
  const open = openCandidatesOf(position);
  for (const name of struck.split(' ')) open.delete(name);
  const marksAt = (cell: number): (number | string)[] => {
    const written = Number(givens[cell]) || Number(placed?.[cell]);
    return DIGITS.map((digit) => (digit === written || open.has(candidateName(cell, digit)) ? digit : '.'));
  };
  return { ...position, candidates: CELLS.flatMap(marksAt).join('') };
}

export function sceneOf(lesson: Lesson, which: 'example' | 'trap'): Scene {
  const scene = materialOf(lesson)[which];
  const facts = Object.entries(scene.facts).map(([name, line]) => [name, factOf(line)] as const);
  return { position: positionOf(scene), facts: Object.fromEntries(facts) };
}

export function problemsOf(lesson: Lesson): Problem[] {
  return materialOf(lesson).exercises.map((exercise) => ({
    position: positionOf(exercise),
    intended: exercise.intended.split(' '),
    needs: exercise.needs?.split(' ') ?? [],
  }));
}

export function wholePuzzleOf(lesson: Lesson): AnyPosition {
  const { puzzle } = materialOf(lesson);
  return positionOf(typeof puzzle === 'string' ? { givens: puzzle } : puzzle);
}
