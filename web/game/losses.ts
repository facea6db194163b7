// How a game that was written out and opened again differs from the original.
import { bitOf } from './cells.ts';
import { clearingDrawings } from './edits.ts';
import type { Game } from './game.ts';
import { givensOf, type Square, squareAt } from './state.ts';

export type Loss =
  | 'digits'
  | 'digits-become-givens'
  | 'singles-filled'
  | 'notes'
  | 'notes-become-automatic'
  | 'automatic-become-notes'
  | 'strikes'
  | 'hidden-marks'
  | 'corner-marks'
  | 'drawings'
  | 'puzzle-marks'
  | 'history';

function inSomeCell(
  game: Game,
  opened: Game,
  test: (was: Square, is: Square, cell: number) => unknown,
): boolean {
  return game.layout.cells.some((cell) =>
    test(squareAt(game.state, cell), squareAt(opened.state, cell), cell),
  );
}

/** The game with the player's digits erased, which brings out the marks that they hide. */
function uncovered(game: Game): Game {
  const copy = game.copy();
  for (const [cell, { digit, given }] of game.state.entries()) {
    if (digit && !given) copy.play({ kind: 'erase', cell: game.layout.cellName(cell) });
  }
  return copy;
}

function losesNotes(game: Game, opened: Game): boolean {
  // Notes are the player's even while automatic candidates are shown in their place.
  const noted = game.standingMoves.some(({ kind }) => kind === 'mark' || kind === 'fill');
  if (!noted && !game.hasOwnMarks) return false;
  return inSomeCell(
    game,
    opened,
    (was, is) => !was.digit && was.marks && was.marks !== (bitOf(is.digit) || is.marks),
  );
}

function losesStrikes(game: Game, opened: Game): boolean {
  return inSomeCell(game, opened, (was, is, cell) => {
    const struck = was.digit ? 0 : game.possibleDigits(cell) & ~game.openCandidates(cell);
    return struck & (bitOf(is.digit) || opened.openCandidates(cell));
  });
}

/** Whether the two have the same givens, and the same marks as part of the puzzle. */
export function haveSameClues(game: Game, opened: Game): boolean {
  if (givensOf(game.state) !== givensOf(opened.state)) return false;
  const [one, other] = [uncovered(game), uncovered(opened)];
  return !inSomeCell(
    one,
    other,
    ({ given }, _, cell) => !given && one.possibleDigits(cell) !== other.possibleDigits(cell),
  );
}

/** Whether a cell that showed no notes now has some. */
function gainsNotes(game: Game, opened: Game): boolean {
  const noted = game.hasOwnMarks;
  return opened.hasOwnMarks && inSomeCell(game, opened, (was, is) => is.marks && !(noted && was.marks));
}

/** Both games must know whether their first marks are part of the puzzle. */
export function lossesBetween(game: Game, opened: Game): Loss[] {
  const anywhere = (test: (was: Square, is: Square) => unknown): boolean => inSomeCell(game, opened, test);
  const digits = anywhere((was, is) => was.digit && was.digit !== is.digit);
  const becomeGivens = anywhere((was, is) => was.digit && !was.given && is.given);
  const notes = losesNotes(game, opened);
  const strikes = losesStrikes(game, opened);
  function losesHidden(): boolean {
    const [one, other] = [uncovered(game), uncovered(opened)];
    return (!notes && losesNotes(one, other)) || (!strikes && losesStrikes(one, other));
  }
  const found: Record<Loss, boolean> = {
    digits,
    'digits-become-givens': becomeGivens,
    'singles-filled': anywhere((was, is) => !was.digit && is.digit),
    notes,
    'notes-become-automatic': !notes && game.hasOwnMarks && !opened.hasOwnMarks,
    'automatic-become-notes': gainsNotes(game, opened),
    strikes,
    'hidden-marks': !digits && !becomeGivens && losesHidden(),
    'corner-marks': game.state.some(({ corners, wipedCorners }) => corners | wipedCorners),
    drawings: clearingDrawings(game) !== undefined || game.state.some(({ crossed }) => crossed.length > 0),
    'puzzle-marks': game.puzzle.candidates !== undefined && !haveSameClues(game, opened),
    history: game.cursor > 0,
  };
  return (Object.keys(found) as Loss[]).filter((loss) => found[loss]);
}
