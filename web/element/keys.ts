// What each key means. docs/page.md lists them.
import { columnOf, rowOf } from '../game/cells.ts';

export type Command =
  | { name: 'digit' | 'shifted-digit' | 'highlight'; digit: number }
  | { name: 'select'; cell: number }
  | { name: SimpleCommand };

export type SimpleCommand =
  'blank' | 'erase' | 'notes' | 'undo' | 'redo' | 'hint' | 'solve' | 'restart' | 'more' | 'escape';

const PLAIN_KEYS = new Map<string, SimpleCommand>([
  ['backspace', 'erase'],
  ['delete', 'blank'],
  ['.', 'blank'],
  [' ', 'blank'],
  ['n', 'notes'],
  ['h', 'hint'],
  ['m', 'more'],
  ['escape', 'escape'],
]);

/** Goes by the key's place, since Shift and the layout change its character. */
function digitCommand(event: KeyboardEvent): Command | undefined {
  const typed = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? /^\d$/.exec(event.key)?.[0];
  if (typed === undefined) return undefined;
  const digit = Number(typed);
  if (digit === 0) return { name: 'blank' };
  if (event.altKey) return { name: 'highlight', digit };
  // On Windows, Shift with the number pad arrives as a navigation key with Shift not held.
  const hiddenShift =
    event.code.startsWith('Numpad') && event.key !== typed && event.getModifierState('NumLock');
  return { name: event.shiftKey || hiddenShift ? 'shifted-digit' : 'digit', digit };
}

function destination(key: string, cell: number): number | undefined {
  const at = (row: number, column: number): number => ((row + 9) % 9) * 9 + ((column + 9) % 9);
  const [row, column] = [rowOf(cell), columnOf(cell)];
  return new Map([
    ['arrowup', at(row - 1, column)],
    ['arrowdown', at(row + 1, column)],
    ['arrowleft', at(row, column - 1)],
    ['arrowright', at(row, column + 1)],
    ['home', at(row, 0)],
    ['end', at(row, 8)],
    ['pageup', at(0, column)],
    ['pagedown', at(8, column)],
  ]).get(key);
}

export function commandFor(event: KeyboardEvent, selected: number | undefined): Command | undefined {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === 'z') return { name: event.shiftKey ? 'redo' : 'undo' };
    return key === 'y' ? { name: 'redo' } : undefined;
  }
  const digit = digitCommand(event);
  if (digit || event.altKey) return digit;
  const cell = destination(key, selected ?? 0);
  if (cell !== undefined) return { name: 'select', cell: selected === undefined ? 0 : cell };
  const name = PLAIN_KEYS.get(key);
  return name && { name };
}
