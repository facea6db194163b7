// The puzzle itself, whatever the player has done to it since.
import type { GameOptions, Options, Solution } from '../../wasm/types.ts';
import type { Ask, Task } from '../engine/task.ts';
import type { Game } from '../game/game.ts';
import { givensOf } from '../game/state.ts';
import type { Tutor } from './tutor.ts';

/** Where the givens leave a choice, the candidates that came with them are part of the puzzle. */
async function learnWhoseMarks(game: Game, ask: Ask): Promise<void> {
  const { start } = game;
  if (!start.candidates || game.startMarksArePuzzle !== undefined) return;
  const open = (await ask('solve', { givens: start.givens })).solutions === 'many';
  game.startMarksArePuzzle = open && (await ask('solve', start)).solutions !== 'none';
}

export async function solutionOf(game: Game, ask: Ask, options: Options = {}): Promise<Solution> {
  await learnWhoseMarks(game, ask);
  return ask('solve', game.puzzle, options);
}

/** The options for any question about the player's position. Progress is reported to `task`. */
export async function gameOptions(tutor: Tutor, ask: Ask, task?: Task): Promise<GameOptions> {
  const { game } = tutor;
  await learnWhoseMarks(game, ask);
  return { ...tutor.pathOptions(task), puzzleCandidates: game.puzzle.candidates };
}

/** The suggested repair that gave the givens their one solution, until the person has confirmed it. */
export function unconfirmedRepair({ settings: { repair }, state }: Game): Game['settings']['repair'] {
  return repair?.after === givensOf(state) ? repair : undefined;
}
