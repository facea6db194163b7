// What each key means. docs/board.md lists them.
import { type Layout, placeOf } from '../game/layout.ts';
import type { Pen } from './controls.ts';

export type Command =
  | { name: 'digit' | 'shifted-digit' | 'highlight'; digit: number; pen?: Pen }
  | { name: 'select' | 'extend'; cell: number }
  | { name: 'pen'; pen: Pen }
  | { name: SimpleCommand };

export type SimpleCommand =
  | 'blank'
  | 'erase'
  | 'notes'
  | 'undo'
  | 'redo'
  | 'hint'
  | 'solve'
  | 'restart'
  | 'more'
  | 'escape'
  | 'space'
  | 'enter'
  | 'select-all'
  | 'gather'
  | 'pause';

const PLAIN_KEYS = new Map<string, SimpleCommand>([
  ['backspace', 'erase'],
  ['delete', 'blank'],
  ['.', 'blank'],
  [' ', 'space'],
  ['enter', 'enter'],
  ['n', 'notes'],
  ['h', 'hint'],
  ['m', 'more'],
  ['s', 'gather'],
  ['p', 'pause'],
  ['escape', 'escape'],
]);

const PEN_KEYS = new Map<string, Pen>([
  ['z', 'digit'],
  ['x', 'corner'],
  ['c', 'centre'],
  ['v', 'colour'],
  ['b', 'tint'],
  ['l', 'link'],
  ['f', 'filter'],
]);

/** Goes by the key's place, since Shift and the layout change its character. */
export function figureOn({ code, key }: KeyboardEvent): number | undefined {
  const typed = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
  return typed === undefined ? undefined : Number(typed);
}

/** A to G are 10 to 16, unless a key is held that makes them the browser's. */
function digitOfLetter({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): number | undefined {
  return /^[a-g]$/i.test(key) && !ctrlKey && !metaKey && !altKey ? Number.parseInt(key, 17) : undefined;
}

function digitCommand(event: KeyboardEvent, { size }: Layout): Command | undefined {
  const digit = figureOn(event) ?? digitOfLetter(event);
  if (digit === undefined || digit > size) return undefined;
  const control = event.ctrlKey || event.metaKey;
  // Ctrl 0 is the browser's, for its zoom.
  if (digit === 0) return control ? undefined : { name: 'blank' };
  if (event.altKey) return { name: 'highlight', digit };
  // On Windows, Shift with the number pad arrives as a navigation key with Shift not held.
  const hiddenShift =
    event.code.startsWith('Numpad') && event.key !== String(digit) && event.getModifierState('NumLock');
  const shift = event.shiftKey || hiddenShift;
  if (control) return { name: 'digit', digit, pen: shift ? 'colour' : 'centre' };
  return { name: shift ? 'shifted-digit' : 'digit', digit };
}

function destination(key: string, layout: Layout, cell: number): number | undefined {
  const { size } = layout;
  const at = (row: number, column: number): number => ((row + size) % size) * size + ((column + size) % size);
  const { row, column } = placeOf(layout, cell);
  return new Map([
    ['arrowup', at(row - 1, column)],
    ['arrowdown', at(row + 1, column)],
    ['arrowleft', at(row, column - 1)],
    ['arrowright', at(row, column + 1)],
    ['home', at(row, 0)],
    ['end', at(row, size - 1)],
    ['pageup', at(0, column)],
    ['pagedown', at(size - 1, column)],
  ]).get(key);
}

function controlCommand(key: string, shift: boolean): Command | undefined {
  if (key === 'z') return { name: shift ? 'redo' : 'undo' };
  if (key === 'a') return { name: 'select-all' };
  return key === 'y' ? { name: 'redo' } : undefined;
}

export function commandFor(
  event: KeyboardEvent,
  layout: Layout,
  cursor: number | undefined,
): Command | undefined {
  const key = event.key.toLowerCase();
  const digit = digitCommand(event, layout);
  if (digit || event.altKey) return digit;
  const control = event.ctrlKey || event.metaKey;
  const cell = destination(key, layout, cursor ?? 0);
  if (cell !== undefined && (!control || key.startsWith('arrow'))) {
    return { name: event.shiftKey || control ? 'extend' : 'select', cell: cursor === undefined ? 0 : cell };
  }
  if (control) return controlCommand(key, event.shiftKey);
  const [pen, name] = [PEN_KEYS.get(key), PLAIN_KEYS.get(key)];
  return pen ? { name: 'pen', pen } : name && { name };
}
