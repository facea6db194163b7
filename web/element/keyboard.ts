// Which key presses are the board's, and where each leaves the focus.
import type { SudokuController } from './controller.ts';
import { type Command, commandFor, figureOn } from './keys.ts';

function commandIn(event: KeyboardEvent, { session, controls }: SudokuController): Command | undefined {
  return commandFor(event, session.game.layout, controls.selection.cursor);
}

export function keyPressed(event: KeyboardEvent, controller: SudokuController): void {
  const command = commandIn(event, controller);
  if (!command || !controller.playable) return;
  event.preventDefault();
  // A key that was pressed blind only lifts the cover.
  if (controller.covered) controller.clock.pause(false);
  else controller.twoFigures.press(command, figureOn(event), controller.session.game.layout.size);
  if (command.name === 'more' || controller.covered) controller.focus.request('action');
  else if (command.name !== 'hint' && command.name !== 'escape') controller.focus.request('cell');
}

/** Leaves alone the keys of slotted content, and those that press a button or scroll the panel. */
export function keyPressedInside(event: KeyboardEvent, controller: SudokuController): void {
  const target = event.target as Element;
  if (target.getRootNode() !== (event.currentTarget as Element).getRootNode()) return;
  const name = commandIn(event, controller)?.name;
  const scrolls =
    target.closest('.words, .rules-in-force') &&
    (name === 'select' || name === 'extend' || name === 'select-all');
  const presses = (name === 'space' || name === 'enter') && target.role !== 'gridcell';
  if (!scrolls && !presses) keyPressed(event, controller);
}
