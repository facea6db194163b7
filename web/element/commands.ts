// What each command does.
import type { Permission, Tutor } from '../tutor/tutor.ts';
import type { Verdict } from '../tutor/verdict.ts';
import type { Clock } from './clock.ts';
import type { Coaching } from './coaching.ts';
import type { Controls, Pen } from './controls.ts';
import type { HelpDesk } from './help-desk.ts';
import type { Command } from './keys.ts';

interface Commanded {
  readonly tutor: Tutor;
  readonly controls: Controls;
  readonly desk: HelpDesk;
  readonly clock: Clock;
  readonly coaching: Coaching;
  readonly verdict: Verdict;
  readonly playable: boolean;
  readonly timed: boolean;
  spoken: string;
}

/** The pens that Space goes through. */
const MAIN_PENS: Pen[] = ['digit', 'corner', 'centre', 'colour'];

function space(controls: Controls, { game }: Tutor): void {
  if (game.settings.editing) controls.blank();
  else if (controls.pen === 'link') controls.choose({ strong: !controls.strong });
  else if (controls.pen === 'filter') controls.filter({ pairs: !game.settings.filter?.pairs });
  else controls.takePen(MAIN_PENS[(MAIN_PENS.indexOf(controls.pen) + 1) % MAIN_PENS.length] ?? 'digit');
}

/** While cells are being gathered, the arrows only move, and Enter takes a cell in or out. */
function move(controls: Controls, cell: number): void {
  if (controls.gathering) controls.extend(cell, controls.selection.cells.has(cell));
  else controls.select(cell);
}

function enter(controls: Controls): void {
  const { cursor = 0, cells } = controls.selection;
  if (controls.gathering) controls.extend(cursor, !cells.has(cursor));
  else controls.useHand();
}

function runOnHand(command: Command, controls: Controls, tutor: Tutor): void {
  switch (command.name) {
    case 'digit':
      return controls.enter(command.digit, command.pen);
    case 'shifted-digit':
      return controls.enterShifted(command.digit);
    case 'highlight':
      return controls.toggleHighlight(command.digit);
    case 'select':
      return move(controls, command.cell);
    case 'extend':
      return controls.extend(command.cell);
    case 'select-all':
      return controls.selectAll();
    case 'gather':
      if (controls.pen === 'digit') controls.toggleNotes();
      return controls.choose({ gathering: !controls.gathering && !tutor.game.settings.editing });
    case 'pen':
      return controls.takePen(command.pen);
    case 'space':
      return space(controls, tutor);
    case 'enter':
      return enter(controls);
    case 'blank':
      return controls.blank();
    case 'erase':
      return controls.erase();
    case 'notes':
      return controls.toggleNotes();
  }
}

/** Asking for help ends the typing of a puzzle, once there is a puzzle to help with. */
async function help(
  { tutor, verdict }: Commanded,
  permission: Permission,
  give: () => Promise<void>,
): Promise<void> {
  const { session, host } = tutor;
  if (!host.allows(permission)) return;
  if (session.game.settings.editing && verdict.solutions === 'one') session.configure({ editing: false });
  await give();
}

export async function runCommand(command: Command, controller: Commanded): Promise<void> {
  if (!controller.playable) return;
  const { controls, tutor, desk, clock, coaching } = controller;
  const { session } = tutor;
  clock.pause(command.name === 'pause' && controller.timed);
  switch (command.name) {
    case 'undo':
    case 'redo':
      session.goTo(session.game.cursor + (command.name === 'undo' ? -1 : 1));
      controls.takeUpChain();
      controller.spoken = tutor.t(command.name);
      return;
    case 'restart':
      return session.play({ kind: 'restart' });
    case 'more':
      if (tutor.card?.onSelect) return tutor.dismiss();
      return desk.use(({ showMore }) => showMore(tutor, controls.selected));
    case 'escape':
      return tutor.card || tutor.task.running ? tutor.dismiss() : controls.letGo();
    case 'hint':
      return help(
        controller,
        'hints',
        () => coaching.hint() ?? desk.use(({ advanceHint }) => advanceHint(tutor)),
      );
    case 'solve':
      return help(controller, 'solving', () => desk.use(({ solve }) => solve(tutor)));
    default:
      return runOnHand(command, controls, tutor);
  }
}
