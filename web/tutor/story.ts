// The steps that lead to the next digit. A story that has been begun is kept to, while nothing shorter turns up.
import type { CandidateName, HintOptions, Path, Step } from '../../wasm/types.ts';
import { EngineError } from '../engine/engine.ts';
import type { Ask } from '../engine/task.ts';
import { bitOf, type Grid } from '../game/cells.ts';
import type { Game } from '../game/game.ts';
import type { AnyPosition } from '../game/positions.ts';
import { openCandidatesOf, squareAt } from '../game/state.ts';

export interface Story {
  /** Where the first of `steps` is open. */
  position: AnyPosition;
  /** Those that are still to be made. */
  steps: [Step, ...Step[]];
  /** How many came before them. */
  made: number;
}

/** Each game's last story in full, and the choices under which it was found. */
const begun = new WeakMap<Game, { steps: Step[]; choices: string }>();

/** What is left of earlier steps, if it still leads to their digit. */
async function restOf(
  steps: Step[],
  position: AnyPosition,
  grid: Grid,
  ask: Ask,
): Promise<Step[] | undefined> {
  const open = openCandidatesOf(position, grid);
  const stillOpen = (names: CandidateName[]): CandidateName[] => names.filter((name) => open.has(name));
  const rest = steps
    .map((step) => ({ ...step, place: stillOpen(step.place), remove: stillOpen(step.remove) }))
    .filter(({ place, remove }) => place.length + remove.length > 0);
  if (!rest.at(-1)?.place.length) return undefined;
  try {
    await ask('verify', JSON.stringify({ ...position, steps: rest }));
    return rest;
  } catch (error) {
    if (error instanceof EngineError && error.problem.code === 'wrong-proof') return undefined;
    throw error;
  }
}

/** Notes are not reasoned from. But a player who has rubbed out what a step removes has made that step. */
function isMadeInNotes(game: Game, { place, remove }: Step): boolean {
  const moves = game.standingMoves;
  const wasNoted = (name: CandidateName): boolean =>
    moves.some((move) => move.kind === 'mark' && move.candidate === name);
  const isNoted = remove
    .map(game.layout.candidateNamed)
    .some(({ cell, digit }) => squareAt(game.state, cell).marks & bitOf(digit));
  return game.settings.marks === 'own' && place.length === 0 && remove.some(wasNoted) && !isNoted;
}

/** What is left once the next `count` steps have been made. */
export async function storyAfter({ position, steps, made }: Story, count: number, ask: Ask): Promise<Story> {
  return {
    position: await ask('apply', position, steps.slice(0, count)),
    steps: steps.slice(count) as Story['steps'],
    made: made + count,
  };
}

/** `found` is the engine's hint for the game as it stands, under `options`. */
export async function storyFrom(game: Game, found: Path, options: HintOptions, ask: Ask): Promise<Story> {
  const { position } = game;
  const choices = JSON.stringify({ ...options, near: undefined });
  const earlier = begun.get(game);
  const resumable = earlier?.choices === choices && earlier.steps.length > 1;
  const rest = resumable ? await restOf(earlier.steps, position, game.layout, ask) : undefined;
  const kept = earlier && rest && rest.length <= found.steps.length;
  const whole = kept ? earlier.steps : found.steps;
  begun.set(game, { steps: whole, choices });

  const steps = (kept ? rest : whole) as Story['steps'];
  const story = { position, steps, made: whole.length - steps.length };
  const first = steps.findIndex((step) => !isMadeInNotes(game, step));
  return first > 0 ? storyAfter(story, first, ask) : story;
}
