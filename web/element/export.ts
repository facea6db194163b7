// A game as text in some format. What a format loses is found by opening the text as the page would.
import type { Format, Options, Position, Solution, VariantPosition } from '../../wasm/types.ts';
import type { EngineError } from '../engine/engine.ts';
import type { Ask } from '../engine/task.ts';
import type { Game } from '../game/game.ts';
import { haveSameClues, type Loss, lossesBetween } from '../game/losses.ts';
import { withPackedGame } from '../game/packed.ts';
import type { AnyPosition } from '../game/positions.ts';
import { freshGame } from '../game/session.ts';
import { positionOn } from '../game/state.ts';
import { solutionOf } from '../tutor/puzzle.ts';

export interface Export {
  text: string;
  losses: Loss[];
}

/** The game's position with less and less of the player's work in it. Notes are never taken for candidates. */
function positionsToTry(game: Game): AnyPosition[] {
  return [
    game.position,
    positionOn(game.layout, game.state, (cell) => game.possibleDigits(cell)),
    game.puzzle,
  ];
}

/**
 * A variant's link holds the word of its f-puzzles link. Release 0.1.0 looks at the version only after 81 cells, so
 * blank ones come first, and it then says that the link is too new for it.
 */
export async function textIn(
  format: Format,
  position: Position | VariantPosition,
  ask: Ask,
  options: Options = {},
): Promise<string> {
  if (format !== 'link' || !('puzzle' in position)) return ask('convert', position, format, options);
  const foreign = await ask('convert', position, 'fpuzzles-link', options);
  return `#p=${'0'.repeat(81)}&v=2&r=fpuzzles${foreign.slice(foreign.indexOf('=') + 1).trim()}\n`;
}

async function textOf(position: AnyPosition, format: Format, ask: Ask): Promise<string | undefined> {
  try {
    return await textIn(format, position, ask);
  } catch (error) {
    if ((error as Partial<EngineError>).problem?.code === 'cannot-hold') return undefined;
    throw error;
  }
}

async function mistakesIn(game: Game, ask: Ask): Promise<string[]> {
  const { mistakes } = await ask('check', game.position, {
    all: true,
    puzzleCandidates: game.puzzle.candidates,
  });
  return mistakes.map(({ kind, candidate }) => `${kind} ${candidate}`);
}

/** Whether `opened` is the same puzzle as `game`, with no mistake that the player has not made. */
async function isTrueTo(game: Game, solution: Solution, opened: Game, ask: Ask): Promise<boolean> {
  const found = await solutionOf(opened, ask);
  const endsAlike =
    solution.solutions === 'one' && found.solutions === 'one' && solution.solution === found.solution;
  if (!endsAlike && !haveSameClues(game, opened)) return false;
  if (solution.solutions === 'none') return true;
  const made = await mistakesIn(game, ask);
  return (await mistakesIn(opened, ask)).every((mistake) => made.includes(mistake));
}

async function exportPosition(game: Game, format: Format, ask: Ask): Promise<Export | undefined> {
  // A format holds all of a variant's rules or refuses it, and its search could be long.
  const solution = game.layout.puzzle ? undefined : await solutionOf(game, ask);
  for (const position of positionsToTry(game)) {
    const text = await textOf(position, format, ask);
    const [entry] = text ? await ask('read', text, { variants: true }) : [];
    if (!text || !entry?.position) continue;
    const opened = freshGame(entry.position, { marks: game.settings.marks }, game.layout);
    if (!solution || (await isTrueTo(game, solution, opened, ask)))
      return { text, losses: lossesBetween(game, opened) };
  }
  return undefined;
}

/** Gives nothing if the format cannot hold the puzzle at all, as a line of givens cannot hold a Sukaku. */
export async function exportGame(playing: Game, format: Format, ask: Ask): Promise<Export | undefined> {
  // The player may move while the engine answers.
  const game = playing.copy();
  const plain = await exportPosition(game, format, ask);
  if (!plain || (format !== 'json' && format !== 'link')) return plain;
  // A link is not made longer for the history alone.
  if (plain.losses.every((loss) => format === 'link' && loss === 'history')) return plain;
  return { text: await withPackedGame(format, plain.text, game), losses: [] };
}
